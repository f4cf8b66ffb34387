// The colours of one sprite.
#pragma once
#include <glm/vec4.hpp>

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

} // namespace flipbook::gl
