// Loads fuzzed text as a user would, and stops if a promise about the outcome is broken.
#pragma once
#include <flipbook/import.hpp>

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "promises.hpp"

namespace fuzz {

/// An opaque 32x32 TGA.
inline std::vector<std::uint8_t> any_image() {
    std::vector<std::uint8_t> bytes{0, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 32, 0, 32, 0, 8, 32};
    bytes.resize(bytes.size() + 32 * 32, 200);
    return bytes;
}

/// Every PNG that the input names exists, and every JSON or .plist file is the input again.
inline void load_text(std::span<const std::uint8_t> input, const std::vector<flipbook::Format>& formats) {
    if (flipbook::detail::is_image(input)) return; // stb's decoders are not ours
    const flipbook::Resolver resolver = [&](const std::string& path) -> flipbook::Result<std::vector<std::uint8_t>> {
        if (path.ends_with(".png")) return any_image();
        if (path.ends_with(".json") || path.ends_with(".plist"))
            return std::vector<std::uint8_t>(input.begin(), input.end());
        return flipbook::Error{"no such file"};
    };
    const flipbook::LoadOptions options{.lenient = input.size() % 2 == 1}; // so that both ways are tried
    const auto asset = flipbook::load_bytes(input, "art/input", resolver, options, formats);
    insist_on_one_line(asset.error().message);
    if (!asset) return;
    for (const std::string& warning : asset->warnings) insist_on_one_line(warning);
    static_cast<void>(flipbook::make_set(*asset, {.facings_from_names = true}));

    // The writer refuses animations that make no set, so this also shows that whatever loads can be played.
    const auto written = flipbook::to_flipbook_json(*asset, std::vector<std::string>(asset->images.size(), "a.png"));
    insist(written.has_value(), written.error().message);
    const auto again = flipbook::load_bytes(std::vector<std::uint8_t>(written->begin(), written->end()), "again",
                                            resolver, {.decode_images = false}, {flipbook::formats::json});
    insist(again.has_value(), again.error().message);
    insist(again->sheet.frames() == asset->sheet.frames(), "written frames load back the same");
    insist(again->animations == asset->animations, "written animations load back the same");
}

} // namespace fuzz
