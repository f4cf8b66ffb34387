// From the name of a file inside another file to the paths at which it may be.
#pragma once
#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../../asset/names.hpp"
#include "../../files/file.hpp"

namespace flipbook::detail {

/// A path as messages show it.
[[nodiscard]] inline std::string printable_path(const std::filesystem::path& path) {
    return printable(utf8_of(path));
}

/// Tells whether a file's name is that of an Aseprite file.
[[nodiscard]] inline bool has_aseprite_extension(std::string_view name) {
    const std::string lower = normalised(name);
    return lower.ends_with(".aseprite") || lower.ends_with(".ase");
}

/// The paths to try for a `name` that the file `from` holds, the most likely first.
/// Exporters write paths that were right on another machine or from another folder. So for `a/b/c.png`, the endings
/// `c.png` and `b/c.png` are also tried beside `from`.
[[nodiscard]] inline std::vector<std::filesystem::path> candidate_paths(const std::filesystem::path& from,
                                                                        std::string name) {
    std::vector<std::filesystem::path> paths;
    if (name.empty() || name.size() > 4096 || name.find('\0') != std::string::npos) return paths;
    std::replace(name.begin(), name.end(), '\\', '/');
    const auto add = [&](std::string_view ending) {
        std::filesystem::path path = (from.parent_path() / path_from_utf8(ending)).lexically_normal();
        const bool is_guess = ending.size() < name.size();
        if (is_guess && path == from.lexically_normal()) return; // a file does not mean itself
        if (std::find(paths.begin(), paths.end(), path) == paths.end()) paths.push_back(std::move(path));
    };
    const bool absolute = name[0] == '/' || (name.size() > 1 && name[1] == ':') || name.starts_with("file:");
    if (!absolute) add(name);
    for (std::size_t start = name.size(); start > 0 && paths.size() < 8; --start)
        if (name[start - 1] == '/' && start < name.size() && name[start] != '/') add(name.substr(start));
    // Two slashes would make Windows call another machine.
    if (absolute && !name.starts_with("//") && path_from_utf8(name).is_absolute()) add(name);
    return paths;
}

} // namespace flipbook::detail
