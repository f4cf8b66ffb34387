// Rectangles: of pixels, of the world, and of texture coordinates.
#pragma once
#include <glm/vec2.hpp>

namespace flipbook {

/// A rectangle of whole pixels in an image.
struct PixelRect {
    int x = 0;      ///< The distance from the image's left edge.
    int y = 0;      ///< The distance from the image's top edge.
    int width = 0;  ///< The number of columns.
    int height = 0; ///< The number of rows.

    friend bool operator==(const PixelRect&, const PixelRect&) = default;
};

/// An upright rectangle, such as a hit box. Where y points down, `x` and `y` are its top left corner.
struct Rect {
    float x = 0;      ///< The smallest x.
    float y = 0;      ///< The smallest y.
    float width = 0;  ///< The extent along x.
    float height = 0; ///< The extent along y.

    /// True if the two share any area. Edges that only touch do not count, and an empty rectangle overlaps nothing.
    [[nodiscard]] bool overlaps(const Rect& other) const noexcept {
        return width > 0 && height > 0 && other.width > 0 && other.height > 0 && x < other.x + other.width &&
               other.x < x + width && y < other.y + other.height && other.y < y + height;
    }

    friend bool operator==(const Rect&, const Rect&) = default;
};

/// The part of a texture to draw, in texture coordinates. A mirrored rectangle has its two u values swapped.
struct UvRect {
    /// The coordinates to use at the sprite's top left corner.
    glm::vec2 top_left{0.0f, 0.0f};
    /// The coordinates to use at the sprite's bottom right corner.
    glm::vec2 bottom_right{0.0f, 0.0f};

    /// The offset for a shader that computes `offset + corner * size`, where `corner` runs from (0, 0) at the top left
    /// to (1, 1).
    [[nodiscard]] glm::vec2 offset() const noexcept { return top_left; }
    /// The size for that shader. Its x is negative when mirrored, and its y when the UV origin is at the bottom left.
    [[nodiscard]] glm::vec2 size() const noexcept { return {bottom_right.x - top_left.x, bottom_right.y - top_left.y}; }

    /// Gives the same pixels with left and right exchanged.
    [[nodiscard]] UvRect mirrored() const noexcept {
        return {{bottom_right.x, top_left.y}, {top_left.x, bottom_right.y}};
    }

    friend bool operator==(const UvRect&, const UvRect&) = default;
};

} // namespace flipbook
