flipbook_add_example(bouncing_ball ARGS --headless LIBRARIES flipbook_support flipbook::image flipbook::stb
    EXPECT "5 bounces, and after the first the heights 12 22 30 36 39 40 39 36 30 22 12 0\n")
