# The opt-in targets: flipbook::image, flipbook::stb, flipbook::import and its pieces, and flipbook::gltf.
# This file is installed, so they are the same in a subproject and after find_package.

set(FLIPBOOK_PARTS image stb import_base import_json import_xml import gltf)

function(flipbook_packages_of part result)
    set(image stb)
    set(stb stb)
    set(import_base stb)
    set(import_json stb nlohmann_json)
    set(import_xml stb pugixml)
    set(import stb nlohmann_json pugixml)
    set(gltf stb nlohmann_json tinygltf)
    set(${result} ${${part}} PARENT_SCOPE)
endfunction()

# A static library with the code of the named stb headers. Each is an object file of its own, so the linker takes
# only those that the program lacks.
function(flipbook_compile_stb target)
    flipbook_require_package(stb)
    add_library(${target} STATIC EXCLUDE_FROM_ALL)
    foreach(header IN LISTS ARGN)
        string(TOUPPER ${header} upper)
        set(file "${CMAKE_CURRENT_BINARY_DIR}/${target}/${header}.cpp")
        file(CONFIGURE OUTPUT "${file}" CONTENT "#define ${upper}_IMPLEMENTATION\n#include <${header}.h>\n")
        target_sources(${target} PRIVATE "${file}")
    endforeach()
    target_link_libraries(${target} PUBLIC flipbook::package::stb)
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON EXPORT_COMPILE_COMMANDS OFF)
endfunction()

# Defines flipbook::PART, and resolves the packages that it needs and no others.
function(flipbook_require_part part)
    if(TARGET flipbook::${part})
        return()
    endif()
    add_library(flipbook::${part} INTERFACE IMPORTED GLOBAL)
    if(part STREQUAL "stb")
        flipbook_compile_stb(flipbook_stb stb_image stb_rect_pack)
        target_link_libraries(flipbook::stb INTERFACE flipbook_stb)
        return()
    endif()
    target_link_libraries(flipbook::${part} INTERFACE flipbook::flipbook)
    flipbook_packages_of(${part} packages)
    foreach(package IN LISTS packages)
        flipbook_require_package(${package})
        target_link_libraries(flipbook::${part} INTERFACE flipbook::package::${package})
    endforeach()
endfunction()
