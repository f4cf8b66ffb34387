# flipbook_add_sprites, which builds a folder of art along with a game. This file is installed.
include_guard(GLOBAL)

# flipbook_add_sprites(TARGET DIR [NAME name] [NAMESPACE name] [DESTINATION folder] [EMBED] [OPTIONS word...])
# Runs `flipbook build DIR` before TARGET is compiled, and again whenever the art changes. TARGET can then include
# "NAME.hpp", and is linked to flipbook::flipbook.
#   NAME         of the files: NAME.flipbook, NAME-0.png, ... It is "sprites" by default
#   NAMESPACE    of the constants; by default it is made from NAME
#   DESTINATION  the folder for the files; by default TARGET's RUNTIME_OUTPUT_DIRECTORY, or the current binary folder
#   EMBED        also compiles the bundle and the pixels into TARGET
#   OPTIONS      further words for the command, such as --trim
function(flipbook_add_sprites target art)
    cmake_parse_arguments(PARSE_ARGV 2 arg "EMBED" "NAME;NAMESPACE;DESTINATION" "OPTIONS")
    cmake_path(ABSOLUTE_PATH art NORMALIZE)
    list(REMOVE_ITEM arg_KEYWORDS_MISSING_VALUES OPTIONS) # they may come from a variable that is empty
    if(DEFINED arg_UNPARSED_ARGUMENTS OR arg_KEYWORDS_MISSING_VALUES)
        message(FATAL_ERROR "flipbook_add_sprites: expected EMBED, or NAME, NAMESPACE, DESTINATION or OPTIONS and a "
                            "value, found \"${arg_UNPARSED_ARGUMENTS}${arg_KEYWORDS_MISSING_VALUES}\"")
    elseif(NOT TARGET ${target})
        message(FATAL_ERROR "flipbook_add_sprites: expected a target, found \"${target}\"")
    elseif(NOT EXISTS "${art}")
        message(FATAL_ERROR "flipbook_add_sprites: expected a folder of art, found nothing at \"${art}\"")
    elseif(NOT DEFINED arg_NAME)
        set(arg_NAME sprites)
    elseif(NOT arg_NAME MATCHES "^[A-Za-z0-9_-]+$")
        message(FATAL_ERROR "flipbook_add_sprites: expected a NAME of letters, digits, _ and -, found \"${arg_NAME}\"")
    endif()
    if(NOT DEFINED arg_DESTINATION)
        get_property(arg_DESTINATION TARGET ${target} PROPERTY RUNTIME_OUTPUT_DIRECTORY)
        string(GENEX_STRIP "${arg_DESTINATION}" arg_DESTINATION)
    endif()
    cmake_path(ABSOLUTE_PATH arg_DESTINATION BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    cmake_path(APPEND arg_DESTINATION ${arg_NAME} OUTPUT_VARIABLE out)
    cmake_path(NORMAL_PATH out)

    set(words "${art}" --out "${out}" ${arg_OPTIONS})
    set(sources "${out}.hpp")
    if(DEFINED arg_NAMESPACE)
        list(APPEND words --namespace "${arg_NAMESPACE}")
    endif()
    if(arg_EMBED)
        list(APPEND words --embed)
        list(APPEND sources "${out}.cpp")
    endif()

    # Targets that ask for the same files share one step.
    get_property(step GLOBAL PROPERTY "FLIPBOOK_SPRITES_AT ${out}")
    if(NOT step)
        set(step ${target}_${arg_NAME}_flipbook)
        flipbook_add_sprites_step(${step} "${out}" "${words}" "${sources}")
    endif()
    get_property(earlier_words TARGET ${step} PROPERTY FLIPBOOK_WORDS)
    if(NOT earlier_words STREQUAL words)
        message(FATAL_ERROR "flipbook_add_sprites: another call already writes ${out}.flipbook, from other art or with "
                            "other options; give one of them its own NAME or DESTINATION")
    endif()

    # The header is reached through one that only includes it, so that DESTINATION's other files cannot be included.
    set(include_folder "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${step}.include")
    file(CONFIGURE OUTPUT "${include_folder}/${arg_NAME}.hpp" CONTENT "#include \"@out@.hpp\"\n" @ONLY)
    target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${include_folder}>")
    set_source_files_properties(${sources} TARGET_DIRECTORY ${target} PROPERTIES GENERATED ON)
    target_sources(${target} PRIVATE ${sources})
    add_dependencies(${target} ${step})
    # target_link_libraries would fail for a target that uses its form with no keywords.
    set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES flipbook::flipbook)
    set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES flipbook::flipbook)
