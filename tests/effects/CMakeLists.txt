flipbook_add_tests(effects)
