# These come after the build's own flags, and so replace them.
flipbook_add_benchmark(debug_bench debug_bench.cpp)
target_compile_options(flipbook_debug_bench PRIVATE -O0 -UNDEBUG)
