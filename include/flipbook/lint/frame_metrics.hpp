// Measures a frame as the player sees it, whatever trimming or rotation it is stored with.
#pragma once
#include <cstdint>
#include <glm/vec2.hpp>
#include <vector>

#include "../core/base/numbers.hpp"
#include "../image/frame_pixels.hpp"

namespace flipbook::detail {

/// Whether a pixel is opaque enough to be part of a body. Drop shadows, glows and soft edges are not.
[[nodiscard]] constexpr bool is_solid(Rgba pixel) noexcept {
    return pixel.a >= 160;
}

/// A run of solid pixels in the lowest solid row of a frame, which is usually a foot. Its edges are given in pixels to
/// the right of the pivot.
struct GroundContact {
    double left = 0;
    double right = 0;
};

/// Holds what the rules need to know about one frame's pixels.
struct FrameMetrics {
    /// A hash of the visible pixels and their places around the pivot. Frames that look alike have equal hashes.
    std::uint64_t pixel_hash = 0;
    /// Whether every pixel is clear.
    bool blank = true;
    /// How far below the pivot the lowest solid pixels end.
    double bottom = 0;
    /// The lowest solid pixels, from left to right. The list is empty if nothing is solid.
    std::vector<GroundContact> contacts{};
};

/// Reads a frame's pixels and measures them. The frame's rect must lie within the page.
[[nodiscard]] inline FrameMetrics measure_frame(const Image& page, const Frame& frame) {
    const Image art = upright_art(page, frame);
    const glm::dvec2 corner = glm::dvec2(frame.offset) - glm::dvec2(frame.pivot_pixels());
    // Positions are hashed in half pixels, because a pivot may lie in the middle of a pixel.
    const auto halves = [](double pixels) { return round_product(pixels, 2, INT32_MAX); };
    const std::int64_t left = halves(corner.x);
    const std::int64_t top = halves(corner.y);

    FrameMetrics metrics;
    const auto mix = [&hash = metrics.pixel_hash](std::int64_t value) {
        hash = (hash ^ static_cast<std::uint64_t>(value)) * 0x9E3779B97F4A7C15U + 1;
        hash ^= hash >> 32U;
    };
    int lowest = -1;
    for (int y = 0; y < art.size.y; ++y)
        for (int x = 0; x < art.size.x; ++x) {
            const Rgba pixel = art.at(x, y);
            if (pixel.a == 0) continue;
            metrics.blank = false;
            mix(left + 2 * x);
            mix(top + 2 * y);
            mix(((std::int64_t{pixel.r} * 256 + pixel.g) * 256 + pixel.b) * 256 + pixel.a);
            if (is_solid(pixel)) lowest = y;
        }
    if (lowest < 0) return metrics;

    metrics.bottom = corner.y + lowest + 1;
    for (int x = 0; x < art.size.x; ++x) {
        if (!is_solid(art.at(x, lowest))) continue;
        if (x == 0 || !is_solid(art.at(x - 1, lowest))) metrics.contacts.push_back({corner.x + x});
        metrics.contacts.back().right = corner.x + x + 1;
    }
    return metrics;
}

} // namespace flipbook::detail