endfunction()

# Defines the target `step`, which runs `flipbook build WORDS`.
function(flipbook_add_sprites_step step out words sources)
    flipbook_choose_command(command)
    # The command is called on every build, and its stamp says whether there is work. A new command makes that void.
    set(stamp "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${step}.stamp")
    add_custom_command(OUTPUT "${stamp}.command" DEPENDS "${command}" VERBATIM
                       COMMAND "${CMAKE_COMMAND}" -E rm -f "${stamp}"
                       COMMAND "${CMAKE_COMMAND}" -E touch "${stamp}.command" COMMENT "Noting the flipbook command")
    add_custom_target(${step} COMMAND "${command}" build ${words} --stamp "${stamp}"
                      DEPENDS "${stamp}.command" BYPRODUCTS ${sources} "${out}.flipbook"
                      COMMENT "Checking the art of ${step}" VERBATIM USES_TERMINAL)
    get_property(host_command GLOBAL PROPERTY FLIPBOOK_HOST_COMMAND)
    if(command STREQUAL host_command)
        add_dependencies(${step} flipbook_host_command)
    endif()
    set_property(TARGET ${step} PROPERTY FLIPBOOK_WORDS "${words}")
    set_property(GLOBAL PROPERTY "FLIPBOOK_SPRITES_AT ${out}" ${step})
endfunction()

# Sets `result` to the path or the target of a flipbook command that runs on this machine.
function(flipbook_choose_command result)
    set(FLIPBOOK_COMMAND "" CACHE FILEPATH "The flipbook command that builds sprites; if empty, one is found or compiled")
    get_property(installed GLOBAL PROPERTY FLIPBOOK_INSTALLED_COMMAND)
    if(FLIPBOOK_COMMAND)
        flipbook_command_works("${FLIPBOOK_COMMAND}" works)
        if(NOT works)
            get_property(version GLOBAL PROPERTY FLIPBOOK_VERSION)
            message(FATAL_ERROR "FLIPBOOK_COMMAND: expected the command of flipbook ${version}, built for this "
                                "machine, found \"${FLIPBOOK_COMMAND}\"")
        endif()
        set(${result} "${FLIPBOOK_COMMAND}" PARENT_SCOPE)
        return()
    endif()
    if(TARGET flipbook_tool AND NOT CMAKE_CROSSCOMPILING)
        set(${result} flipbook_tool PARENT_SCOPE)
        return()
    endif()
    flipbook_command_works("${installed}" works)
    if(works)
        set(${result} "${installed}" PARENT_SCOPE)
        return()
    endif()
    if(NOT TARGET flipbook_host_command)
        flipbook_add_host_command()
    endif()
    get_property(host_command GLOBAL PROPERTY FLIPBOOK_HOST_COMMAND)
    set(${result} "${host_command}" PARENT_SCOPE)
endfunction()

