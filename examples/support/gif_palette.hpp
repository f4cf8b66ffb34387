// Fits a picture into the 256 colours of one GIF frame.
#pragma once
#include <flipbook/image.hpp>

#include <cstdint>
#include <vector>

namespace support {

/// Returns true if a pixel is at least half opaque. A GIF has no translucency, so any other pixel becomes clear.
[[nodiscard]] inline bool is_shown(flipbook::Rgba pixel) {
    return pixel.a >= 128;
}

struct IndexedPixels {
    /// The colours. Entry 0 stands for a clear pixel.
    std::vector<flipbook::Rgba> palette{};
    std::vector<std::uint8_t> indices{};
};

/// Chooses a palette and gives each pixel an index in it. Up to `most` colours are kept exactly, and more are
/// quantised. giflib's own quantiser is not used because it keeps only five bits a channel, and its 5.2 releases leave
/// it out.
[[nodiscard]] IndexedPixels index_pixels(const std::vector<flipbook::Rgba>& pixels, int most = 255);

} // namespace support
