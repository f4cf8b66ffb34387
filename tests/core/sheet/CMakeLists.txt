flipbook_add_tests(sheet)
