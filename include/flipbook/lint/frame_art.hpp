// Reads a frame's pixels where they lie on their page. A frame may be too large to copy.
#pragma once
#include <glm/vec2.hpp>

#include "../image/frame_pixels.hpp"

namespace flipbook::detail {

/// Gives the pixels of a frame as they are shown: upright and flipped, but still trimmed. It points to the page and the
/// frame, whose rect must lie within the page.
struct FrameArt {
    FrameArt(const Image& its_page, const Frame& its_frame) noexcept
        : page(&its_page), frame(&its_frame), size(its_frame.trimmed_size()) {}

    /// Returns one pixel. Those outside the art are clear.
    [[nodiscard]] Rgba at(int x, int y) const noexcept {
        if (x < 0 || y < 0 || x >= size.x || y >= size.y) return {};
        const glm::ivec2 stored = position_on_page(*frame, x, y);
        return page->at(stored.x, stored.y);
    }

    [[nodiscard]] bool is_drawn(int x, int y) const noexcept { return at(x, y).a != 0; }

    const Image* page;
    const Frame* frame;
    glm::ivec2 size;
};

} // namespace flipbook::detail
