flipbook_add_benchmark(rig_bench "${CMAKE_CURRENT_LIST_DIR}/rig_bench.cpp" flipbook::flipbook) # it needs no loader
