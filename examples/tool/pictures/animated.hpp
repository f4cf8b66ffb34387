// Animations, one after another, as a GIF.
#pragma once
#include <filesystem>
#include <optional>

#include "reel.hpp"

namespace tool {

struct GifOptions {
    int scale = 1;
    /// By default clear; but ghosts are translucent, which a GIF cannot be, so with them there is always a colour.
    std::optional<fb::Rgba> background{};
    /// How many earlier steps show through.
    int onion = 0;
    /// A shorter loop is repeated, and a shorter one-shot holds its last step.
    fb::Time at_least{};
};

/// Throws `Failure`.
void write_animated(const std::filesystem::path& path, const fb::Asset& asset, const Choice& choice,
                    const GifOptions& options);

} // namespace tool
