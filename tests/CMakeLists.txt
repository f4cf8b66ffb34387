# Each subfolder with a CMakeLists.txt is one test program. Shared helpers are in support/.
option(FLIPBOOK_TEST_SINGLE_HEADER "Run the core's tests against the generated single header" OFF)
set(core_folders base sheet timeline animation state)
find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)

# Debian's modules belong to its own interpreter, which need not be the first on the PATH.
foreach(candidate IN ITEMS "${Python3_EXECUTABLE}" /usr/bin/python3)
    execute_process(COMMAND "${candidate}" -c "import PIL" RESULT_VARIABLE missing OUTPUT_QUIET ERROR_QUIET)
    if(NOT missing)
        set(python_with_pillow "${candidate}")
    endif()
endforeach()

add_library(flipbook_test_main OBJECT support/main.cpp)
flipbook_configure(flipbook_test_main PACKAGES doctest)
target_include_directories(flipbook_test_main PUBLIC .)
target_compile_definitions(flipbook_test_main PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS DOCTEST_CONFIG_USE_STD_HEADERS)

# <flipbook_all_headers.hpp> includes every public header, so that a new one is covered without an entry in a list.
file(GLOB public_headers CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/include"
     "${PROJECT_SOURCE_DIR}/include/flipbook/*.hpp")
list(TRANSFORM public_headers REPLACE ".+" "#include <\\0>\n" OUTPUT_VARIABLE lines)
string(JOIN "" includes ${lines})
file(CONFIGURE OUTPUT include/flipbook_all_headers.hpp CONTENT "${includes}")
# <flipbook_quick_headers.hpp> leaves out those whose functions loader.hpp and gltf_loader.hpp declare.
list(FILTER lines EXCLUDE REGEX "/(import.*|gltf\\.hpp)")
string(JOIN "" includes ${lines})
file(CONFIGURE OUTPUT include/flipbook_quick_headers.hpp CONTENT "${includes}")
flipbook_require_part(import)
flipbook_require_part(gltf)
add_library(flipbook_all_headers INTERFACE)
target_include_directories(flipbook_all_headers INTERFACE "${CMAKE_CURRENT_BINARY_DIR}/include")
target_link_libraries(flipbook_all_headers INTERFACE flipbook::import flipbook::gltf)

# flipbook_add_tests(NAME [WINDOW] [PLAIN] [FOLDERS folder...] [SOURCES file...] [LIBRARIES target...]
#                    [PACKAGES name...])
# Builds the folder's *_test.cpp as one translation unit into flipbook_NAME_tests, which CTest runs as NAME.
#   WINDOW   the tests need a display
#   PLAIN    they use nothing that is precompiled
#   FOLDERS  further folders, whose tests join that translation unit
#   SOURCES  further files, each a translation unit of its own
function(flipbook_add_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "WINDOW;PLAIN" "" "FOLDERS;SOURCES;LIBRARIES;PACKAGES")
    set(target flipbook_${name}_tests)
    list(TRANSFORM arg_FOLDERS APPEND /*_test.cpp)
    file(GLOB files CONFIGURE_DEPENDS *_test.cpp ${arg_FOLDERS})
    add_executable(${target} ${arg_SOURCES})
    if(arg_PLAIN OR FLIPBOOK_TEST_SINGLE_HEADER)
        list(PREPEND files PLAIN)
    endif()
    flipbook_add_as_one_unit(${target} ${files})
    flipbook_configure(${target} LIBRARIES flipbook_test_main ${arg_LIBRARIES} PACKAGES ${arg_PACKAGES})
    if(FLIPBOOK_TEST_SINGLE_HEADER AND name IN_LIST core_folders)
        target_include_directories(${target} BEFORE PRIVATE "${PROJECT_BINARY_DIR}/single_include")
        add_dependencies(${target} flipbook_single_header)
    endif()
    if(arg_WINDOW)
        flipbook_add_window_test(${name} $<TARGET_FILE:${target}>)
    else()
        add_test(NAME ${name} COMMAND ${target})
    endif()
endfunction()

# flipbook_add_script_test(NAME SCRIPT [word...])
# A test in Python. Its label, `once`, says that it is the same in every build, whatever the compiler's flags.
# Many run a compiler, so it has a cost: CTest starts the costly tests first, and then no core ends up waiting for one.
function(flipbook_add_script_test name script)
    add_test(NAME ${name} COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/${script}" ${ARGN})
    set_tests_properties(${name} PROPERTIES LABELS once COST 50)
endfunction()

flipbook_add_subfolders()
