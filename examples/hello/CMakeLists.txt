flipbook_add_example(hello EXPECT "hit, 16.7 ms ago.*walk +frame 33")
