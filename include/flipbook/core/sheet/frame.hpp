// One drawing: where its pixels are, and how a packer changed them.
#pragma once
#include <array>
#include <glm/vec2.hpp>

#include "../base/numbers.hpp"
#include "placement.hpp"
#include "rect.hpp"

namespace flipbook {

/// To rebuild the drawing: cut `rect` from its page, turn it anticlockwise by `rotation`, apply the flips, and paste it
/// at `offset` on a clear canvas of `size`.
struct Frame {
    /// The area of the page, as stored.
    PixelRect rect{};
    int page = 0;
    /// How far clockwise the packer turned the art: 0, 90, 180 or 270 degrees.
    int rotation = 0;
    /// Where the upright, trimmed art starts in the untrimmed frame.
    glm::ivec2 offset{0, 0};
    /// The untrimmed size. `Sheet::make` reads (0, 0) as "not trimmed".
    glm::ivec2 size{0, 0};
    /// A fraction of `size`, from the top left.
    glm::vec2 pivot{0.5f, 0.5f};
    /// The upright art is shown with left and right, or top and bottom, exchanged.
    bool flip_x = false;
    bool flip_y = false;
    /// `rect` in texture coordinates, flips included. The sheet fills it in. It cannot express trimming or rotation, so
    /// for a packed atlas draw `quad()`.
    UvRect uv{};

    /// The size of the stored art once it is upright.
    [[nodiscard]] glm::ivec2 trimmed_size() const noexcept {
        return rotation % 180 == 0 ? glm::ivec2(rect.width, rect.height) : glm::ivec2(rect.height, rect.width);
    }

    /// `pivot` in pixels of the untrimmed frame.
    [[nodiscard]] glm::vec2 pivot_pixels() const noexcept {
        // A float cannot hold 40/48. Without this, a pivot meant to be on a pixel's edge would miss it by a hair.
        const auto settle = [](float pixels) {
            const float nearest_half = detail::round_down(pixels * 2 + 0.5f) * 0.5f;
            return detail::magnitude(pixels - nearest_half) < 0.001f ? nearest_half : pixels;
        };
        return {settle(pivot.x * static_cast<float>(size.x)), settle(pivot.y * static_cast<float>(size.y))};
    }

    /// The corners and UVs that draw this frame at `placement`, with trimming and rotation undone.
    [[nodiscard]] Quad quad(const Placement& placement = {}) const noexcept {
        const glm::ivec2 art = trimmed_size();
        const Rect trimmed{static_cast<float>(offset.x), static_cast<float>(offset.y), static_cast<float>(art.x),
                           static_cast<float>(art.y)};
        const std::array<glm::vec2, 4> stored{uv.top_left, glm::vec2(uv.bottom_right.x, uv.top_left.y), uv.bottom_right,
                                              glm::vec2(uv.top_left.x, uv.bottom_right.y)};
        // Each quarter turn clockwise moved every corner of the art on to the next corner of the rect.
        const auto corner = [&](int index) { return detail::at(stored, (index + rotation / 90) & 3); };
        return {detail::FrameToWorld(placement, pivot_pixels()).corners(trimmed),
                {corner(0), corner(1), corner(2), corner(3)},
                page};
    }

    friend bool operator==(const Frame&, const Frame&) = default;
};

} // namespace flipbook
