flipbook_add_tests(rig)
target_compile_definitions(flipbook_rig_tests PRIVATE FLIPBOOK_RIG_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")

# The arithmetic has a second form, for compilers that lack vector extensions.
add_executable(flipbook_rig_portable_tests)
flipbook_add_as_one_unit(flipbook_rig_portable_tests blend_test.cpp curves_test.cpp ik_test.cpp skin_test.cpp)
flipbook_configure(flipbook_rig_portable_tests LIBRARIES flipbook_test_main)
target_compile_options(flipbook_rig_portable_tests PRIVATE -DFLIPBOOK_NO_SIMD)
set_target_properties(flipbook_rig_portable_tests PROPERTIES EXPORT_COMPILE_COMMANDS OFF) # tidied once is enough
add_test(NAME rig.portable COMMAND flipbook_rig_portable_tests)
