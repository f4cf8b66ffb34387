# An engine that builds its own glm, under the name GLM_TARGET, and installs flipbook along with itself.
cmake_minimum_required(VERSION 3.21)
project(engine LANGUAGES CXX)

if(GLM_TARGET STREQUAL "glm")
    add_library(glm INTERFACE)
    target_include_directories(glm INTERFACE "${GLM_SOURCE}")
else()
    add_library(engine_glm INTERFACE)
    target_include_directories(engine_glm INTERFACE "${GLM_SOURCE}")
    add_library(${GLM_TARGET} ALIAS engine_glm)
endif()

set(FLIPBOOK_INSTALL ON)
add_subdirectory("${FLIPBOOK_SOURCE}" flipbook)

add_executable(game ../game.cpp)
target_link_libraries(game PRIVATE flipbook::flipbook)

add_library(engine INTERFACE)
target_link_libraries(engine INTERFACE flipbook::flipbook)
install(TARGETS engine EXPORT engine)
install(EXPORT engine DESTINATION share/cmake/engine)
