# Without a GPU, each tick of 100,000 sprites takes a good part of a second, so the test is only a few ticks long.
flipbook_add_example(crowd ARGS --headless --seconds 0.05 EXPECT "100000 sprites in 1 draw call"
                     LIBRARIES flipbook_support flipbook::image flipbook::stb)
