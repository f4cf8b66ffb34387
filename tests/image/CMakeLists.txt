flipbook_add_tests(image LIBRARIES flipbook::image flipbook::stb flipbook::stb_write PACKAGES giflib)
