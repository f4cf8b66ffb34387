// The ways to describe a sheet.
#pragma once
#include <cstdint>
#include <glm/vec2.hpp>

#include "rect.hpp"

namespace flipbook {

/// The corner of the image that has UV (0, 0).
enum class UvOrigin : std::uint8_t {
    top_left,    ///< the image's rows were uploaded as the file has them
    bottom_left, ///< they were flipped on loading
};

/// How pixels become texture coordinates.
struct UvOptions {
    /// Pulls every edge in by half a texel, so that linear filtering cannot reach a neighbour. The art is then drawn
    /// slightly enlarged, so leave this off for pixel art under nearest filtering.
    bool inset = false;
    UvOrigin origin = UvOrigin::top_left;

    friend bool operator==(const UvOptions&, const UvOptions&) = default;
};

/// Cells of one size, numbered row by row from the top left. All lengths are pixels.
struct GridOptions {
    /// The size of the whole texture.
    glm::ivec2 image{0, 0};
    /// The size of a cell. A partial cell at the right or bottom is ignored.
    glm::ivec2 frame{0, 0};
    /// The gap before the first column and the first row. It does not count at the right or bottom.
    glm::ivec2 margin{0, 0};
    /// The gap between cells.
    glm::ivec2 spacing{0, 0};
    /// A fraction of a cell, from its top left.
    glm::vec2 pivot{0.5f, 0.5f};
    /// The part of a shared atlas that holds the grid; by default the whole image.
    PixelRect region{};
    UvOptions uv{};
};

} // namespace flipbook
