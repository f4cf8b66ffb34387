# A whole game, to copy out of flipbook's repository and make your own. README.md says how to build it.
cmake_minimum_required(VERSION 3.21...3.31)
project(slimes LANGUAGES C CXX)
include(FetchContent)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Debug CACHE STRING "Debug reloads the art while the game runs. Release has it built in" FORCE)
endif()

# flipbook: from a git repository if you name one, and otherwise an installed copy.
set(FLIPBOOK_URL "" CACHE STRING "The git repository to fetch flipbook from")
set(FLIPBOOK_TAG main CACHE STRING "The branch, tag or commit of it to fetch")
if(FLIPBOOK_URL)
    set(FLIPBOOK_WITH_LOADER ON)
    FetchContent_Declare(flipbook GIT_REPOSITORY "${FLIPBOOK_URL}" GIT_TAG "${FLIPBOOK_TAG}")
    FetchContent_MakeAvailable(flipbook)
else()
    find_package(flipbook 0.2 REQUIRED COMPONENTS loader)
endif()

# The window.
find_package(OpenGL REQUIRED)
find_package(glfw3 3.3 QUIET)
if(NOT TARGET glfw)
    FetchContent_Declare(glfw GIT_REPOSITORY https://github.com/glfw/glfw.git GIT_TAG 3.3.10)
    FetchContent_MakeAvailable(glfw)
endif()

add_executable(slimes main.cpp)
target_link_libraries(slimes PRIVATE glfw OpenGL::GL)

# Every build turns art/ into sprites.hpp, which has its names as constants, and compiles the bundle into the game.
flipbook_add_sprites(slimes art EMBED)

# A debug build reads art/ itself instead. Only that build compiles and links the file loaders.
target_compile_definitions(slimes PRIVATE "$<$<CONFIG:Debug>:LIVE_ART_FOLDER=u8\"${PROJECT_SOURCE_DIR}/art\">")
target_link_libraries(slimes PRIVATE $<$<CONFIG:Debug>:flipbook::loader>)
