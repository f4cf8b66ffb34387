# These run the real programs, and read what they write with another decoder, Pillow.
if(NOT TARGET flipbook_tool)
    return()
endif()

# Debian's modules belong to its own interpreter, which need not be the first on the PATH.
foreach(candidate IN ITEMS "${Python3_EXECUTABLE}" /usr/bin/python3)
    execute_process(COMMAND "${candidate}" -c "import PIL" RESULT_VARIABLE missing OUTPUT_QUIET ERROR_QUIET)
    if(NOT missing)
        set(python "${candidate}")
    endif()
endforeach()
if(NOT python)
    message(STATUS "flipbook: Pillow was not found, so the command's tests are left out")
    return()
endif()

set(unittest "${CMAKE_COMMAND}" -E env "FLIPBOOK_BIN=$<TARGET_FILE_DIR:flipbook_tool>"
    "${python}" -B -m unittest discover --start-directory "${CMAKE_CURRENT_SOURCE_DIR}" --pattern)
add_test(NAME tool COMMAND ${unittest} "*_test.py")

find_program(FLIPBOOK_XDOTOOL xdotool)
execute_process(COMMAND "${python}" -c "import Xlib" RESULT_VARIABLE no_xlib OUTPUT_QUIET ERROR_QUIET)
if(FLIPBOOK_XDOTOOL AND NOT no_xlib)
    flipbook_add_window_test(tool.windows ${unittest} "*_on_screen.py")
else()
    message(STATUS "flipbook: xdotool or python-xlib was not found, so the viewer's tests are left out")
endif()
