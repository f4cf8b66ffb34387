// Loads an image from a file.
#pragma once
#include <cstdint>
#include <filesystem>
#include <vector>

#include "../core/base/result.hpp"
#include "../files/file.hpp"
#include "decode.hpp"
#include "image.hpp"

namespace flipbook {

/// Loads a PNG, JPEG, BMP or TGA file, or the first frame of a GIF, as `decode_image` does. The file's content decides
/// its format, and its name does not matter. An error message starts with the path.
inline Result<Image> load_image(const std::filesystem::path& path, const ImageLimits& options = {}) {
    const Result<std::vector<std::uint8_t>> bytes = detail::read_file(path, options.max_bytes);
    if (!bytes) return bytes.error();
    Result<Image> image = decode_image(*bytes, options);
    if (!image) return detail::fail(detail::utf8_of(path), ": ", image.error().message);
    return image;
}

} // namespace flipbook
