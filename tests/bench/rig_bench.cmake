# glm asserts on every subscript, which under g++ makes the plain loop several times slower than it is in a real game.
flipbook_add_benchmark(rig_bench "${CMAKE_CURRENT_LIST_DIR}/rig_bench.cpp" flipbook::flipbook)
target_compile_definitions(flipbook_rig_bench PRIVATE NDEBUG)
