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
