// The options for drawing one sprite, and for drawing many as instances.
#pragma once
#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec4.hpp>
#include <optional>
#include <span>

#include "../image/image.hpp"

namespace flipbook::gl {

/// Changes the colours of one sprite. The palette is applied first, then the tint, then the flash. None of them costs a
/// draw call. Components are clamped to the range 0 to 1, and `Renderer::draw` rounds them to 8 bits.
struct Style {
    /// Multiplies the art's colours. Its alpha is straight, so `{1, 1, 1, 0.5}` keeps the colours and halves the
    /// opacity.
    glm::vec4 tint{1.0f, 1.0f, 1.0f, 1.0f};
    /// Blends the art towards this colour, and keeps its outline. Its alpha is the amount.
    glm::vec4 flash{1.0f, 1.0f, 1.0f, 0.0f};
    /// Chooses one of the texture's palettes, counted from 1. Any other number shows the art as it was drawn.
    int palette = 0;
};

/// Holds the settings of one `Renderer::draw_instances` call: those that all its sprites share, and arrays with a value
/// for each sprite, by the same index as its position. An array that is empty is not used, and costs nothing.
struct InstanceOptions {
    /// The size of one pixel of the art, in world units. If your y axis points up, make `scale.y` negative.
    glm::vec2 scale{1.0f, 1.0f};
    /// The point of the frame that is put at the sprite's position, as a fraction of its size. It is mirrored with the
    /// art. It applies only to UV rects, because the quads of `Poses` have their own pivots.
    glm::vec2 pivot{0.5f, 0.5f};
    /// Moves each quad's first corner to `floor(v + 0.5)`. That is what `Placement::snap` does, unless the frame is
    /// trimmed and also rotated or at a fractional scale.
    bool snap = false;
    /// The style of every sprite.
    Style style{};
    /// A tint for each sprite, which multiplies the style's tint.
    std::span<const Rgba> tints{};
    /// A flash for each sprite, whose alpha is the amount. A sprite whose amount is zero has the style's flash.
    std::span<const Rgba> flashes{};
    /// A palette for each sprite, counted from 1. A sprite whose palette is zero has the style's.
    std::span<const std::uint8_t> palettes{};
    /// A scale for each sprite, about its pivot, which multiplies `scale`. A negative component flips the sprite.
    std::span<const glm::vec2> scales{};
    /// An angle for each sprite, as `Placement::rotation`.
    std::span<const float> rotations{};
    /// The indices of the sprites to draw, from back to front, as `DepthSorter` gives them. It may leave sprites out,
    /// and an index that names no sprite is skipped. Without it, all are drawn in the order of their indices.
    std::optional<std::span<const int>> order{};
};

} // namespace flipbook::gl
