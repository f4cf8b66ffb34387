flipbook_add_tests(lint LIBRARIES flipbook::loader flipbook::stb flipbook::stb_write)
