flipbook_add_example(draw_sprite ARGS --headless LIBRARIES flipbook_support flipbook::image flipbook::stb)
