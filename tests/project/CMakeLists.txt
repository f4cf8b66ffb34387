flipbook_add_tests(project FOLDERS ../project_crowd)
target_compile_definitions(flipbook_project_tests PRIVATE FLIPBOOK_PROJECT_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
