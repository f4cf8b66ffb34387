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

# Sets `result` to whether a copy that was found at `place` has a version from `first` and below `too_new`. A copy
# that does not state its version is accepted.
function(flipbook_is_supported result name version place first too_new)
    set(${result} TRUE PARENT_SCOPE)
    if(version MATCHES "^[0-9]" AND (version VERSION_LESS first OR version VERSION_GREATER_EQUAL too_new))
        message(STATUS "flipbook: passing over ${name} ${version} at ${place}: "
                       "expected a version from ${first} and below ${too_new}")
        set(${result} FALSE PARENT_SCOPE)
    endif()
endfunction()

# Loads the first CMake package of this name whose version is in the range. find_package cannot be given the range,
# because many packages refuse any major version but their own. It also cannot take back the targets of a package that
# it has loaded, so it is first asked for a version that does not exist, which lists the candidates and loads none.
function(flipbook_load_package package first too_new)
    set(CMAKE_REQUIRE_FIND_PACKAGE_${package} OFF)
    find_package(${package} 99999 EXACT QUIET CONFIG)
    foreach(config version IN ZIP_LISTS ${package}_CONSIDERED_CONFIGS ${package}_CONSIDERED_VERSIONS)
        cmake_path(GET config PARENT_PATH folder)
        if(COMMAND flipbook_version_of_${package})
            cmake_language(CALL flipbook_version_of_${package} "${folder}" version)
        endif()
        flipbook_is_supported(supported ${package} "${version}" "${folder}" ${first} ${too_new})
        if(supported AND NOT version MATCHES "bit\\)$") # that ending marks a copy for another architecture
            set(${package}_DIR "${folder}" CACHE PATH "The folder of ${package}'s CMake package" FORCE)
            unset(${package}_DIR)
            find_package(${package} QUIET CONFIG)
            return()
        endif()
    endforeach()
endfunction()

# flipbook_look_for(NAME TARGETS target... [PACKAGE package] [RANGE first too_new]
#                   [HEADER file [SUFFIXES folder...] [LIBRARY name] [VERSION_MACRO file macro]])
# Takes the first of TARGETS that the project already has; else the first that the system's PACKAGE defines; else the
# HEADER and the LIBRARY from the system's folders, for libraries that ship no CMake package. The system's copy must be
# in the RANGE. The project's own targets are its own choice, so they are not checked.
function(flipbook_look_for name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "PACKAGE;HEADER;LIBRARY" "TARGETS;RANGE;SUFFIXES;VERSION_MACRO")
    foreach(source IN ITEMS project system)
        if(source STREQUAL "system" AND arg_PACKAGE)
            flipbook_load_package(${arg_PACKAGE} ${arg_RANGE})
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
    set(folder "${${prefix}_INCLUDE_DIR}")
    if(NOT folder OR (arg_LIBRARY AND NOT ${prefix}_LIBRARY))
        return()
    endif()
    set(supported TRUE)
    if(arg_VERSION_MACRO)
        list(POP_FRONT arg_VERSION_MACRO file macro)
        file(STRINGS "${folder}/${file}" line REGEX "^#define +${macro} ")
        string(REGEX MATCH "[0-9]+(\\.[0-9]+)+" version "${line}")
        flipbook_is_supported(supported ${name} "${version}" "${folder}" ${arg_RANGE})
    endif()
    if(supported)
        flipbook_define_package(${name} INCLUDE "${folder}" LINK ${${prefix}_LIBRARY})
    endif()
endfunction()

# What the library needs.

function(flipbook_find_glm)
    flipbook_look_for(glm TARGETS glm::glm glm PACKAGE glm RANGE 0.9.9 2)
endfunction()

function(flipbook_find_stb)
    flipbook_look_for(stb TARGETS stb::stb stb HEADER stb_image.h SUFFIXES stb)
endfunction()

function(flipbook_find_nlohmann_json)
    flipbook_look_for(nlohmann_json TARGETS nlohmann_json::nlohmann_json nlohmann_json PACKAGE nlohmann_json RANGE 3.9 4)
endfunction()

function(flipbook_find_pugixml)
    flipbook_look_for(pugixml TARGETS pugixml::pugixml pugixml PACKAGE pugixml RANGE 1.11 2)
endfunction()

# Most packages of tinygltf state no version. Version 3 is another API, and can be told by the name of its header.
function(flipbook_version_of_TinyGLTF package_folder version)
    foreach(prefix IN ITEMS ../.. ../../.. ../../../..)
        set(headers "${package_folder}/${prefix}/include")
        if(EXISTS "${headers}/tiny_gltf_v3.h" AND NOT EXISTS "${headers}/tiny_gltf.h")
            set(${version} 3 PARENT_SCOPE)
        endif()
    endforeach()
endfunction()

function(flipbook_find_tinygltf)
    flipbook_look_for(tinygltf TARGETS TinyGLTF::TinyGLTF tinygltf::tinygltf tinygltf PACKAGE TinyGLTF RANGE 2.7 3)
endfunction()

# What only the tests and examples need.

function(flipbook_find_doctest)
    flipbook_look_for(doctest TARGETS doctest::doctest PACKAGE doctest RANGE 2.4.9 3)
endfunction()

function(flipbook_find_benchmark)
    flipbook_look_for(benchmark TARGETS benchmark::benchmark PACKAGE benchmark RANGE 1.7 2)
endfunction()

function(flipbook_find_cli11)
    flipbook_look_for(cli11 TARGETS CLI11::CLI11 PACKAGE CLI11 RANGE 2.1 3)
endfunction()

function(flipbook_find_glfw)
    flipbook_look_for(glfw TARGETS glfw PACKAGE glfw3 RANGE 3.3 4)
endfunction()

function(flipbook_find_giflib)
    if(NOT TARGET GIF::GIF)
        find_package(GIF 5.1 QUIET) # giflib ships no CMake package, so this is CMake's own module
    endif()
    flipbook_look_for(giflib TARGETS GIF::GIF)
endfunction()

# Dear ImGui with its GLFW and OpenGL 3 backends.
function(flipbook_find_imgui)
    flipbook_require_package(glfw)
    # conda-forge and vcpkg put the backends' headers beside imgui.h, and Debian keeps them in a folder.
    foreach(header IN ITEMS imgui_impl_glfw.h backends/imgui_impl_glfw.h)
        if(NOT TARGET flipbook::package::imgui)
            flipbook_look_for(imgui TARGETS imgui::imgui imgui HEADER ${header} SUFFIXES imgui LIBRARY imgui
                              VERSION_MACRO imgui.h IMGUI_VERSION RANGE 1.86 1.93)
        endif()
    endforeach()
    if(TARGET flipbook::package::imgui)
        target_link_libraries(flipbook::package::imgui INTERFACE flipbook::package::glfw ${CMAKE_DL_LIBS})
        find_library(FLIPBOOK_IMGUI_STB_LIBRARY stb) # Debian's build leaves stb's font code to this library
        if(FLIPBOOK_IMGUI_STB_LIBRARY)
            target_link_libraries(flipbook::package::imgui INTERFACE "${FLIPBOOK_IMGUI_STB_LIBRARY}")
        endif()
    endif()
endfunction()
