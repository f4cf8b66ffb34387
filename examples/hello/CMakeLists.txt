flipbook_add_example(hello)
set_tests_properties(example_hello PROPERTIES PASS_REGULAR_EXPRESSION "hit, 16.7 ms ago.*walk +frame 33")
