# Without flipbook::import, which shows that these formats need no JSON or XML library.
flipbook_add_tests(import_base LIBRARIES flipbook::image flipbook::stb flipbook::stb_write)
