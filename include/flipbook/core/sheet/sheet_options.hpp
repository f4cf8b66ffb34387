// The options for making a sheet.
#pragma once
#include <cstdint>
#include <glm/vec2.hpp>

#include "rect.hpp"

namespace flipbook {

/// Says which corner of the image has the texture coordinates (0, 0).
enum class UvOrigin : std::uint8_t {
    top_left,    ///< The rows were uploaded in the order that the file has them.
    bottom_left, ///< The image was flipped when it was loaded.
};

/// Says how pixels become texture coordinates.
struct UvOptions {
    /// Moves every edge in by half a texel, so that linear filtering cannot read a neighbouring frame. This draws the
    /// art slightly enlarged, so leave it off for pixel art with nearest filtering.
    bool inset = false;
    /// The corner that has the coordinates (0, 0).
    UvOrigin origin = UvOrigin::top_left;

    friend bool operator==(const UvOptions&, const UvOptions&) = default;
};

/// Describes an image that is divided into cells of one size. All lengths are in pixels.
struct GridOptions {
    /// The size of the whole texture.
    glm::ivec2 image{0, 0};
    /// The size of a cell. A partial cell at the right or bottom is ignored.
    glm::ivec2 frame{0, 0};
    /// The gap before the first column and the first row. It does not count at the right or bottom.
    glm::ivec2 margin{0, 0};
    /// The gap between cells.
    glm::ivec2 spacing{0, 0};
    /// The pivot of every frame, as a fraction of a cell from its top left.
    glm::vec2 pivot{0.5f, 0.5f};
    /// The part of a shared atlas that holds the grid. By default it is the whole image.
    PixelRect region{};
    /// How the texture coordinates are computed.
    UvOptions uv{};
};

} // namespace flipbook
