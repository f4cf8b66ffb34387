# Runs an example of examples/hosts, if it was built, in a real window, and checks what it drew.
function(flipbook_check_host host scene)
    if(TARGET flipbook_${host} AND python_with_pillow)
        flipbook_add_window_test(hosts.${host} "${python_with_pillow}" -B "${CMAKE_CURRENT_SOURCE_DIR}/pixels.py"
                                 ${scene} $<TARGET_FILE:flipbook_${host}> ${host}.png)
        set_tests_properties(hosts.${host} PROPERTIES ENVIRONMENT ASAN_OPTIONS=detect_leaks=0) # see examples/hosts
    endif()
endfunction()

flipbook_check_host(in_sdl2 sheet)
flipbook_check_host(in_sfml sheet)
flipbook_check_host(in_own_gl sheet)
flipbook_check_host(in_sdl3 characters)
flipbook_check_host(in_raylib characters)

if(TARGET flipbook_top_down)
    flipbook_add_script_test(hosts.live_edit live_edit.py $<TARGET_FILE:flipbook_top_down>)
endif()
