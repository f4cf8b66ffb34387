# The flipbook command. README.md says what each folder does.
add_executable(flipbook_tool)
flipbook_configure(flipbook_tool LIBRARIES flipbook_support flipbook_model_painter flipbook::loader flipbook::gltf_loader
                   flipbook::stb PACKAGES cli11 imgui nlohmann_json)
flipbook_use_precompiled_headers(flipbook_tool)
set_target_properties(flipbook_tool PROPERTIES OUTPUT_NAME flipbook)

# The windows use fontconfig to find fonts. Without it they look for a few well-known files.
find_package(Fontconfig QUIET)
if(Fontconfig_FOUND AND NOT WIN32 AND NOT APPLE)
    target_link_libraries(flipbook_tool PRIVATE Fontconfig::Fontconfig)
    set_property(SOURCE "${CMAKE_CURRENT_BINARY_DIR}/with_truetype.cpp" PROPERTY COMPILE_DEFINITIONS FLIPBOOK_HAS_FONTCONFIG)
endif()

# Compiles the files that match the patterns as one translation unit.
function(flipbook_add_tool_unit name)
    file(GLOB files CONFIGURE_DEPENDS ${ARGN})
    list(TRANSFORM files REPLACE "(.+)" "#include \"\\1\" // NOLINT(bugprone-suspicious-include)\n")
    list(JOIN files "" text)
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "${text}" @ONLY)
    target_sources(flipbook_tool PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
endfunction()

# Large headers are most of the build time, so files that need the same ones are compiled together.
flipbook_add_tool_unit(with_cli11 main.cpp commands/*.cpp common/*.cpp)
flipbook_add_tool_unit(with_importers loading/*.cpp reports/*.cpp output/*.cpp baking/*.cpp building/*.cpp)
flipbook_add_tool_unit(with_imgui viewer/*.cpp editor/*.cpp editor/graph/*.cpp pictures/*.cpp animations/*.cpp)
flipbook_add_tool_unit(with_truetype viewer/font_files/*.cpp) # apart, because it clashes with stb_rect_pack

# The editing model is a library of its own, because its tests link it too. It lints on a thread.
find_package(Threads REQUIRED)
file(GLOB_RECURSE editing_files CONFIGURE_DEPENDS editing/*.cpp)
add_library(flipbook_editing OBJECT)
flipbook_configure(flipbook_editing LIBRARIES flipbook_support flipbook::loader Threads::Threads)
flipbook_add_as_one_unit(flipbook_editing ${editing_files})
target_link_libraries(flipbook_tool PRIVATE flipbook_editing)

if(FLIPBOOK_INSTALL)
    install(TARGETS flipbook_tool)
endif()
