flipbook_add_tests(grid LIBRARIES flipbook::import_base flipbook::stb)
