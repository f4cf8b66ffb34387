// A frame as the player sees it, however it was trimmed, turned or shared.
#pragma once
#include <cstdint>
#include <glm/vec2.hpp>
#include <vector>

#include "../core/base/numbers.hpp"
#include "../image/frame_pixels.hpp"

namespace flipbook::detail {

/// Drop shadows, glows and soft edges are fainter than this.
[[nodiscard]] constexpr bool is_solid(Rgba pixel) noexcept {
    return pixel.a >= 160;
}

/// A stretch of solid pixels in one row, by its edges' distances from the pivot.
struct Sole {
    double left = 0;
    double right = 0;
};

struct Drawing {
    /// A hash of the visible pixels and their places around the pivot. Frames that look alike have the same.
    std::uint64_t look = 0;
    bool blank = true;
    /// How far below the pivot the lowest solid pixels end.
    double bottom = 0;
    /// Those pixels, from left to right. Empty if nothing is solid.
    std::vector<Sole> soles{};
};

/// The frame's rect must lie within the page.
[[nodiscard]] inline Drawing drawing_of(const Image& page, const Frame& frame) {
    const Image art = upright_art(page, frame);
    const glm::dvec2 corner = glm::dvec2(frame.offset) - glm::dvec2(frame.pivot_pixels());
    const auto halves = [](double pixels) { return round_product(pixels, 2, INT32_MAX); };
    const std::int64_t left = halves(corner.x);
    const std::int64_t top = halves(corner.y);

    Drawing drawing;
    const auto mix = [&hash = drawing.look](std::int64_t value) {
        hash = (hash ^ static_cast<std::uint64_t>(value)) * 0x9E3779B97F4A7C15U + 1;
        hash ^= hash >> 32U;
    };
    int lowest = -1;
    for (int y = 0; y < art.size.y; ++y)
        for (int x = 0; x < art.size.x; ++x) {
            const Rgba pixel = art.at(x, y);
            if (pixel.a == 0) continue;
            drawing.blank = false;
            mix(left + 2 * x);
            mix(top + 2 * y);
            mix(((std::int64_t{pixel.r} * 256 + pixel.g) * 256 + pixel.b) * 256 + pixel.a);
            if (is_solid(pixel)) lowest = y;
        }
    if (lowest < 0) return drawing;

    drawing.bottom = corner.y + lowest + 1;
    for (int x = 0; x < art.size.x; ++x) {
        if (!is_solid(art.at(x, lowest))) continue;
        if (x == 0 || !is_solid(art.at(x - 1, lowest))) drawing.soles.push_back({corner.x + x});
        drawing.soles.back().right = corner.x + x + 1;
    }
    return drawing;
}

} // namespace flipbook::detail
