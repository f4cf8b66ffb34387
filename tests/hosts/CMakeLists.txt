# Runs each example of examples/hosts that was built in a real window, and checks what it drew.
foreach(host IN ITEMS in_sdl2 in_sfml in_own_gl)
    if(TARGET flipbook_${host} AND python_with_pillow)
        flipbook_add_window_test(hosts.${host} "${python_with_pillow}" -B "${CMAKE_CURRENT_SOURCE_DIR}/pixels.py"
                                 $<TARGET_FILE:flipbook_${host}> ${host}.png)
        set_tests_properties(hosts.${host} PROPERTIES ENVIRONMENT ASAN_OPTIONS=detect_leaks=0) # see examples/hosts
    endif()
endforeach()
