# A game that fetches flipbook from a git URL.
cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES CXX)

include(FetchContent)
FetchContent_Declare(flipbook GIT_REPOSITORY ${FLIPBOOK_URL} GIT_TAG main)
FetchContent_MakeAvailable(flipbook)

add_executable(game ../game.cpp)
target_link_libraries(game PRIVATE flipbook::flipbook)

if(FLIPBOOK_WITH_IMPORT)
    add_executable(loader ../loader.cpp)
    target_link_libraries(loader PRIVATE flipbook::import flipbook::gltf flipbook::stb)
endif()
