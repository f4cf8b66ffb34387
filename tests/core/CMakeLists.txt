flipbook_add_tests(core)
