// Loading any sprite file with one call. It needs stb, nlohmann/json and pugixml.
#pragma once
#include <cstdint>
#include <filesystem>
#include <span>
#include <string_view>
#include <vector>

#include "import_base.hpp"
#include "import_json.hpp"
#include "import_xml.hpp"

namespace flipbook {

namespace formats {

/// Lists every built-in format, in the order in which they are tried. To add your own, insert it at the front.
[[nodiscard]] inline std::vector<Format> all() {
    return {
        aseprite, gif, folder, image, json, xml, libgdx,
    };
}

} // namespace formats

/// Reads a sprite file of any format, which is recognised by its content, and the images that it names.
inline Result<Asset> load(const std::filesystem::path& path, const LoadOptions& options = {}) {
    return load(path, options, formats::all());
}

/// Reads a sprite file of any format from memory. `name` is the file's own path, from which the paths given to
/// `resolver` start.
inline Result<Asset> load_bytes(std::span<const std::uint8_t> bytes, std::string_view name,
                                const Resolver& resolver = {}, const LoadOptions& options = {}) {
    return load_bytes(bytes, name, resolver, options, formats::all());
}

/// Loads a file of any format, and watches it and every file that it names.
inline Result<AssetWatcher> watch(const std::filesystem::path& path, const LoadOptions& options = {}) {
    return watch(path, options, formats::all());
}

// import/project/project_functions.hpp declares the next two.

template <int>
Result<Project> open_project(const std::filesystem::path& path, const ProjectOptions& options) {
    return open_project(path, options, formats::all());
}

template <int>
Result<std::vector<Finding>> lint_files(const std::vector<std::filesystem::path>& paths, const LintOptions& options,
                                        const ProjectOptions& opening) {
    return lint_files(paths, options, opening, formats::all());
}

} // namespace flipbook
