flipbook_add_example(top_down ARGS --headless LIBRARIES flipbook_support flipbook::image flipbook::loader flipbook::stb
    EXPECT "idle walk run idle attack attack2 attack3 idle use idle walk swim walk idle attack attack2 idle \
hit idle hit idle death \n3 hits on the dummy, and the enemies' health 0 2 1")
