flipbook_add_tests(base)
