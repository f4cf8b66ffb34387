flipbook_add_example(platformer ARGS --headless LIBRARIES flipbook_support flipbook::image flipbook::stb
    EXPECT "6 coins, 6 landings, and the first jump had the poses 1 2 3\n")
