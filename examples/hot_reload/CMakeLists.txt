flipbook_add_example(hot_reload ARGS --headless LIBRARIES flipbook_support flipbook::import_json flipbook::stb
    EXPECT "Kept the old.*cut off.*Reloaded from step 4 to step 4, at 600 ms")
