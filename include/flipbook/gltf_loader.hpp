// Declares the functions that load rigged models, and leaves out their code. It is to gltf.hpp what loader.hpp is to
// import.hpp.
//
// Link the CMake target `flipbook::gltf_loader`, or include <flipbook/loader/gltf_source.hpp> in one source file. Only
// that file needs tinygltf, nlohmann/json and stb_image.
#pragma once
#include <cstdint>
#include <filesystem>
#include <span>
#include <string_view>

#include "asset/type_layout.hpp"
#include "import/gltf/model.hpp"
#include "import/io/load_options.hpp"
#include "rig.hpp"

namespace flipbook::rig {

/// Loads a glTF 2.0 file, text or binary.
template <int = flipbook::detail::type_layout>
Result<Model> load_gltf(const std::filesystem::path& path, const LoadOptions& options = {});

/// Loads a glTF 2.0 file from memory. The other files that it names come from `resolver`.
template <int = flipbook::detail::type_layout>
Result<Model> load_gltf_bytes(std::span<const std::uint8_t> bytes, std::string_view name, const Resolver& resolver = {},
                              const LoadOptions& options = {});

} // namespace flipbook::rig
