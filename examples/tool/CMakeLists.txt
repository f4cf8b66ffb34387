# The flipbook command. Its folders make three translation units, split by the heavy header that each one needs.
add_executable(flipbook_tool)
flipbook_configure(flipbook_tool LIBRARIES flipbook_support flipbook::import flipbook::gltf flipbook::stb PACKAGES cli11 imgui)
target_compile_definitions(flipbook_tool PRIVATE "FLIPBOOK_TOOL_VERSION=\"${PROJECT_VERSION}\"")
set_target_properties(flipbook_tool PROPERTIES OUTPUT_NAME flipbook)

function(flipbook_add_tool_unit name)
    file(GLOB files CONFIGURE_DEPENDS ${ARGN})
    list(TRANSFORM files REPLACE "(.+)" "#include \"\\1\" // NOLINT(bugprone-suspicious-include)\n")
    list(JOIN files "" text)
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "${text}" @ONLY)
    target_sources(flipbook_tool PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
endfunction()

flipbook_add_tool_unit(commands main.cpp commands/*.cpp) # CLI11
flipbook_add_tool_unit(loading loading/*.cpp baking/*.cpp) # import.hpp, gltf.hpp and nlohmann/json
flipbook_add_tool_unit(viewer viewer/*.cpp pictures/*.cpp) # Dear ImGui and gl.hpp

if(FLIPBOOK_INSTALL)
    install(TARGETS flipbook_tool)
endif()
