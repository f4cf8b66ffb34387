# A game whose art, in the folder ART, is built with it. It fetches flipbook from FLIPBOOK_URL, or finds it installed.
cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES CXX)

if(FLIPBOOK_URL)
    include(FetchContent)
    FetchContent_Declare(flipbook GIT_REPOSITORY ${FLIPBOOK_URL} GIT_TAG main)
    FetchContent_MakeAvailable(flipbook)
else()
    find_package(flipbook REQUIRED)
endif()

add_executable(game game.cpp)
flipbook_add_sprites(game "${ART}" NAME packed NAMESPACE art EMBED OPTIONS --trim)

# Two quick programs that share one bundle, which lies beside them.
foreach(target IN ITEMS names names_again)
    add_executable(${target} names.cpp)
    flipbook_add_sprites(${target} "${ART}" OPTIONS ${OPTIONS})
endforeach()
