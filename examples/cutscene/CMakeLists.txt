flipbook_add_example(cutscene ARGS --headless LIBRARIES flipbook_support flipbook::image flipbook::stb
    EXPECT "3 hits, and she is at 71, as she began")
