# The flipbook command with only `build`, as a project of its own. flipbook_add_sprites compiles it for the machine that
# does the building, whatever compiler and flags the game uses. This file is installed, with the sources that it needs.
cmake_minimum_required(VERSION 3.21...3.31)
project(flipbook_build_only LANGUAGES CXX)

set(FLIPBOOK_INCLUDE_DIR "${PROJECT_SOURCE_DIR}/../../../include" CACHE PATH "The folder that holds flipbook/")
set(FLIPBOOK_CMAKE_DIR "${PROJECT_SOURCE_DIR}/../../../.cmake" CACHE PATH "The folder of packages.cmake")
include("${FLIPBOOK_CMAKE_DIR}/packages.cmake")
include("${FLIPBOOK_CMAKE_DIR}/parts.cmake")
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
if(MSVC)
    add_compile_options(/utf-8 /bigobj)
endif()

add_library(flipbook::flipbook INTERFACE IMPORTED GLOBAL)
flipbook_require_package(glm)
target_include_directories(flipbook::flipbook INTERFACE "${FLIPBOOK_INCLUDE_DIR}")
target_compile_features(flipbook::flipbook INTERFACE cxx_std_20)
target_link_libraries(flipbook::flipbook INTERFACE flipbook::package::glm)
flipbook_require_part(loader)
flipbook_require_package(cli11)
flipbook_require_package(nlohmann_json)
flipbook_compile_stb(flipbook_stb_write stb_image_write)

add_executable(flipbook build_only.cpp ../../support/arguments.cpp)
target_include_directories(flipbook PRIVATE ../..)
target_link_libraries(flipbook PRIVATE flipbook::loader flipbook_stb_write flipbook::package::cli11
                                       flipbook::package::nlohmann_json)
# A generator expression keeps a multi-config generator from adding a folder for the configuration.
set_target_properties(flipbook PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/bin>")
