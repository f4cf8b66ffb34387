# The model of `flipbook edit`, which needs no window.
if(NOT TARGET flipbook_editing)
    return()
endif()

set(tool "${PROJECT_SOURCE_DIR}/examples/tool")
flipbook_add_tests(editing LIBRARIES flipbook_editing flipbook_support flipbook::loader PACKAGES nlohmann_json
                   SOURCES "${tool}/common/text.cpp" "${tool}/loading/source.cpp" "${tool}/editor/stage_shapes.cpp")
