// Rectangles: of pixels, of the world, and of texture coordinates.
#pragma once
#include <glm/vec2.hpp>

namespace flipbook {

/// Whole pixels of an image, from its top left.
struct PixelRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    friend bool operator==(const PixelRect&, const PixelRect&) = default;
};

/// An upright rectangle. `x` and `y` are its least corner: the top left where y points down.
struct Rect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    /// Whether the two share any area. Touching edges do not count, and an empty rect overlaps nothing.
    [[nodiscard]] bool overlaps(const Rect& other) const noexcept {
        return width > 0 && height > 0 && other.width > 0 && other.height > 0 && x < other.x + other.width &&
               other.x < x + width && y < other.y + other.height && other.y < y + height;
    }

    friend bool operator==(const Rect&, const Rect&) = default;
};

/// The texture coordinates of a frame's corners. A mirrored rect has its two u values swapped.
struct UvRect {
    glm::vec2 top_left{0.0f, 0.0f};
    glm::vec2 bottom_right{0.0f, 0.0f};

    /// For a shader that computes `offset + corner * size`, where `corner` runs from (0, 0) at the top left to (1, 1).
    [[nodiscard]] glm::vec2 offset() const noexcept { return top_left; }
    /// Negative in x when mirrored, and in y when the UV origin is at the bottom left.
    [[nodiscard]] glm::vec2 size() const noexcept { return {bottom_right.x - top_left.x, bottom_right.y - top_left.y}; }

    /// The same pixels with left and right exchanged.
    [[nodiscard]] UvRect mirrored() const noexcept {
        return {{bottom_right.x, top_left.y}, {top_left.x, bottom_right.y}};
    }

    friend bool operator==(const UvRect&, const UvRect&) = default;
};

} // namespace flipbook
