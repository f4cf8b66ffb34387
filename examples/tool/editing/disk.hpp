// Reads files, and tells when they change.
#pragma once
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <optional>
#include <sstream>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#include "../common/text.hpp"

namespace tool::editing {

/// Returns a file's bytes, or nothing if there is no such file. Throws `Failure` if it is there but cannot be read.
[[nodiscard]] inline std::optional<std::string> bytes_on_disk(const std::filesystem::path& path) {
    if (std::error_code missing; !std::filesystem::is_regular_file(path, missing)) return std::nullopt;
    const std::ifstream file(path, std::ios::binary);
    if (!file) throw Failure(text(path, ": cannot read it"));
    std::ostringstream bytes;
    bytes << file.rdbuf();
    return bytes.str();
}

/// Remembers the times and sizes of some files.
class FileStamps {
public:
    FileStamps() = default;
    explicit FileStamps(std::vector<std::filesystem::path> files) : files_(std::move(files)), stamps_(stamps()) {}

    [[nodiscard]] bool have_changed() const { return stamps() != stamps_; }

private:
    using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

    [[nodiscard]] std::vector<Stamp> stamps() const {
        std::vector<Stamp> all;
        std::error_code missing; // both calls then give a value that no file has
        for (const std::filesystem::path& file : files_)
            all.emplace_back(std::filesystem::last_write_time(file, missing),
                             std::filesystem::file_size(file, missing));
        return all;
    }

    std::vector<std::filesystem::path> files_;
    std::vector<Stamp> stamps_;
};

} // namespace tool::editing
