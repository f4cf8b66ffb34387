flipbook_add_benchmark(rig_bench "${CMAKE_CURRENT_LIST_DIR}/rig_bench.cpp" flipbook::flipbook) # it needs no loader

# ozz-animation 0.16 is a peer where it is installed. It has no CMake package, so its files are looked for: in the usual
# places, and under the prefix that FLIPBOOK_OZZ_DIR names, as a CMake variable or in the environment.
set(ozz_hints ${FLIPBOOK_OZZ_DIR} $ENV{FLIPBOOK_OZZ_DIR})
find_path(FLIPBOOK_OZZ_INCLUDE ozz/animation/runtime/sampling_job.h HINTS ${ozz_hints} PATH_SUFFIXES include)
set(ozz_libraries "")
foreach(part IN ITEMS animation_offline animation geometry base)
    find_library(FLIPBOOK_OZZ_${part} NAMES ozz_${part}_r ozz_${part} HINTS ${ozz_hints} PATH_SUFFIXES lib)
    list(APPEND ozz_libraries "${FLIPBOOK_OZZ_${part}}")
endforeach()
if(FLIPBOOK_OZZ_INCLUDE AND NOT ozz_libraries MATCHES "-NOTFOUND")
    target_include_directories(flipbook_rig_bench SYSTEM PRIVATE "${FLIPBOOK_OZZ_INCLUDE}")
    target_link_libraries(flipbook_rig_bench PRIVATE ${ozz_libraries})
    target_compile_definitions(flipbook_rig_bench PRIVATE FLIPBOOK_BENCH_OZZ)
elseif(ozz_hints)
    message(WARNING "flipbook: expected ozz-animation's include/ and lib/ in ${ozz_hints}; rig_bench runs without it")
endif()
