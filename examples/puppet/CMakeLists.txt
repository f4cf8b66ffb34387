flipbook_add_example(puppet ARGS --headless LIBRARIES flipbook_support flipbook::image flipbook::stb
    EXPECT "picked 1 coin, and kept a foot within 0.[0-4] pixels of ground that rose and fell by 1[0-9]\n")
