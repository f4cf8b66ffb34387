// One picture of a sheet: where its pixels are, and how a packer changed them.
#pragma once
#include <array>
#include <glm/vec2.hpp>

#include "../base/numbers.hpp"
#include "placement.hpp"
#include "rect.hpp"

namespace flipbook {

/// One picture of a sheet. A packer may have trimmed off its clear border and rotated it. To rebuild the picture, cut
/// `rect` from its page, turn it anticlockwise by `rotation`, apply the flips, and paste it at `offset` on a clear
/// canvas of `size`.
struct Frame {
    /// The area of the page that holds the pixels.
    PixelRect rect{};
    /// The index of the image that holds the pixels.
    int page = 0;
    /// How far clockwise the packer turned the art: 0, 90, 180 or 270 degrees.
    int rotation = 0;
    /// Where the upright, trimmed art starts in the untrimmed frame.
    glm::ivec2 offset{0, 0};
    /// The size before trimming. `Sheet::make` takes (0, 0) to mean that the frame was not trimmed.
    glm::ivec2 size{0, 0};
    /// The point that is placed at the sprite's position, as a fraction of `size` from the top left.
    glm::vec2 pivot{0.5f, 0.5f};
    /// True if the upright art is shown with left and right exchanged.
    bool flip_x = false;
    /// True if the upright art is shown with top and bottom exchanged.
    bool flip_y = false;
    /// `rect` in texture coordinates, with the flips applied. The sheet computes it. It cannot express trimming or
    /// rotation, so for a packed atlas draw `quad()`.
    UvRect uv{};

    /// The size of the stored art after it is turned upright.
    [[nodiscard]] glm::ivec2 trimmed_size() const noexcept {
        return rotation % 180 == 0 ? glm::ivec2(rect.width, rect.height) : glm::ivec2(rect.height, rect.width);
    }

    /// The pivot in pixels of the untrimmed frame.
    [[nodiscard]] glm::vec2 pivot_pixels() const noexcept {
        // A float cannot hold 40/48 exactly, so a pivot that is meant to be on a pixel's edge would just miss it.
        const auto snap_if_close = [](float pixels) {
            const float nearest_half = detail::round_down(pixels * 2 + 0.5f) * 0.5f;
            return detail::magnitude(pixels - nearest_half) < 0.001f ? nearest_half : pixels;
        };
        return {snap_if_close(pivot.x * static_cast<float>(size.x)),
                snap_if_close(pivot.y * static_cast<float>(size.y))};
    }

    /// Gives the corners and texture coordinates that draw this frame at `placement`, with trimming and rotation
    /// undone.
    [[nodiscard]] Quad quad(const Placement& placement = {}) const noexcept {
        const glm::ivec2 art = trimmed_size();
        const Rect trimmed{static_cast<float>(offset.x), static_cast<float>(offset.y), static_cast<float>(art.x),
                           static_cast<float>(art.y)};
        const std::array<glm::vec2, 4> stored{uv.top_left, glm::vec2(uv.bottom_right.x, uv.top_left.y), uv.bottom_right,
                                              glm::vec2(uv.top_left.x, uv.bottom_right.y)};
        // Each of the packer's quarter turns moved every corner of the art to the next corner of the rect.
        const auto corner = [&](int index) { return detail::at(stored, (index + rotation / 90) & 3); };
        return {detail::FrameToWorld(placement, pivot_pixels()).corners(trimmed),
                {corner(0), corner(1), corner(2), corner(3)},
                page};
    }

    friend bool operator==(const Frame&, const Frame&) = default;
};

} // namespace flipbook
