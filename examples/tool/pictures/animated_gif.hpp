// Records animations, one after another, as a GIF.
#pragma once
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "../animations/animation_list.hpp"
#include "../output/pixel_limits.hpp"

namespace tool {

struct GifOptions {
    /// How many times to enlarge the picture.
    int scale = 1;
    /// An animation that is wider or taller than this many pixels is shrunk. At 0 none is.
    int fit = 0;
    /// The colour behind the art. By default it is clear, or a grey-blue under onion skin, because ghosts are
    /// translucent and a GIF's pixels cannot be.
    std::optional<fb::Rgba> background{};
    /// How many earlier steps show through as ghosts.
    int onion = 0;
    /// A loop that is shorter than this is repeated, and a one-shot that is shorter holds its last step.
    fb::Time at_least{};
};

/// Writes the chosen animations with their pivots together. Returns notes for the user, and throws `Failure`.
[[nodiscard]] std::vector<std::string> write_animated_gif(const std::filesystem::path& path, const fb::Asset& asset,
                                                          const Choice& choice, const GifOptions& options,
                                                          PixelBudget budget);

} // namespace tool
