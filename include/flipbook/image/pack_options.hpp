// How frames are laid out on pages.
#pragma once
#include <cstdint>

namespace flipbook {

/// All lengths are pixels. Frames are never rotated.
struct PackOptions {
    /// Stores only the part of a frame that is not clear. Draw a trimmed frame with `quad()`: `uv()` cannot express it.
    bool trim = false;
    /// Frames with the same pixels share them, and keep their own index, offset and pivot.
    bool merge_duplicates = true;
    /// The clear gap between frames. There is none at a page's edge.
    int padding = 1;
    /// How far each frame's edge pixels are repeated outwards, so that filtered tiles meet without a seam.
    int extrude = 0;
    /// Rounds each page's width and height up to a power of two.
    bool power_of_two = false;
    /// The longest side of a page; a frame that cannot fit is an error. 0 means 4096, or what the largest frame needs.
    int max_size = 0;
    /// The most pixels on all pages together.
    std::int64_t max_pixels = std::int64_t{1} << 28;
};

} // namespace flipbook
