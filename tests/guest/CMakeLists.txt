# flipbook inside a host that was there first. The host's compiler flags take whole builds, which are in .ci/run;
# GL loaders and GL state are in ../gl, stb's flip flag in ../image, and locales and paths in ../import.
set(include_dir "${PROJECT_SOURCE_DIR}/include")
file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE "${include_dir}" "${include_dir}/flipbook/*.hpp")

flipbook_add_script_test(guest.rules rules.py)

# <flipbook_dependencies.hpp> includes what our headers include unconditionally. Other people's headers need not stand
# up to the host's macros, and libstdc++ would undefine `min` and `max`, so they go first.
set(dependencies "")
foreach(header IN LISTS headers)
    file(READ "${include_dir}/${header}" text)
    string(REGEX REPLACE "\n#if[^#]*(#include[^#]*)+" "" text "${text}")
    string(REGEX REPLACE "#el[^#]*(#include[^#]*)+" "" text "${text}")
    string(REGEX MATCHALL "#include <[^>]+>\n" found "${text}")
    list(APPEND dependencies ${found})
endforeach()
list(REMOVE_DUPLICATES dependencies)
string(JOIN "" dependencies ${dependencies})
file(CONFIGURE OUTPUT include/flipbook_dependencies.hpp CONTENT "${dependencies}")

# Two translation units that each include everything, one after the hosts and one before them. The order of headers
# is the test.
flipbook_add_tests(guest PLAIN SOURCES hosts_last.cpp LIBRARIES flipbook_all_headers flipbook::stb)
target_include_directories(flipbook_guest_tests PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/include")
find_package(raylib CONFIG QUIET)
if(TARGET raylib) # its header alone: the library has a copy of stb_image too
    target_include_directories(flipbook_guest_tests SYSTEM PRIVATE $<TARGET_PROPERTY:raylib,INTERFACE_INCLUDE_DIRECTORIES>)
endif()

# Each header compiles alone. CTest builds the quick public ones, and .ci/run the other public ones and the core's. The
# rest are hundreds of slow files that no program includes by themselves, so they are left to .ci/matrix.
set(CMAKE_EXPORT_COMPILE_COMMANDS OFF)
foreach(target IN ITEMS flipbook_public_header_checks flipbook_header_checks flipbook_private_header_checks)
    add_library(${target} OBJECT EXCLUDE_FROM_ALL)
    flipbook_configure(${target} LIBRARIES flipbook_all_headers)
endforeach()
add_test(NAME guest.headers
         COMMAND "${CMAKE_COMMAND}" --build "${PROJECT_BINARY_DIR}" --target flipbook_public_header_checks)
set_tests_properties(guest.headers PROPERTIES LABELS once COST 100)

foreach(header IN LISTS headers)
    set(target flipbook_private_header_checks)
    if(header MATCHES "^flipbook/([^/]+$|core/)")
        set(target flipbook_header_checks)
    endif()
    if(header MATCHES "^flipbook/[^/]+$" AND NOT header MATCHES "^flipbook/(import.*|gltf\\.hpp)$")
        set(target flipbook_public_header_checks)
    endif()
    string(MAKE_C_IDENTIFIER ${header} name)
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "#include <${header}>\n")
    target_sources(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
endforeach()

find_program(FLIPBOOK_MINGW NAMES x86_64-w64-mingw32-g++-posix x86_64-w64-mingw32-g++)
if(FLIPBOOK_MINGW AND NOT CMAKE_CROSSCOMPILING)
    set(folders "$<TARGET_PROPERTY:flipbook_all_headers,INTERFACE_INCLUDE_DIRECTORIES>")
    add_custom_target(flipbook_windows_check COMMAND_EXPAND_LISTS VERBATIM
        COMMAND "${FLIPBOOK_MINGW}" -std=c++20 -fsyntax-only -Wall -Wextra -Werror "-I${include_dir}" -Iinclude
                "-idirafter$<JOIN:${folders},;-idirafter>" -xc++ "${CMAKE_CURRENT_SOURCE_DIR}/windows_first.cpp")
    add_dependencies(flipbook_header_checks flipbook_windows_check)
endif()
