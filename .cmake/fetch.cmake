# The pinned source of each library, for a machine that has no copy of it.
# To fetch from elsewhere, call FetchContent_Declare(flipbook_NAME ...) before adding flipbook: the first one wins.
include_guard(GLOBAL)
include(FetchContent)

# Fetches a release tag or a commit, and sets `source` to its folder. The library's own CMake project is added only
# with ADD_PROJECT: most are a header or a few files, and their projects bring options, tests and install rules.
function(flipbook_download name repository)
    cmake_parse_arguments(PARSE_ARGV 2 arg "ADD_PROJECT" "TAG;COMMIT" "")
    message(STATUS "flipbook: ${name} was not found, so it is fetched")
    set_property(GLOBAL APPEND PROPERTY FLIPBOOK_FETCHED ${name})
    set(options GIT_TAG ${arg_COMMIT})
    if(arg_TAG)
        set(options GIT_TAG ${arg_TAG} GIT_SHALLOW ON)
    endif()
    FetchContent_Declare(flipbook_${name} GIT_REPOSITORY ${repository} ${options} SOURCE_SUBDIR no-such-folder)
    FetchContent_MakeAvailable(flipbook_${name})
    FetchContent_GetProperties(flipbook_${name} SOURCE_DIR source BINARY_DIR binary)
    if(arg_ADD_PROJECT)
        add_subdirectory("${source}" "${binary}" EXCLUDE_FROM_ALL)
    endif()
    set(source "${source}" PARENT_SCOPE)
endfunction()

# Defines the package as a static library of the given sources, whose headers are in `include`.
function(flipbook_compile_package name include)
    add_library(flipbook_${name} STATIC EXCLUDE_FROM_ALL ${ARGN})
    target_include_directories(flipbook_${name} PRIVATE "${include}")
    target_compile_features(flipbook_${name} PRIVATE cxx_std_11)
    set_target_properties(flipbook_${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    flipbook_define_package(${name} INCLUDE "${include}" LINK flipbook_${name})
endfunction()

function(flipbook_fetch_glm)
    flipbook_download(glm https://github.com/g-truc/glm.git TAG 1.0.1)
    flipbook_define_package(glm INCLUDE "${source}")
endfunction()

function(flipbook_fetch_stb)
    flipbook_download(stb https://github.com/nothings/stb.git COMMIT f75e8d1cad7d90d72ef7a4661f1b994ef78b4e31)
    flipbook_define_package(stb INCLUDE "${source}")
endfunction()

function(flipbook_fetch_nlohmann_json)
    flipbook_download(nlohmann_json https://github.com/nlohmann/json.git TAG v3.11.3)
    flipbook_define_package(nlohmann_json INCLUDE "${source}/single_include")
endfunction()

function(flipbook_fetch_pugixml)
    flipbook_download(pugixml https://github.com/zeux/pugixml.git TAG v1.14)
    flipbook_compile_package(pugixml "${source}/src" "${source}/src/pugixml.cpp")
endfunction()

# tinygltf's folder holds copies of stb and nlohmann/json. Only its own header is taken, so that a program has one
# copy of each.
function(flipbook_fetch_tinygltf)
    flipbook_require_package(nlohmann_json)
    flipbook_download(tinygltf https://github.com/syoyo/tinygltf.git TAG v2.9.7)
    set(folder "${CMAKE_CURRENT_BINARY_DIR}/flipbook_tinygltf")
    configure_file("${source}/tiny_gltf.h" "${folder}/tiny_gltf.h" COPYONLY)
    file(CONFIGURE OUTPUT "${folder}/tiny_gltf.cpp" CONTENT "#include <nlohmann/json.hpp>\n#include <tiny_gltf.h>\n")
    flipbook_compile_package(tinygltf "${folder}" "${folder}/tiny_gltf.cpp")
    target_link_libraries(flipbook_tinygltf PRIVATE flipbook::package::nlohmann_json)
    target_compile_definitions(flipbook_tinygltf
        PRIVATE TINYGLTF_IMPLEMENTATION TINYGLTF_NO_INCLUDE_JSON
        PUBLIC TINYGLTF_NO_STB_IMAGE TINYGLTF_NO_STB_IMAGE_WRITE)
endfunction()

function(flipbook_fetch_doctest)
    flipbook_download(doctest https://github.com/doctest/doctest.git TAG v2.4.11)
    flipbook_define_package(doctest INCLUDE "${source}")
endfunction()

function(flipbook_fetch_benchmark)
    set(BENCHMARK_ENABLE_TESTING OFF)
    set(BENCHMARK_ENABLE_INSTALL OFF)
    set(BENCHMARK_ENABLE_WERROR OFF)
    flipbook_download(benchmark https://github.com/google/benchmark.git TAG v1.8.3 ADD_PROJECT)
    flipbook_define_package(benchmark INCLUDE "${source}/include" LINK benchmark::benchmark)
endfunction()

function(flipbook_fetch_cli11)
    flipbook_download(cli11 https://github.com/CLIUtils/CLI11.git TAG v2.4.2)
    flipbook_define_package(cli11 INCLUDE "${source}/include")
endfunction()

function(flipbook_fetch_glfw)
    set(CMAKE_POLICY_DEFAULT_CMP0077 NEW) # lets these variables stand in for GLFW's options
    set(GLFW_BUILD_DOCS OFF)
    set(GLFW_INSTALL OFF)
    flipbook_download(glfw https://github.com/glfw/glfw.git TAG 3.3.10 ADD_PROJECT)
    flipbook_define_package(glfw INCLUDE "${source}/include" LINK glfw)
endfunction()

function(flipbook_fetch_giflib)
    flipbook_download(giflib https://git.code.sf.net/p/giflib/code TAG 5.2.2)
    set(files dgif_lib.c egif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c)
    list(TRANSFORM files PREPEND "${source}/")
    flipbook_compile_package(giflib "${source}" ${files})
endfunction()

function(flipbook_fetch_imgui)
    flipbook_download(imgui https://github.com/ocornut/imgui.git TAG v1.86)
    set(files imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp
        backends/imgui_impl_glfw.cpp backends/imgui_impl_opengl3.cpp)
    list(TRANSFORM files PREPEND "${source}/")
    flipbook_compile_package(imgui "${source}" ${files})
    target_compile_definitions(flipbook_imgui PRIVATE GLFW_INCLUDE_NONE)
    target_link_libraries(flipbook_imgui PUBLIC flipbook::package::glfw ${CMAKE_DL_LIBS})
endfunction()
