flipbook_add_example(hot_reload ARGS --headless EXPECT "Kept the old.*cut off.*Reloaded at 240 ms, on step 1"
                     LIBRARIES flipbook_support flipbook::import_json flipbook::stb)
