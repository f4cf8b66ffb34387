# How flipbook's own tests and examples are built. Nothing here reaches a project that only uses the library.
enable_language(C) # a fetched GLFW or giflib is C
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
option(FLIPBOOK_QUICK_BUILD "Build the tests and examples with precompiled headers and in fewer units" OFF)

# Gives the target the precompiled headers, if this build has them. That waits until the folder has set its flags.
function(flipbook_use_precompiled_headers target)
    if(TARGET flipbook_precompiled)
        cmake_language(EVAL CODE "cmake_language(DEFER CALL flipbook_reuse_precompiled ${target})")
    endif()
endfunction()

# flipbook_add_subfolders([EXCEPT name...])
# Adds each subfolder that has a CMakeLists.txt, so that a new folder needs no entry in a list.
function(flipbook_add_subfolders)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "EXCEPT")
    file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
    foreach(list IN LISTS lists)
        cmake_path(GET list PARENT_PATH folder)
        cmake_path(GET folder FILENAME name)
        if(NOT name IN_LIST arg_EXCEPT)
            add_subdirectory("${folder}")
        endif()
    endforeach()
endfunction()

# flipbook_configure(TARGET [LIBRARIES target...] [PACKAGES name...])
# Gives one of our targets the library, the warnings and FLIPBOOK_ART_DIR, the path of examples/art.
#   LIBRARIES  any targets. flipbook's opt-in parts, and flipbook::stb_write for stb_image_write, are made on demand.
#   PACKAGES   libraries that packages.cmake knows: benchmark cli11 giflib glfw imgui nlohmann_json pugixml ...
function(flipbook_configure target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LIBRARIES;PACKAGES")
    foreach(part IN LISTS FLIPBOOK_PARTS)
        if(flipbook::${part} IN_LIST arg_LIBRARIES)
            flipbook_require_part(${part})
        endif()
    endforeach()
    if(flipbook::stb_write IN_LIST arg_LIBRARIES AND NOT TARGET flipbook::stb_write)
        flipbook_compile_stb(flipbook_stb_write stb_image_write)
        add_library(flipbook::stb_write ALIAS flipbook_stb_write)
        if(NOT MSVC) # its JPEG writer shifts bits out of an int
            target_compile_options(flipbook_stb_write PRIVATE -fno-sanitize=shift)
        endif()
    endif()
    foreach(package IN LISTS arg_PACKAGES)
        flipbook_require_package(${package})
        list(APPEND arg_LIBRARIES flipbook::package::${package})
    endforeach()
    target_link_libraries(${target} PUBLIC flipbook::flipbook ${arg_LIBRARIES})
    target_compile_definitions(${target} PRIVATE "FLIPBOOK_ART_DIR=\"${PROJECT_SOURCE_DIR}/examples/art\"")

    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8 /bigobj $<$<BOOL:${FLIPBOOK_WARNINGS_AS_ERRORS}>:/WX>)
    else()
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wold-style-cast
                                                 $<$<BOOL:${FLIPBOOK_WARNINGS_AS_ERRORS}>:-Werror>)
    endif()
endfunction()

# Optimises the targets if nobody has said whether to, by a build type or by a flag. Their asserts stay on.
function(flipbook_optimise_by_default)
    get_property(multi_config GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
    if(CMAKE_BUILD_TYPE OR multi_config OR MSVC OR FLIPBOOK_QUICK_BUILD OR CMAKE_CXX_FLAGS MATCHES "(^| )-O")
        return()
    endif()
    foreach(target IN LISTS ARGN)
        if(TARGET ${target})
            target_compile_options(${target} PRIVATE -O2)
        endif()
    endforeach()
endfunction()

# flipbook_add_as_one_unit(TARGET [PLAIN] FILE...)
# Adds the files to the target as one translation unit: headers, not our code, are most of the cost of each.
#   PLAIN  it uses nothing that is precompiled
function(flipbook_add_as_one_unit target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "PLAIN" "" "")
    set(text "")
    foreach(file IN LISTS arg_UNPARSED_ARGUMENTS)
        cmake_path(ABSOLUTE_PATH file NORMALIZE)
        string(APPEND text "#include \"${file}\" // NOLINT(bugprone-suspicious-include)\n")
    endforeach()
    file(CONFIGURE OUTPUT ${target}.cpp CONTENT "${text}" @ONLY)
    target_sources(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp")
    if(NOT arg_PLAIN)
        flipbook_use_precompiled_headers(${target})
    endif()
endfunction()

# Registers a CTest test that needs a display. It gets a virtual one where Xvfb is installed, and is disabled if not.
function(flipbook_add_window_test name)
    find_program(FLIPBOOK_XVFB_RUN xvfb-run)
    # Without -noreset the server restarts whenever its last client goes, and drops one that connects just then.
    add_test(NAME ${name} COMMAND "${FLIPBOOK_XVFB_RUN}" -a -s "-noreset -screen 0 1280x1024x24" ${ARGN})
    # Two xvfb-runs may pick the same number. So these tests run one at a time, and their cost has them start first.
    set_tests_properties(${name} PROPERTIES RESOURCE_LOCK display COST 200)
    if(NOT FLIPBOOK_XVFB_RUN)
        set_tests_properties(${name} PROPERTIES DISABLED ON)
    endif()
endfunction()

if(FLIPBOOK_QUICK_BUILD)
    include("${CMAKE_CURRENT_LIST_DIR}/quick_build.cmake")
endif()
