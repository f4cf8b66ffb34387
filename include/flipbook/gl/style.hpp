// The colours of one sprite, and the options of many.
#pragma once
#include <glm/vec2.hpp>
#include <glm/vec4.hpp>
#include <span>

#include "../image/image.hpp"

namespace flipbook::gl {

/// Applied in the order palette, tint, flash. None of them costs a draw call. Components are held within 0 to 1.
struct Style {
    /// Multiplies the art. Its alpha is straight: `{1, 1, 1, 0.5}` is the same colours, half as opaque.
    glm::vec4 tint{1.0f, 1.0f, 1.0f, 1.0f};
    /// A colour to blend the art towards, keeping its outline. Its alpha is the amount.
    glm::vec4 flash{1.0f, 1.0f, 1.0f, 0.0f};
    /// One of the texture's palettes, from 1. Any other number is the art as drawn.
    int palette = 0;
};

struct InstanceOptions {
    /// World units per pixel. Where y points up, make its y negative.
    glm::vec2 scale{1.0f, 1.0f};
    /// For UV rects: the fraction of the frame that lands on the position, mirrored with the art. Poses have their own.
    glm::vec2 pivot{0.5f, 0.5f};
    /// Moves each quad's first corner to `floor(v + 0.5)`. At whole scales that is what `Placement::snap` does.
    bool snap = false;
    /// For all of them.
    Style style{};
    /// Empty, or one for each sprite, which multiplies the style's.
    std::span<const Rgba> tints{};
};

} // namespace flipbook::gl
