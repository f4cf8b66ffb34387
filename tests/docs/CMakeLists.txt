# Compiles every C++ block of the README and the manual, and runs those that are whole programs.
file(GLOB pages CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/README.md")
file(GLOB manual CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/*.md")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS snippets.py ${pages} ${manual})
execute_process(
    COMMAND "${Python3_EXECUTABLE}" snippets.py "${PROJECT_SOURCE_DIR}" "${CMAKE_CURRENT_BINARY_DIR}"
            ${pages} ${manual}
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    OUTPUT_VARIABLE written OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
string(REPLACE "\n" ";" written "${written}")

# Programs run beside a copy of the art, so that they can load it by name and write what they like.
add_test(NAME docs.art COMMAND "${CMAKE_COMMAND}" -E copy_directory "${PROJECT_SOURCE_DIR}/examples/art" .)
set_tests_properties(docs.art PROPERTIES FIXTURES_SETUP docs_art)

set(CMAKE_EXPORT_COMPILE_COMMANDS OFF) # snippets name things to show them, which a linter would call unused
add_custom_target(flipbook_docs_tests)
foreach(entry IN LISTS written)
    string(REGEX MATCH "^(.*):(.*)\\.cpp$" entry "${entry}")
    set(kind ${CMAKE_MATCH_1})
    set(name ${CMAKE_MATCH_2})
    set(target flipbook_docs_${name})
    if(kind STREQUAL "compile")
        add_library(${target} OBJECT "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
    else()
        add_executable(${target} "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
    endif()
    if(kind STREQUAL "run")
        add_test(NAME docs.${name} COMMAND ${target})
        set_tests_properties(docs.${name} PROPERTIES FIXTURES_REQUIRED docs_art TIMEOUT 30)
    endif()
    flipbook_configure(${target} LIBRARIES flipbook_all_headers flipbook::loader flipbook::gltf_loader flipbook::stb
                       PACKAGES glfw)
    target_include_directories(${target} PRIVATE ..)
    flipbook_use_precompiled_headers(${target})
    add_dependencies(flipbook_docs_tests ${target})
endforeach()

if(MSVC)
    target_compile_options(flipbook_docs_snippets PRIVATE /wd4100 /wd4101 /wd4189 /wd4456 /wd4459 /wd4702)
else()
    target_compile_options(flipbook_docs_snippets PRIVATE -Wno-unused -Wno-unused-parameter -Wno-shadow)
endif()
