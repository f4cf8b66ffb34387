# One program for each *_bench.cpp. None is part of the default build: see ./run.
option(FLIPBOOK_BENCH "Fetch Google Benchmark if it is not installed, so that the benchmarks are defined" OFF)
flipbook_find_package(benchmark)
if(NOT FLIPBOOK_BENCH AND NOT TARGET flipbook::package::benchmark)
    return()
endif()
add_custom_target(flipbook_benchmarks)

# flipbook_add_benchmark(NAME FILE [library...])
function(flipbook_add_benchmark name file)
    add_executable(flipbook_${name} EXCLUDE_FROM_ALL "${file}")
    flipbook_configure(flipbook_${name} LIBRARIES flipbook_bench_main ${ARGN})
    add_dependencies(flipbook_benchmarks flipbook_${name})
    set_property(DIRECTORY APPEND PROPERTY programs "$<TARGET_FILE:flipbook_${name}>\n")
endfunction()

add_library(flipbook_bench_main OBJECT EXCLUDE_FROM_ALL main.cpp)
flipbook_configure(flipbook_bench_main PACKAGES benchmark)
target_include_directories(flipbook_bench_main PUBLIC .. "${PROJECT_SOURCE_DIR}/examples")

# A benchmark with needs of its own has a NAME_bench.cmake, which adds it or leaves it out.
file(GLOB files CONFIGURE_DEPENDS *_bench.cpp)
foreach(file IN LISTS files)
    cmake_path(GET file STEM name)
    if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/${name}.cmake")
        include(${name}.cmake)
    else()
        flipbook_add_benchmark(${name} "${file}" flipbook::loader flipbook::stb)
    endif()
endforeach()

get_property(programs DIRECTORY PROPERTY programs)
string(JOIN "" programs ${programs})
file(GENERATE OUTPUT programs.txt CONTENT "${programs}")
