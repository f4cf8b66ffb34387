# A game that finds an installed flipbook.
cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES CXX)

find_package(flipbook 0.1 REQUIRED)
add_executable(game ../game.cpp)
target_link_libraries(game PRIVATE flipbook::flipbook)

find_package(flipbook REQUIRED COMPONENTS ${PARTS})
list(TRANSFORM PARTS PREPEND flipbook::)
add_executable(loader ../loader.cpp)
target_link_libraries(loader PRIVATE ${PARTS})
