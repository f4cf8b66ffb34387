# examples/starter, copied out of the repository and built there as a user would.
get_property(fetched GLOBAL PROPERTY FLIPBOOK_FETCHED)
if(CMAKE_CROSSCOMPILING OR MSVC OR fetched OR NOT TARGET flipbook_tool OR NOT python_with_pillow)
    message(STATUS "Skipping the starter game's tests: they need the command, Pillow and the system's libraries")
    return()
endif()

set(script "${CMAKE_COMMAND}" -E env "CXX=${CMAKE_CXX_COMPILER}" "CMAKE=${CMAKE_COMMAND}"
           "CMAKE_GENERATOR=${CMAKE_GENERATOR}" "FLIPBOOK_COMMAND=$<TARGET_FILE:flipbook_tool>"
           "${python_with_pillow}" -B "${CMAKE_CURRENT_SOURCE_DIR}/starter.py")

flipbook_add_window_test(starter.release ${script} Release)
set_tests_properties(starter.release PROPERTIES LABELS once)

foreach(source IN ITEMS installed fetched) # slow, because a debug build compiles the loaders again
    flipbook_add_window_test(starter.${source} ${script} BothWays.test_${source})
    set_tests_properties(starter.${source} PROPERTIES LABELS "once;slow")
endforeach()
