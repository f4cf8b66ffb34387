// Writes files so that nobody ever sees half of one.
#pragma once
#include <flipbook/image.hpp>

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace support {

/// Returns a path as UTF-8 text, for a message.
[[nodiscard]] std::string text_of(const std::filesystem::path& path);

/// Gives an error if something is at `path` that must not be replaced: a read-only file, a folder or a device.
flipbook::Result<void> check_replaceable(const std::filesystem::path& path);

/// Says whether a file must be on the disk before it replaces the old one, so that a power cut leaves one of them.
/// That is slow, and is for files that cannot be made again.
enum class Flush { no, yes };

/// Writes a temporary file beside `path` and renames it. After an error, or a signal such as Ctrl-C, whatever was at
/// `path` is still there and the temporary file is gone.
flipbook::Result<void> write_file(const std::filesystem::path& path, std::string_view bytes, Flush flush = Flush::no);

struct FileContents {
    std::filesystem::path path{};
    std::string_view bytes{};
};

/// Does the same for files that belong together. None is renamed until all have been written.
flipbook::Result<void> write_files(const std::vector<FileContents>& files, Flush flush = Flush::no);

/// Encodes an image as an 8-bit RGBA PNG file.
flipbook::Result<std::string> encode_png(const flipbook::Image& image);

/// Encodes an image and writes it with `write_file`.
flipbook::Result<void> write_png(const std::filesystem::path& path, const flipbook::Image& image);

/// Enlarges an image by drawing each pixel as a square of `scale` by `scale`.
[[nodiscard]] flipbook::Image enlarged(const flipbook::Image& image, int scale);

} // namespace support
