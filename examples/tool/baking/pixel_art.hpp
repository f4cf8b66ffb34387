// What turns a render into pixel art: hard edges, an outline and few colours.
#pragma once
#include <vector>

#include "bake.hpp"

namespace tool {

/// A render has this many samples along each side of a pixel. It is odd so that a vote cannot tie.
inline constexpr int samples_across = 3;

/// A pixel is drawn if most of its samples are, and is the most typical of them: no colour is mixed.
/// In both images alpha is nearness, and 0 where nothing is drawn.
[[nodiscard]] fb::Image shrunk(const fb::Image& render);

/// Darkens what lies just behind an edge that stands out by more than `step` of nearness.
void draw_creases(fb::Image& frame, fb::Rgba ink, float step);

/// Turns nearness into opacity.
void flatten(fb::Image& frame);

/// Inks each clear pixel that has a side in common with a drawn one.
void draw_outline(fb::Image& frame, fb::Rgba ink);

/// At most `count` colours that suit all the frames.
[[nodiscard]] std::vector<fb::Rgba> choose_palette(const std::vector<fb::Image>& frames, int count);

/// Gives each drawn pixel the palette's nearest colour.
void apply_palette(std::vector<fb::Image>& frames, const std::vector<fb::Rgba>& palette);

} // namespace tool
