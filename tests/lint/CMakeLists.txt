flipbook_add_tests(lint LIBRARIES flipbook::image flipbook::stb flipbook::stb_write)
