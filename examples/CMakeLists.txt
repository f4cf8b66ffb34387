# Each subfolder with a CMakeLists.txt holds examples. Programs land in bin/ under the build folder.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

# flipbook_add_example(NAME [WINDOW] [ARGS word...] [EXPECT regex] [SOURCES file...] [LIBRARIES target...]
#                      [PACKAGES name...])
# Builds SOURCES, by default the folder's *.cpp, as one translation unit into the target flipbook_NAME and the file
# bin/NAME. CTest runs it as example.NAME.
#   WINDOW  it needs a display
#   ARGS    what CTest passes to it; it must then end by itself
#   EXPECT  what it must print
function(flipbook_add_example name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "WINDOW" "EXPECT" "ARGS;SOURCES;LIBRARIES;PACKAGES")
    set(target flipbook_${name})
    if(NOT arg_SOURCES)
        file(GLOB arg_SOURCES CONFIGURE_DEPENDS *.cpp)
    endif()
    add_executable(${target})
    flipbook_add_as_one_unit(${target} ${arg_SOURCES})
    flipbook_configure(${target} LIBRARIES ${arg_LIBRARIES} PACKAGES ${arg_PACKAGES})
    target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/examples")
    set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name})

    if(arg_WINDOW)
        flipbook_add_window_test(example.${name} $<TARGET_FILE:${target}> ${arg_ARGS})
    else()
        add_test(NAME example.${name} COMMAND ${target} ${arg_ARGS})
    endif()
    if(arg_EXPECT)
        # With a pattern to match, CTest no longer reads the exit status, which is how a sanitiser would fail.
        set_tests_properties(example.${name} PROPERTIES PASS_REGULAR_EXPRESSION "${arg_EXPECT}"
                                                        FAIL_REGULAR_EXPRESSION "Sanitizer|runtime error")
    endif()
endfunction()

add_subdirectory(support)
if(FLIPBOOK_BUILD_TOOL)
    add_subdirectory(tool)
    # People run the command on real art, so it and the libraries that are compiled for it should be fast.
    flipbook_optimise_by_default(flipbook_tool flipbook_support flipbook_stb flipbook_stb_write flipbook_pugixml
                                 flipbook_tinygltf flipbook_giflib flipbook_imgui flipbook_loader flipbook_gltf_loader)
endif()
if(FLIPBOOK_BUILD_EXAMPLES)
    flipbook_add_subfolders(EXCEPT starter support tool) # the starter game is a project of its own
endif()
