flipbook_add_tests(state)
target_compile_definitions(flipbook_state_tests PRIVATE FLIPBOOK_STATE_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")

# A wrong guard must fail to compile, with one error that reads as a sentence.
if(NOT MSVC AND NOT CMAKE_CROSSCOMPILING)
    flipbook_add_script_test(wrong_guard wrong_guard.py "${CMAKE_CXX_COMPILER}"
                             "$<TARGET_PROPERTY:flipbook_state_tests,INCLUDE_DIRECTORIES>")
endif()
