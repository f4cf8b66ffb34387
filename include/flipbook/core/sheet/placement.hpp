// Where a frame is drawn in the world, and the four corners that result.
#pragma once
#include <array>
#include <glm/vec2.hpp>

#include "../base/numbers.hpp"
#include "rect.hpp"

namespace flipbook {

/// Says where and how to draw a frame. The frame is scaled and flipped about its pivot, then rotated about it, and the
/// pivot is put at `position`.
struct Placement {
    /// Where the pivot goes, in world units.
    glm::vec2 position{0.0f, 0.0f};
    /// The size of one pixel, in world units.
    glm::vec2 scale{1.0f, 1.0f};
    /// The angle in radians from +x towards +y. That is clockwise on screen where y points down, and anticlockwise with
    /// `y_up`.
    float rotation = 0;
    /// Exchanges left and right. On art that an animator already mirrors, the two cancel.
    bool flip_x = false;
    /// Exchanges top and bottom.
    bool flip_y = false;
    /// Aligns the frame to whole world units, for pixel art. It moves the untrimmed frame's corner to `floor(v + 0.5)`
    /// and keeps the size, so trimmed frames do not jitter.
    bool snap = false;
    /// Set this if your world's y points up, so that the art stays upright.
    bool y_up = false;
};

namespace detail {

/// The smallest upright rectangle around four corners.
[[nodiscard]] inline Rect bounds_of(const std::array<glm::vec2, 4>& corners) noexcept {
    glm::vec2 low = corners[0];
    glm::vec2 high = corners[0];
    for (const glm::vec2& corner : corners) {
        low = {min_of(low.x, corner.x), min_of(low.y, corner.y)};
        high = {max_of(high.x, corner.x), max_of(high.y, corner.y)};
    }
    return {low.x, low.y, high.x - low.x, high.y - low.y};
}

} // namespace detail

/// The four corners that a renderer needs to draw one frame. They are in the order of the art's top left, top right,
/// bottom right and bottom left.
struct Quad {
    /// The corners in the world.
    std::array<glm::vec2, 4> position{};
    /// The texture coordinates of the same corners.
    std::array<glm::vec2, 4> uv{};
    /// The index of the sheet's image that the texture coordinates refer to.
    int page = 0;

    /// The smallest upright rectangle around the corners. Use it with a renderer that draws rectangles.
    [[nodiscard]] Rect bounds() const noexcept { return detail::bounds_of(position); }

    friend bool operator==(const Quad&, const Quad&) = default;
};

namespace detail {

/// The transform that a `Placement` gives one frame: from pixels of the untrimmed frame to the world.
class FrameToWorld {
public:
    /// `pivot` is in pixels.
    FrameToWorld(const Placement& placement, glm::vec2 pivot) noexcept {
        const float scale_x = placement.flip_x ? -placement.scale.x : placement.scale.x;
        const float scale_y = placement.flip_y != placement.y_up ? -placement.scale.y : placement.scale.y;
        const bool turned = placement.rotation != 0;
        const float along = turned ? cosine(placement.rotation) : 1.0f;
        const float across = turned ? sine(placement.rotation) : 0.0f;
        right_ = {along * scale_x, across * scale_x};
        down_ = {-across * scale_y, along * scale_y};
        // First put the frame's corner at the position, then move it so that the pivot is there.
        corner_ = placement.position;
        corner_ = (*this)({-pivot.x, -pivot.y});
        if (placement.snap) corner_ = {round_down(corner_.x + 0.5f), round_down(corner_.y + 0.5f)};
    }

    [[nodiscard]] glm::vec2 operator()(glm::vec2 pixel) const noexcept {
        return {corner_.x + right_.x * pixel.x + down_.x * pixel.y, corner_.y + right_.y * pixel.x + down_.y * pixel.y};
    }

    [[nodiscard]] std::array<glm::vec2, 4> corners(const Rect& rect) const noexcept {
        const float right = rect.x + rect.width;
        const float bottom = rect.y + rect.height;
        const FrameToWorld& place = *this;
        return {place({rect.x, rect.y}), place({right, rect.y}), place({right, bottom}), place({rect.x, bottom})};
    }

private:
    glm::vec2 corner_{0.0f, 0.0f};
    glm::vec2 right_{1.0f, 0.0f};
    glm::vec2 down_{0.0f, 1.0f};
};

} // namespace detail

} // namespace flipbook
