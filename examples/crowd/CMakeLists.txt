# Without a GPU, each tick of this many sprites takes a good part of a second, so the test is only a few ticks long.
flipbook_add_example(crowd ARGS --headless --seconds 0.05 EXPECT "50000 enemies in 1 draw call"
                     LIBRARIES flipbook_support flipbook::image flipbook::loader flipbook::stb)
