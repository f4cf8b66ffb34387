// Draws a page of the sheet, for the sheet panels of `play` and `edit`.
#pragma once
#include <glm/common.hpp>
#include <glm/vec2.hpp>

#include "panels.hpp"

namespace tool {

/// Says where a page lies on the screen.
struct PageView {
    int page = 0;
    glm::vec2 corner{0.0f, 0.0f};
    float scale = 1;

    [[nodiscard]] glm::vec2 to_screen(glm::ivec2 pixel) const { return glm::floor(corner + glm::vec2(pixel) * scale); }
    [[nodiscard]] glm::vec2 to_page(glm::vec2 place) const { return (place - corner) / scale; }
    [[nodiscard]] glm::vec2 least(const fb::PixelRect& rect) const { return to_screen({rect.x, rect.y}); }
    [[nodiscard]] glm::vec2 greatest(const fb::PixelRect& rect) const {
        return to_screen({rect.x + rect.width, rect.y + rect.height});
    }
};

void draw_page(Viewer& viewer, const PageView& view);

/// Outlines the frames of the animation that is playing, and the current one boldly.
void mark_animation(const Playback& playback, const PageView& view);

} // namespace tool
