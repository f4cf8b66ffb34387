# These run the real programs, and read what they write with another decoder, Pillow.
if(NOT TARGET flipbook_tool)
    return()
endif()

if(NOT python_with_pillow)
    message(STATUS "flipbook: Pillow was not found, so the command's tests are left out")
    return()
endif()

set(unittest "${CMAKE_COMMAND}" -E env "FLIPBOOK_BIN=$<TARGET_FILE_DIR:flipbook_tool>"
    "GLM_INCLUDE_DIR=$<TARGET_PROPERTY:flipbook::package::glm,INTERFACE_INCLUDE_DIRECTORIES>"
    "${python_with_pillow}" -B -m unittest discover --start-directory "${CMAKE_CURRENT_SOURCE_DIR}" --pattern)
add_test(NAME tool COMMAND ${unittest} "*_test.py")
set_tests_properties(tool PROPERTIES COST 150) # the longest, so it starts early

find_program(FLIPBOOK_XDOTOOL xdotool)
execute_process(COMMAND "${python_with_pillow}" -c "import Xlib" RESULT_VARIABLE no_xlib OUTPUT_QUIET ERROR_QUIET)
if(FLIPBOOK_XDOTOOL AND NOT no_xlib)
    add_executable(flipbook_play_character play_character.cpp)
    flipbook_configure(flipbook_play_character LIBRARIES flipbook::loader)
    flipbook_use_precompiled_headers(flipbook_play_character)
    set_target_properties(flipbook_play_character PROPERTIES OUTPUT_NAME play_character
                          RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
    flipbook_add_window_test(tool.windows ${unittest} "*_on_screen.py")
else()
    message(STATUS "flipbook: xdotool or python-xlib was not found, so the windows' tests are left out")
endif()
