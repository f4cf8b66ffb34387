# The compiled loader beside the header-only import headers. ../guest has import.hpp and loader.hpp in both orders.
add_compile_definitions("FLIPBOOK_IMPORT_FIXTURES=\"${PROJECT_SOURCE_DIR}/tests/import/fixtures\"")
flipbook_add_tests(loader PLAIN LIBRARIES flipbook::loader)

# Each header also makes a program that links only its own target. The loader itself shows the same of import.hpp.
foreach(part IN ITEMS import_base import_json import_xml)
    add_library(flipbook_${part}_calls OBJECT EXCLUDE_FROM_ALL ${part}.cpp)
    flipbook_configure(flipbook_${part}_calls LIBRARIES flipbook::${part} flipbook::stb)

    add_executable(flipbook_${part}_alone EXCLUDE_FROM_ALL alone.cpp)
    flipbook_configure(flipbook_${part}_alone LIBRARIES flipbook_${part}_calls)
    target_compile_definitions(flipbook_${part}_alone PRIVATE FRAMES=frames_through_${part})
endforeach()

target_link_libraries(flipbook_loader_tests PRIVATE flipbook_import_base_calls)
set_target_properties(flipbook_import_base_alone PROPERTIES EXCLUDE_FROM_ALL OFF)
add_test(NAME loader.import_base_alone COMMAND flipbook_import_base_alone)

# The other two compile most of the loader again, so their test builds them.
add_custom_target(flipbook_json_and_xml_alone COMMAND flipbook_import_json_alone COMMAND flipbook_import_xml_alone)
add_test(NAME loader.json_and_xml_alone
         COMMAND "${CMAKE_COMMAND}" --build "${PROJECT_BINARY_DIR}" --target flipbook_json_and_xml_alone)
set_tests_properties(loader.json_and_xml_alone PROPERTIES LABELS "once;slow")

# These need the system to have the loader's libraries.
get_property(fetched GLOBAL PROPERTY FLIPBOOK_FETCHED)
list(FILTER fetched INCLUDE REGEX "^(glm|stb|nlohmann_json|pugixml)$")
if(NOT fetched AND NOT CMAKE_CROSSCOMPILING AND NOT MSVC)
    foreach(way IN ITEMS installed subproject pasted)
        flipbook_add_script_test(loader.${way} projects.py Projects.test_${way})
        set(environment "CXX=${CMAKE_CXX_COMPILER}" "CMAKE=${CMAKE_COMMAND}" "CMAKE_GENERATOR=${CMAKE_GENERATOR}")
        set_tests_properties(loader.${way} PROPERTIES LABELS "once;slow" ENVIRONMENT "${environment}")
    endforeach()
endif()
