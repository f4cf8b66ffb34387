// Includes tinygltf, and keeps it away from the disk. Versions 2.7.0 to 2.9.7 are supported.
#pragma once
#include <cstddef>
#include <string>
#include <type_traits>
#include <vector>

// The part of the header that holds tinygltf's code has no include guard, so it must not be included twice.
#ifndef TINY_GLTF_H_
#if !__has_include(<tiny_gltf.h>) && __has_include(<tiny_gltf_v3.h>)
#error "flipbook/gltf.hpp needs tinygltf 2.7 to 2.9 (tiny_gltf.h). Only version 3 was found, which has another API."
#endif
#include <tiny_gltf.h>
#endif

#include "../../core/base/result.hpp"

namespace flipbook::detail {

/// Gives tinygltf file callbacks that refuse everything. Its own callbacks would ignore `LoadOptions::root` and the
/// limits, so it must not be run if this fails.
///
/// It is a template because the versions differ: later ones have one more callback, and from 2.8.23 they reject a table
/// in which any callback is missing.
template <class Callbacks = tinygltf::FsCallbacks, class Library>
Result<void> deny_file_access(Library& library) {
    Callbacks table{};
    table.FileExists = [](const std::string&, void*) { return false; };
    table.ExpandFilePath = [](const std::string&, void*) { return std::string(); };
    table.ReadWholeFile = [](std::vector<unsigned char>*, std::string*, const std::string&, void*) { return false; };
    table.WriteWholeFile = [](std::string*, const std::string&, const std::vector<unsigned char>&, void*) {
        return false;
    };
    if constexpr (requires { table.GetFileSizeInBytes; }) {
        table.GetFileSizeInBytes = [](std::size_t*, std::string*, const std::string&, void*) { return false; };
    }

    if constexpr (std::is_void_v<decltype(library.SetFsCallbacks(table))>) {
        library.SetFsCallbacks(table);
    } else if (!library.SetFsCallbacks(table)) {
        return fail("expected tinygltf 2.7 to 2.9, found a version that rejects flipbook's file callbacks");
    }
    return {};
}

} // namespace flipbook::detail
