// The code of the functions that gltf_loader.hpp declares. Include it in exactly one source file of a program.
// It needs tinygltf, nlohmann/json and stb_image. The CMake target `flipbook::gltf_loader` is this file, compiled.
#pragma once
#include <cstdint>
#include <filesystem>
#include <span>
#include <string_view>

#include "../gltf.hpp"
#include "../gltf_loader.hpp"

namespace flipbook::rig {

// Each template calls the inline function of the same name, because C++ prefers that to a template. The line after it
// puts the template's code in this object file.

template <int>
Result<Model> load_gltf(const std::filesystem::path& path, const LoadOptions& options) {
    return load_gltf(path, options);
}
template Result<Model> load_gltf<>(const std::filesystem::path&, const LoadOptions&);

template <int>
Result<Model> load_gltf_bytes(std::span<const std::uint8_t> bytes, std::string_view name, const Resolver& resolver,
                              const LoadOptions& options) {
    return load_gltf_bytes(bytes, name, resolver, options);
}
template Result<Model> load_gltf_bytes<>(std::span<const std::uint8_t>, std::string_view, const Resolver&,
                                         const LoadOptions&);

} // namespace flipbook::rig
