flipbook_add_tests(grid)
