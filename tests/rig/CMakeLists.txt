flipbook_add_tests(rig)
target_compile_definitions(flipbook_rig_tests PRIVATE FLIPBOOK_RIG_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
