flipbook_add_example(top_down ARGS --headless LIBRARIES flipbook_support flipbook::image flipbook::stb
    EXPECT "IDLE WALK RUN IDLE SLASH BACKHAND SMASH IDLE USE IDLE WALK SWIM WALK IDLE SLASH BACKHAND IDLE \
HURT IDLE HURT IDLE DIE \n3 hits on the dummy, and the slimes' health 0 2 2")
