// Fits a picture into the 256 colours of one GIF frame.
#pragma once
#include <flipbook/image/image.hpp>

#include <cstdint>
#include <vector>

namespace support {

/// GIF has no translucency: a pixel is either shown or clear.
[[nodiscard]] inline bool is_shown(flipbook::Rgba pixel) {
    return pixel.a >= 128;
}

struct IndexedPixels {
    /// Entry 0 stands for a clear pixel.
    std::vector<flipbook::Rgba> palette{};
    std::vector<std::uint8_t> indices{};
};

/// Exact for up to `most` colours, and quantised beyond that. giflib's own quantiser keeps five bits a channel, and
/// its 5.2 releases leave it out of the library.
[[nodiscard]] IndexedPixels index_pixels(const std::vector<flipbook::Rgba>& pixels, int most = 255);

} // namespace support
