// Loads a fuzzed binary file as a user would, and stops if a promise about the outcome is broken.
#pragma once
#include <flipbook/import_base.hpp>

#include <cstdint>
#include <span>
#include <string>

#include "promises.hpp"

namespace fuzz {

/// Low enough to keep each run short, and so that inputs often reach them.
inline constexpr flipbook::LoadLimits binary_limits{.max_pixels = 1 << 14, .max_frames = 64, .max_items = 1 << 14};

inline flipbook::Result<flipbook::Asset> load_binary(std::span<const std::uint8_t> input, flipbook::Format format,
                                                     flipbook::LoadOptions options = {}) {
    options.limits = binary_limits;
    options.pack = {.trim = input.size() % 2 == 1, .extrude = input.size() % 3 == 1 ? 1 : 0};
    auto asset = flipbook::load_bytes(input, "input", {}, options, {format});
    insist_on_one_line(asset.error().message);
    if (!asset) return asset;
    for (const std::string& warning : asset->warnings) insist_on_one_line(warning);
    for (const flipbook::Frame& frame : asset->sheet.frames())
        insist(flipbook::cut_frame(asset->images.at(static_cast<std::size_t>(frame.page)), frame).has_value(),
               "every frame lies on its page");
    // Long frames and many passes can outlast what a set holds. All else that loads can be played.
    const auto set = flipbook::make_set(*asset);
    insist(set || set.error().message.find("565 days") != std::string::npos, set.error().message);
    return asset;
}

} // namespace fuzz
