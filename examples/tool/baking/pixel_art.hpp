// Turns a render into pixel art, with hard edges, an outline and few colours.
#pragma once
#include <vector>

#include "bake.hpp"

namespace tool {

/// A render has this many samples along each side of a pixel. It is odd so that a vote cannot tie.
inline constexpr int samples_across = 3;

/// Reduces a render to one pixel for each square of samples. A pixel is drawn if most of its samples are, and is the
/// most typical of them, so no colours are mixed. In both images alpha holds nearness to the camera, from 1 (far) to
/// 255 (near), and is 0 where nothing is drawn.
[[nodiscard]] fb::Image downsampled(const fb::Image& render);

/// Draws a faint line where one part stands in front of another by more than `min_gap` of nearness.
void draw_creases(fb::Image& frame, fb::Rgba color, float min_gap);

/// Replaces the nearness of each drawn pixel with full opacity.
void make_opaque(fb::Image& frame);

/// Colours each clear pixel that has a side in common with a drawn one.
void draw_outline(fb::Image& frame, fb::Rgba color);

/// Chooses at most `count` colours that suit all the frames.
[[nodiscard]] std::vector<fb::Rgba> choose_palette(const std::vector<fb::Image>& frames, int count);

/// Gives each drawn pixel the palette's nearest colour.
void apply_palette(std::vector<fb::Image>& frames, const std::vector<fb::Rgba>& palette);

} // namespace tool
