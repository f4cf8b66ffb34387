flipbook_add_tests(crowd FOLDERS ../draw)
find_package(Threads REQUIRED)
target_link_libraries(flipbook_crowd_tests PRIVATE Threads::Threads)

# The path is chosen when compiling, so each of the others gets a program of its own. .ci/run adds NEON, emulated.
include(paths.cmake)
foreach(path IN LISTS other_paths)
    add_executable(flipbook_crowd_${path}_tests playheads_test.cpp)
    flipbook_configure(flipbook_crowd_${path}_tests LIBRARIES flipbook_test_main)
    target_compile_options(flipbook_crowd_${path}_tests PRIVATE ${${path}_flags})
    set_target_properties(flipbook_crowd_${path}_tests PROPERTIES EXPORT_COMPILE_COMMANDS OFF) # tidied once is enough
    add_test(NAME crowd.${path} COMMAND flipbook_crowd_${path}_tests)
endforeach()
