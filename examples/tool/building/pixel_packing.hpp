// Compresses pixels in a form that twenty lines can unpack, so that a game with embedded art needs no PNG decoder.
#pragma once
#include <flipbook/project.hpp>

#include <string>
#include <string_view>

#include "../common/failure.hpp"

namespace tool {

/// Compresses an image with LZ77 on whole pixels. The result repeats these until the image is full:
///
/// 1. A number of new pixels, and then four bytes for each.
/// 2. A number of pixels to copy, and then how many pixels back the copy starts. It may overlap its own output.
///
/// A number is stored seven bits at a time, lowest first. The top bit of a byte says that another byte follows.
[[nodiscard]] std::string compress_pixels(const fb::Image& image);

/// Returns the C++ source of the function `unpacked(width, height, bytes)`, which undoes that.
[[nodiscard]] std::string_view unpacker_source();

} // namespace tool
