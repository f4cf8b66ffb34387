// Draws every animation as a strip of its steps, with their durations and markers.
#pragma once
#include <optional>

#include "../animations/animation_list.hpp"
#include "../output/pixel_limits.hpp"

namespace tool {

struct ContactOptions {
    /// How many times to enlarge the art.
    int scale = 1;
    /// An animation that is wider or taller than this many pixels is shrunk, and at 0 none is. By default it is 256 if
    /// there are several animations and they are not enlarged, so that a backdrop does not dwarf the sprites.
    std::optional<int> fit{};
    /// The colour behind the art.
    std::optional<fb::Rgba> background{};
    /// The most steps on one line of a strip. By default it is 16, or fewer if the art is wide.
    std::optional<int> columns{};
};

/// Draws the chosen animations one below another, or side by side if they are many. Throws `Failure`.
[[nodiscard]] fb::Image contact_sheet(const fb::Asset& asset, const Choice& choice, const ContactOptions& options,
                                      PixelBudget budget);

} // namespace tool
