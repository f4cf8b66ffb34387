// Where a frame's pixels are on the screen, and what a drag does to a box. Nothing here needs a window.
#pragma once
#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <optional>

#include "../common/failure.hpp"

namespace tool {

/// Converts between the screen and the pixels of an untrimmed frame, in which boxes, points and pivots are given.
struct FrameOnScreen {
    /// Where the frame's pixel (0, 0) starts. That is its top right corner on the screen if it is mirrored.
    glm::vec2 origin{0, 0};
    /// The size of one pixel. Its x is negative if the frame is mirrored.
    glm::vec2 scale{1, 1};

    /// Gives the same places as `Frame::quad` does for this placement, which must not be rotated.
    [[nodiscard]] static FrameOnScreen of(const fb::Frame& frame, const fb::Placement& placement) {
        const fb::Frame untrimmed{.size = frame.size, .pivot = frame.pivot};
        return {untrimmed.quad(placement).position[0], placement.scale * glm::vec2(placement.flip_x ? -1 : 1, 1)};
    }

    [[nodiscard]] glm::vec2 to_frame(glm::vec2 screen) const { return (screen - origin) / scale; }
    [[nodiscard]] glm::vec2 to_screen(glm::vec2 pixel) const { return origin + pixel * scale; }

    [[nodiscard]] fb::Rect to_screen(const fb::Rect& rect) const {
        const glm::vec2 size = glm::vec2(rect.width, rect.height) * scale;
        const glm::vec2 least = to_screen(glm::vec2(rect.x, rect.y)) + glm::min(size, 0.0f);
        return {least.x, least.y, std::abs(size.x), size.y};
    }

    /// Turns a direction or a grip on the screen into the frame's, or the other way round.
    [[nodiscard]] glm::ivec2 turned(glm::ivec2 way) const { return {scale.x < 0 ? -way.x : way.x, way.y}; }
};

/// The part of a box that is held. On each axis -1 is the lower edge and 1 the higher; (0, 0) is the whole box.
using Grip = glm::ivec2;

/// Returns the part of a rectangle that is within `reach` of a place, if any is. Inside a small rectangle the edges
/// reach less far, so that its middle can always be held.
[[nodiscard]] inline std::optional<Grip> grip_at(const fb::Rect& rect, glm::vec2 place, float reach) {
    const auto along = [reach](float offset, float size) -> std::optional<int> {
        if (offset < -reach || offset > size + reach) return std::nullopt;
        const float inward = std::min(reach, size / 4);
        return offset < inward ? -1 : offset > size - inward ? 1 : 0;
    };
    const std::optional<int> x = along(place.x - rect.x, rect.width);
    const std::optional<int> y = along(place.y - rect.y, rect.height);
    return x && y ? std::optional(Grip(*x, *y)) : std::nullopt;
}

/// Moves the held part of a box by about `by`, so that it lands on whole pixels. An edge stops one pixel short of the
/// opposite one.
[[nodiscard]] inline fb::Rect dragged_rect(fb::Rect rect, Grip grip, glm::vec2 by) {
    const auto along = [whole = grip == Grip(0, 0)](float& start, float& size, int edge, float distance) {
        const float end = start + size;
        if (whole) start = std::round(start + distance);
        if (edge > 0) size = std::max(std::round(end + distance) - start, 1.0f);
        if (edge < 0) {
            start = std::min(std::round(start + distance), end - 1);
            size = end - start;
        }
        start += 0.0f; // rounding can give -0, which would be written as such
    };
    along(rect.x, rect.width, grip.x, by.x);
    along(rect.y, rect.height, grip.y, by.y);
    return rect;
}

/// Returns the smallest box that covers the pixels at two places.
[[nodiscard]] inline fb::Rect rect_between(glm::vec2 a, glm::vec2 b) {
    const glm::vec2 least = glm::floor(glm::min(a, b)) + 0.0f;
    const glm::vec2 size = glm::floor(glm::max(a, b)) + 1.0f - least;
    return {least.x, least.y, size.x, size.y};
}

} // namespace tool
