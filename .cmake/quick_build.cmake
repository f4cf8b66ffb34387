# FLIPBOOK_QUICK_BUILD, which tests/run turns on. Headers, not our own code, are most of the cost of each test and
# example, so they are compiled once. That can hide a missing include, which the other builds of .ci/run still find.
include(CheckCompilerFlag)
include(CheckLinkerFlag)

foreach(linker IN ITEMS mold lld gold)
    check_linker_flag(CXX -fuse-ld=${linker} FLIPBOOK_HAS_LINKER_${linker})
    if(FLIPBOOK_HAS_LINKER_${linker})
        string(APPEND CMAKE_EXE_LINKER_FLAGS " -fuse-ld=${linker}")
        break()
    endif()
endforeach()

set(CMAKE_PCH_WARN_INVALID OFF) # where a library adds flags, g++ reads the headers as text
set(source "${PROJECT_BINARY_DIR}/precompiled.cpp")
file(CONFIGURE OUTPUT "${source}" CONTENT "")
add_library(flipbook_precompiled STATIC "${source}")
flipbook_configure(flipbook_precompiled) # g++ ignores a header that was compiled without the same -Wpedantic
target_precompile_headers(flipbook_precompiled PRIVATE
    <algorithm> <array> <chrono> <cmath> <filesystem> <fstream> <functional> <map> <memory> <numeric> <optional>
    <set> <span> <sstream> <string> <unordered_map> <vector> <glm/common.hpp> <glm/mat4x4.hpp> <glm/vec2.hpp>)

check_compiler_flag(CXX -fpch-codegen FLIPBOOK_CAN_PRECOMPILE_CODE)
check_linker_flag(CXX LINKER:--gc-sections FLIPBOOK_CAN_DROP_UNUSED_CODE)
if(FLIPBOOK_CAN_PRECOMPILE_CODE AND FLIPBOOK_CAN_DROP_UNUSED_CODE)
    # clang can also put the machine code of a header's functions and templates in a library. A file that uses them
    # then compiles in a third of the time, so flipbook's own headers are precompiled too.
    flipbook_require_part(stb)
    target_link_libraries(flipbook_precompiled PUBLIC flipbook::stb)
    target_precompile_headers(flipbook_precompiled PRIVATE "${PROJECT_SOURCE_DIR}/tests/support/precompiled.hpp")
    target_compile_options(flipbook_precompiled PRIVATE -fpch-codegen)
    set_source_files_properties("${source}" PROPERTIES COMPILE_OPTIONS "-Xclang;-building-pch-with-obj")
    # That library has inline functions of libstdc++ which nothing calls, and which call others that it does not export.
    target_link_options(flipbook_precompiled INTERFACE LINKER:--gc-sections)
endif()

check_compiler_flag(CXX -ffold-simple-inlines FLIPBOOK_CAN_FOLD_INLINES) # no function for each std::move
if(FLIPBOOK_CAN_FOLD_INLINES)
    string(APPEND CMAKE_CXX_FLAGS " -ffold-simple-inlines")
endif()

# A target with settings of its own gets nothing precompiled. With FLIPBOOK_NO_SIMD, it would still test the SIMD code.
function(flipbook_reuse_precompiled target)
    get_target_property(options ${target} COMPILE_OPTIONS)
    get_target_property(definitions ${target} COMPILE_DEFINITIONS)
    if(NOT "${options};${definitions}" MATCHES "(^|;)-[fmO]|FLIPBOOK_(NO_|ASSERT)|GLM_FORCE_|NDEBUG")
        target_precompile_headers(${target} REUSE_FROM flipbook_precompiled)
        target_link_libraries(${target} PRIVATE flipbook_precompiled)
    endif()
endfunction()

foreach(part IN ITEMS loader gltf_loader)
    flipbook_require_part(${part})
    set_target_properties(flipbook_${part} PROPERTIES POSITION_INDEPENDENT_CODE OFF CXX_EXTENSIONS OFF) # as the header
    flipbook_use_precompiled_headers(flipbook_${part})
endforeach()
