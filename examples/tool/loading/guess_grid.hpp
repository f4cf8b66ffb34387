// Finds the cells of a plain image from the gutters between its drawings.
#pragma once
#include <flipbook/image.hpp>

#include <glm/vec2.hpp>
#include <optional>

#include "../common/failure.hpp"

namespace tool {

struct GridGuess {
    glm::ivec2 frame{0, 0};
    glm::ivec2 margin{0, 0};
    glm::ivec2 spacing{0, 0};
    /// In an image with no clear pixels, the colour that was taken for empty space.
    std::optional<fb::Rgba> backdrop{};
};

/// The equal cells that separate the most drawings without cutting through them, or why there are none.
/// If `margin` and `spacing` are both zero they are guessed too.
fb::Result<GridGuess> guess_grid(const fb::Image& image, glm::ivec2 margin, glm::ivec2 spacing);

} // namespace tool
