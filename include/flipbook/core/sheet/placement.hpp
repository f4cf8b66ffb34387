// Where a frame goes in the world, and the four corners that come of it.
#pragma once
#include <array>
#include <glm/vec2.hpp>

#include "../base/numbers.hpp"
#include "rect.hpp"

namespace flipbook {

/// Scale, flips and then rotation turn about the frame's pivot, which lands on `position`.
struct Placement {
    glm::vec2 position{0.0f, 0.0f};
    /// World units per pixel.
    glm::vec2 scale{1.0f, 1.0f};
    /// Radians from +x towards +y: clockwise on screen where y points down, anticlockwise with `y_up`.
    float rotation = 0;
    bool flip_x = false;
    bool flip_y = false;
    /// Moves the untrimmed frame's corner to `floor(v + 0.5)` and keeps its size, so trimming adds no jitter.
    bool snap = false;
    /// The world's y points up. The art stays upright.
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

/// What to draw. Corners are in the order of the art's top left, top right, bottom right and bottom left.
struct Quad {
    std::array<glm::vec2, 4> position{};
    std::array<glm::vec2, 4> uv{};
    /// Which of the sheet's images the UVs refer to.
    int page = 0;

    /// The smallest upright rectangle around it: where to draw, for a renderer that takes rectangles.
    [[nodiscard]] Rect bounds() const noexcept { return detail::bounds_of(position); }

    friend bool operator==(const Quad&, const Quad&) = default;
};

namespace detail {

/// A `Placement` worked out for one frame: it takes the untrimmed frame's pixels to the world.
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
