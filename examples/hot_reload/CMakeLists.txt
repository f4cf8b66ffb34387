flipbook_add_example(hot_reload ARGS --headless LIBRARIES flipbook_support flipbook::loader
    EXPECT "Kept the old.*cut off.*Reloaded from step 4 to step 4, at 600 ms")
