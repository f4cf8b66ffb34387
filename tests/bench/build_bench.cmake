# It calls the command's own code, so that the time is this process's.
if(TARGET flipbook_tool)
    flipbook_add_benchmark(build_bench "${CMAKE_CURRENT_LIST_DIR}/build_bench.cpp" flipbook::loader flipbook_support)
    file(GLOB building "${PROJECT_SOURCE_DIR}/examples/tool/building/*.cpp")
    set(shared common/text.cpp loading/project.cpp output/output_checks.cpp)
    list(TRANSFORM shared PREPEND "${PROJECT_SOURCE_DIR}/examples/tool/")
    flipbook_add_as_one_unit(flipbook_build_bench ${building} ${shared})
endif()
