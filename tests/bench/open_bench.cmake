flipbook_add_benchmark(open_bench open_bench.cpp flipbook::loader flipbook::stb_write)
