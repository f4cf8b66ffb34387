# This program does not link flipbook::import, which shows that import_base.hpp needs no JSON or XML library.
flipbook_add_tests(import_base LIBRARIES flipbook::image flipbook::stb)
