flipbook_add_example(rollback ARGS --headless LIBRARIES flipbook_support flipbook::image flipbook::stb
    EXPECT "health 2 and 0 after 7 and 11 rollbacks, and bytes and events are identical")
