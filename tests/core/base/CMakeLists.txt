flipbook_add_tests(base)
math(EXPR version "${PROJECT_VERSION_MAJOR} * 10000 + ${PROJECT_VERSION_MINOR} * 100 + ${PROJECT_VERSION_PATCH}")
target_compile_definitions(flipbook_base_tests PRIVATE FLIPBOOK_CMAKE_VERSION=${version})
