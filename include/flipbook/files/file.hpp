// Reads whole files, and converts their paths to and from UTF-8.
#pragma once
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "../core/base/result.hpp"
#include "encoding.hpp"

namespace flipbook::detail {

/// Makes a path from a UTF-8 name. On Windows, `path`'s own constructor would read the name in the system's code page.
[[nodiscard]] inline std::filesystem::path path_from_utf8(std::string_view name) {
#ifdef _WIN32
    const std::string valid = as_utf8(name); // `path` throws if it cannot convert a name to UTF-16
    return {std::u8string(valid.begin(), valid.end())};
#else
    return {std::string(name)};
#endif
}

/// Returns a path as UTF-8 text, with forward slashes on every system.
[[nodiscard]] inline std::string utf8_of(const std::filesystem::path& path) {
#ifdef _WIN32
    // A Windows name may hold half of a surrogate pair. `path`'s own conversion would throw, and ours replaces it.
    const std::wstring& wide = path.native();
    std::string name = utf8_from_wide({reinterpret_cast<const std::uint8_t*>(wide.data()), wide.size() * 2}, 2, false);
    for (char& letter : name) letter = letter == '\\' ? '/' : letter;
    return name;
#else
    return path.generic_string();
#endif
}

/// Reads all of a regular file of at most `max_bytes`. An error message starts with the path.
inline Result<std::vector<std::uint8_t>> read_file(const std::filesystem::path& path, std::int64_t max_bytes) {
    const auto refuse = [&](const auto&... parts) { return fail(utf8_of(path), ": expected ", parts...); };
    std::error_code problem;
    const std::filesystem::file_type type = std::filesystem::status(path, problem).type();
    if (type == std::filesystem::file_type::not_found) return refuse("a file, found nothing of that name");
    if (type == std::filesystem::file_type::directory) return refuse("a file, found a folder");
    if (problem) return refuse("a readable file, found: ", problem.message());
    if (type != std::filesystem::file_type::regular) return refuse("a file, found a device, pipe or socket");

    std::ifstream file(path, std::ios::binary | std::ios::ate);
    const std::streamoff size = file.tellg();
    if (size < 0) return refuse("a readable file, found one that cannot be opened");
    if (size > max_bytes) return refuse("at most ", max_bytes, " bytes (max_bytes), found ", size);
    std::vector<std::uint8_t> bytes(static_cast<std::size_t>(size));
    if (!file.seekg(0).read(reinterpret_cast<char*>(bytes.data()), static_cast<std::streamsize>(size)))
        return refuse(size, " bytes, found only ", file.gcount());
    return bytes;
}

} // namespace flipbook::detail