# Sets `result` to whether a program runs here, and is of the same release as the library that will read its bundles.
function(flipbook_command_works program result)
    set(${result} FALSE PARENT_SCOPE)
    if(EXISTS "${program}")
        execute_process(COMMAND "${program}" --version OUTPUT_VARIABLE said OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
        get_property(version GLOBAL PROPERTY FLIPBOOK_VERSION)
        if(said STREQUAL "flipbook ${version}")
            set(${result} TRUE PARENT_SCOPE)
        endif()
    endif()
endfunction()

# Defines flipbook_host_command, which compiles the command with only `build`. That is a CMake project of its own, so
# that it is optimised in a debug build, and untouched by the game's flags and cross compiler.
function(flipbook_add_host_command)
    set(FLIPBOOK_HOST_OPTIONS "" CACHE STRING "CMake options for the command that builds sprites, such as its compiler")
    get_property(sources GLOBAL PROPERTY FLIPBOOK_COMMAND_SOURCES)
    get_property(include GLOBAL PROPERTY FLIPBOOK_INCLUDE_DIR)
    set(binary "${CMAKE_BINARY_DIR}/flipbook_host_command.dir")
    set(program "${binary}/bin/flipbook")
    if(CMAKE_HOST_WIN32)
        string(APPEND program .exe)
    endif()

    set(environment --unset=CXXFLAGS --unset=LDFLAGS)
    set(settings CMAKE_MAKE_PROGRAM FETCHCONTENT_FULLY_DISCONNECTED)
    foreach(package IN ITEMS GLM STB NLOHMANN_JSON PUGIXML CLI11)
        list(APPEND settings FETCHCONTENT_SOURCE_DIR_FLIPBOOK_${package})
    endforeach()
    if(CMAKE_CROSSCOMPILING)
        list(APPEND environment --unset=CC --unset=CXX --unset=CMAKE_TOOLCHAIN_FILE --unset=CMAKE_PREFIX_PATH)
    else()
        list(APPEND settings CMAKE_CXX_COMPILER CMAKE_PREFIX_PATH CMAKE_TOOLCHAIN_FILE)
    endif()
    set(FLIPBOOK_INCLUDE_DIR "${include}")
    set(FLIPBOOK_CMAKE_DIR "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
    set(CMAKE_BUILD_TYPE MinSizeRel) # it compiles sooner than Release
    set(cache "")
    foreach(name IN LISTS settings ITEMS FLIPBOOK_INCLUDE_DIR FLIPBOOK_CMAKE_DIR CMAKE_BUILD_TYPE)
        if(${name})
            string(APPEND cache "set(${name} [==[${${name}}]==] CACHE STRING \"\" FORCE)\n")
        endif()
    endforeach()
    file(CONFIGURE OUTPUT "${binary}/settings.cmake" CONTENT "@cache@# @FLIPBOOK_HOST_OPTIONS@\n" @ONLY)

    file(GLOB_RECURSE files "${sources}/tool/*" "${include}/flipbook/*")
    set(cmake "${CMAKE_COMMAND}" -E env ${environment} --unset=MAKEFLAGS "${CMAKE_COMMAND}")
    cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
    add_custom_command(OUTPUT "${binary}/built.stamp" BYPRODUCTS "${program}" DEPENDS ${files} "${binary}/settings.cmake"
                       COMMAND ${cmake} -S "${sources}/tool/build_only" -B "${binary}" -G "${CMAKE_GENERATOR}"
                               -C "${binary}/settings.cmake" ${FLIPBOOK_HOST_OPTIONS}
                       COMMAND ${cmake} --build "${binary}" --config MinSizeRel --parallel ${cores}
                       COMMAND "${CMAKE_COMMAND}" -E touch "${binary}/built.stamp"
                       COMMENT "Compiling the flipbook command, to build sprites" VERBATIM USES_TERMINAL)
    add_custom_target(flipbook_host_command DEPENDS "${binary}/built.stamp")
    set_property(GLOBAL PROPERTY FLIPBOOK_HOST_COMMAND "${program}")
endfunction()

# Says where this copy of flipbook keeps its headers, the command's sources and, if it is installed, the command.
# Relative paths start from this file's folder.
function(flipbook_set_locations version include sources command)
    foreach(path IN ITEMS include sources command)
        cmake_path(ABSOLUTE_PATH ${path} BASE_DIRECTORY "${CMAKE_CURRENT_FUNCTION_LIST_DIR}" NORMALIZE)
    endforeach()
    set_property(GLOBAL PROPERTY FLIPBOOK_VERSION "${version}")
    set_property(GLOBAL PROPERTY FLIPBOOK_INCLUDE_DIR "${include}")
    set_property(GLOBAL PROPERTY FLIPBOOK_COMMAND_SOURCES "${sources}")
    if(NOT IS_DIRECTORY "${command}")
        set_property(GLOBAL PROPERTY FLIPBOOK_INSTALLED_COMMAND "${command}")
    endif()
endfunction()

# Installs this file, a locations.cmake that calls flipbook_set_locations, and what flipbook_add_host_command needs.
function(flipbook_install_add_sprites package_dir)
    set(sources "${CMAKE_INSTALL_DATADIR}/flipbook/command")
    install(FILES .cmake/add_sprites.cmake .cmake/fetch.cmake "${PROJECT_BINARY_DIR}/locations.cmake"
            DESTINATION "${package_dir}")
    install(DIRECTORY examples/tool examples/support DESTINATION "${sources}")

    set(include "${CMAKE_INSTALL_INCLUDEDIR}")
    set(command "${CMAKE_INSTALL_BINDIR}/flipbook${CMAKE_EXECUTABLE_SUFFIX}")
    cmake_path(ABSOLUTE_PATH package_dir BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}")
    foreach(path IN ITEMS include sources command)
        cmake_path(ABSOLUTE_PATH ${path} BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}")
        cmake_path(RELATIVE_PATH ${path} BASE_DIRECTORY "${package_dir}")
    endforeach()
    file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/locations.cmake" @ONLY
         CONTENT "flipbook_set_locations(@PROJECT_VERSION@ \"@include@\" \"@sources@\" \"@command@\")\n")
endfunction()
