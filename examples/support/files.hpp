// Writing files so that nobody ever sees half of one.
#pragma once
#include <flipbook/core/base/result.hpp>
#include <flipbook/image/image.hpp>

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace support {

/// A path as UTF-8 text, for a message.
[[nodiscard]] std::string text_of(const std::filesystem::path& path);

/// Writes a temporary file beside `path` and renames it. After an error, whatever was at `path` is still there.
flipbook::Result<void> write_file(const std::filesystem::path& path, std::string_view bytes);

struct FileContents {
    std::filesystem::path path{};
    std::string_view bytes{};
};

/// The same for files that belong together: none is renamed until all have been written.
flipbook::Result<void> write_files(const std::vector<FileContents>& files);

/// The bytes of an 8-bit RGBA PNG file.
flipbook::Result<std::string> encode_png(const flipbook::Image& image);

flipbook::Result<void> write_png(const std::filesystem::path& path, const flipbook::Image& image);

/// Each pixel as a square of `scale` by `scale`.
[[nodiscard]] flipbook::Image enlarged(const flipbook::Image& image, int scale);

} // namespace support
