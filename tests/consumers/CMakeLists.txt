# Small projects that take flipbook in each of the ways that a user can. Each is built and run from scratch.
if(CMAKE_CROSSCOMPILING OR MSVC)
    message(STATUS "flipbook: the consumer projects need a native g++ or clang++, so they are skipped")
    return()
endif()

set(cases pasted_folder single_header parent_glm_with_namespace parent_glm_without_namespace fetched_glm)
get_property(fetched GLOBAL PROPERTY FLIPBOOK_FETCHED)
list(FILTER fetched INCLUDE REGEX "^(glm|stb|nlohmann_json|pugixml|tinygltf)$")
if(fetched)
    message(STATUS "flipbook: some consumer projects need the system to have ${fetched}, so they are skipped")
else()
    list(APPEND cases fetch_content subproject_parts installed unsupported_version)
endif()

foreach(case IN LISTS cases)
    flipbook_add_script_test(consumer.${case} consumers.py Consumers.test_${case})
    set(environment "CXX=${CMAKE_CXX_COMPILER}" "CMAKE=${CMAKE_COMMAND}" "CMAKE_GENERATOR=${CMAKE_GENERATOR}"
                    "GLM_INCLUDE_DIR=$<TARGET_PROPERTY:flipbook::package::glm,INTERFACE_INCLUDE_DIRECTORIES>")
    set_tests_properties(consumer.${case} PROPERTIES ENVIRONMENT "${environment}")
endforeach()

# Games that call flipbook_add_sprites. The slow ones compile a command of their own, and the others use this build's.
if(fetched OR NOT TARGET flipbook_tool)
    return()
endif()
foreach(case IN ITEMS follow_the_art embedded with_no_command cross_compiled)
    flipbook_add_script_test(consumer.sprites.${case} sprites.py Sprites.test_${case})
    set_tests_properties(consumer.sprites.${case} PROPERTIES SKIP_REGULAR_EXPRESSION "skipped=1"
                         ENVIRONMENT "${environment};FLIPBOOK_COMMAND=$<TARGET_FILE:flipbook_tool>")
endforeach()
set_property(TEST consumer.sprites.with_no_command consumer.sprites.cross_compiled APPEND PROPERTY LABELS slow)
