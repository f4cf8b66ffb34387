# Other people's libraries. Each comes from an existing target, else from the system, else from a pinned fetch.
# This file is installed, and the package's config file uses it too.

# Defines flipbook::package::NAME if the library is an existing target or is on the system.
function(flipbook_find_package name)
    if(NOT TARGET flipbook::package::${name})
        cmake_language(CALL flipbook_find_${name})
    endif()
endfunction()

# Defines flipbook::package::NAME, by fetching the library if it is not found.
function(flipbook_require_package name)
    flipbook_find_package(${name})
    if(NOT TARGET flipbook::package::${name})
        include("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/fetch.cmake")
        cmake_language(CALL flipbook_fetch_${name})
    endif()
endfunction()

# The target is an imported one, which makes its include folders system ones: their warnings are not ours.
function(flipbook_define_package name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "INCLUDE;LINK")
    add_library(flipbook::package::${name} INTERFACE IMPORTED GLOBAL)
    target_include_directories(flipbook::package::${name} INTERFACE ${arg_INCLUDE})
    target_link_libraries(flipbook::package::${name} INTERFACE ${arg_LINK})
endfunction()

# Takes the first of TARGETS that exists; else the first that find_package(PACKAGE) defines; else the HEADER and the
# LIBRARY from the system's folders, for libraries that ship no CMake package.
function(flipbook_look_for name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "HEADER;LIBRARY" "TARGETS;PACKAGE;SUFFIXES")
    foreach(source IN ITEMS project system)
        if(source STREQUAL "system" AND arg_PACKAGE)
            find_package(${arg_PACKAGE} QUIET)
        endif()
        foreach(target IN LISTS arg_TARGETS)
            if(TARGET ${target})
                flipbook_define_package(${name} LINK ${target})
                return()
            endif()
        endforeach()
    endforeach()

    if(NOT arg_HEADER)
        return()
    endif()
    string(TOUPPER "FLIPBOOK_${name}" prefix)
    find_path(${prefix}_INCLUDE_DIR ${arg_HEADER} PATH_SUFFIXES ${arg_SUFFIXES})
    if(arg_LIBRARY)
        find_library(${prefix}_LIBRARY ${arg_LIBRARY})
    endif()
    mark_as_advanced(${prefix}_INCLUDE_DIR ${prefix}_LIBRARY)
    if(${prefix}_INCLUDE_DIR AND (${prefix}_LIBRARY OR NOT arg_LIBRARY))
        flipbook_define_package(${name} INCLUDE "${${prefix}_INCLUDE_DIR}" LINK ${${prefix}_LIBRARY})
    endif()
endfunction()

# What the library needs.

function(flipbook_find_glm)
    flipbook_look_for(glm TARGETS glm::glm glm PACKAGE glm CONFIG)
endfunction()

function(flipbook_find_stb)
    flipbook_look_for(stb TARGETS stb::stb stb HEADER stb_image.h SUFFIXES stb)
endfunction()

function(flipbook_find_nlohmann_json)
    flipbook_look_for(nlohmann_json TARGETS nlohmann_json::nlohmann_json nlohmann_json PACKAGE nlohmann_json 3.9 CONFIG)
endfunction()

function(flipbook_find_pugixml)
    flipbook_look_for(pugixml TARGETS pugixml::pugixml pugixml PACKAGE pugixml CONFIG)
endfunction()

function(flipbook_find_tinygltf)
    flipbook_look_for(tinygltf TARGETS TinyGLTF::TinyGLTF tinygltf::tinygltf tinygltf PACKAGE TinyGLTF CONFIG)
endfunction()

# What only the tests and examples need.

function(flipbook_find_doctest)
    flipbook_look_for(doctest TARGETS doctest::doctest PACKAGE doctest 2.4.9 CONFIG)
endfunction()

function(flipbook_find_benchmark)
    flipbook_look_for(benchmark TARGETS benchmark::benchmark PACKAGE benchmark 1.7 CONFIG)
endfunction()

function(flipbook_find_cli11)
    flipbook_look_for(cli11 TARGETS CLI11::CLI11 PACKAGE CLI11 2.1 CONFIG)
endfunction()

function(flipbook_find_glfw)
    flipbook_look_for(glfw TARGETS glfw PACKAGE glfw3 3.3 CONFIG)
endfunction()

function(flipbook_find_giflib)
    flipbook_look_for(giflib TARGETS GIF::GIF PACKAGE GIF 5.1)
endfunction()

# Dear ImGui with its GLFW and OpenGL 3 backends, as <imgui.h> and <backends/imgui_impl_glfw.h>.
function(flipbook_find_imgui)
    flipbook_require_package(glfw)
    flipbook_look_for(imgui TARGETS imgui::imgui imgui HEADER backends/imgui_impl_glfw.h SUFFIXES imgui LIBRARY imgui)
    if(TARGET flipbook::package::imgui)
        target_link_libraries(flipbook::package::imgui INTERFACE flipbook::package::glfw ${CMAKE_DL_LIBS})
        find_library(FLIPBOOK_IMGUI_STB_LIBRARY stb) # Debian's build leaves stb's font code to this library
        if(FLIPBOOK_IMGUI_STB_LIBRARY)
            target_link_libraries(flipbook::package::imgui INTERFACE "${FLIPBOOK_IMGUI_STB_LIBRARY}")
        endif()
    endif()
endfunction()
