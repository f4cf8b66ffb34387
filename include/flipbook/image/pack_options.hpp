// The options for packing frames onto pages.
#pragma once
#include <cstdint>

namespace flipbook {

/// Controls how frames are laid out on pages. All lengths are in pixels. Frames are never rotated.
struct PackOptions {
    /// Leaves out each frame's transparent border. Draw a trimmed frame with `quad()`, because `uv()` cannot place it.
    bool trim = false;
    /// Stores equal pictures once. The frames that share a picture keep their own index, offset and pivot.
    bool merge_duplicates = true;
    /// The transparent gap between frames. There is none at a page's edge.
    int padding = 1;
    /// How far each frame's edge pixels are repeated outwards, so that filtered tiles meet without a seam.
    int extrude = 0;
    /// Rounds each page's width and height up to a power of two.
    bool power_of_two = false;
    /// The longest side of a page. More pages are added as needed, and a frame that cannot fit is an error. Zero means
    /// 4096, or what the largest frame needs if that is more.
    int max_size = 0;
    /// The most pixels on all pages together. It is checked before the pages are allocated.
    std::int64_t max_pixels = std::int64_t{1} << 28;
};

} // namespace flipbook
