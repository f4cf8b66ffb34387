flipbook_add_tests(import FOLDERS aseprite io formats cutting folder project ../asset
                   LIBRARIES flipbook::loader flipbook::stb flipbook::stb_write PACKAGES nlohmann_json)
target_compile_definitions(flipbook_import_tests PRIVATE "FLIPBOOK_IMPORT_FIXTURES=\"${CMAKE_CURRENT_SOURCE_DIR}/fixtures\"")

# The German locale writes 0,5. Where it can be compiled, the tests get a copy of their own.
find_program(FLIPBOOK_LOCALEDEF localedef)
if(FLIPBOOK_LOCALEDEF AND EXISTS /usr/share/i18n/locales/de_DE AND NOT CMAKE_CROSSCOMPILING)
    set(locales "${CMAKE_CURRENT_BINARY_DIR}/locales")
    add_custom_command(OUTPUT "${locales}/de_DE.UTF-8/LC_NUMERIC" VERBATIM
        COMMAND "${CMAKE_COMMAND}" -E make_directory "${locales}"
        COMMAND "${FLIPBOOK_LOCALEDEF}" -i de_DE -f UTF-8 "${locales}/de_DE.UTF-8")
    target_sources(flipbook_import_tests PRIVATE "${locales}/de_DE.UTF-8/LC_NUMERIC")
    target_compile_definitions(flipbook_import_tests PRIVATE "FLIPBOOK_LOCALES=\"${locales}\"")
endif()

flipbook_add_script_test(import.dependencies dependencies.py "${PROJECT_SOURCE_DIR}/include/flipbook")
flipbook_add_script_test(import.schema schema.py)
set_tests_properties(import.schema PROPERTIES SKIP_RETURN_CODE 77)
flipbook_add_subfolders()
