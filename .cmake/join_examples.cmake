# Part of FLIPBOOK_QUICK_BUILD. Most of an example's compile time goes to the renderer, the image decoder and the core,
# which are the same in each. Here they share one translation unit, in which each example has a namespace, and each
# program only calls its example's `main`. The other builds compile every example alone.

# flipbook_join_examples(NAME...)
# Each NAME is a folder of examples/ whose `main` takes argc and argv, and ends with a return statement.
function(flipbook_join_examples)
    set(folder "${PROJECT_BINARY_DIR}/joined_examples")
    add_library(flipbook_joined_examples STATIC "${folder}/all.cpp")
    flipbook_configure(flipbook_joined_examples LIBRARIES flipbook_support flipbook_model_painter
                       flipbook::loader flipbook::gltf_loader flipbook::stb)
    flipbook_use_precompiled_headers(flipbook_joined_examples)
    set_target_properties(flipbook_joined_examples PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

    set(shared "")
    set(examples "")
    foreach(name IN LISTS ARGN)
        # Headers from outside the example's folder are included first, so that they stay outside its namespace.
        file(GLOB files "${PROJECT_SOURCE_DIR}/examples/${name}/*.[ch]pp")
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
        foreach(file IN LISTS files)
            file(STRINGS "${file}" lines REGEX "^#include (<|\".*/)")
            list(APPEND shared ${lines})
        endforeach()
        get_target_property(unit flipbook_${name} SOURCES)
        string(APPEND examples "namespace example_${name} {\n#include \"${unit}\"\n}\n")

        file(CONFIGURE OUTPUT "${folder}/${name}.cpp" CONTENT "namespace example_${name} { int main(int, char**); }
int main(int argc, char** argv) { return example_${name}::main(argc, argv); }\n")
        set_target_properties(flipbook_${name} PROPERTIES SOURCES "${folder}/${name}.cpp" EXPORT_COMPILE_COMMANDS OFF
                                                          DISABLE_PRECOMPILE_HEADERS ON)
        target_link_libraries(flipbook_${name} PRIVATE flipbook_joined_examples)
    endforeach()
    list(JOIN shared "\n" shared)
    file(CONFIGURE OUTPUT "${folder}/all.cpp" CONTENT "${shared}\n${examples}" @ONLY)
endfunction()
