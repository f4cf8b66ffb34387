// Measures a frame as the player sees it, whatever trimming or rotation it is stored with.
#pragma once
#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>

#include "../core/base/numbers.hpp"
#include "../core/base/vector.hpp"
#include "frame_art.hpp"
#include "specks.hpp"

namespace flipbook::detail {

/// Whether a pixel is opaque enough to be part of a body. Drop shadows, glows and soft edges are not.
[[nodiscard]] constexpr bool is_solid(Rgba pixel) noexcept {
    return pixel.a >= 160;
}

/// Whether two pixels are so close in colour that they may be the same part of a body.
[[nodiscard]] constexpr bool is_similar(Rgba a, Rgba b) noexcept {
    return magnitude(a.r - b.r) + magnitude(a.g - b.g) + magnitude(a.b - b.b) + magnitude(a.a - b.a) <= 40;
}

/// A run of solid pixels in the lowest solid row of a frame, which is usually a foot. Its edges are given in pixels to
/// the right of the pivot.
struct GroundContact {
    double left = 0;
    double right = 0;
};

/// One visible pixel of a frame's upright, trimmed art.
struct PixelSample {
    int x = 0;
    int y = 0;
    Rgba color{};
};

/// Holds what the rules need to know about one frame's pixels. It points to the frame and its page.
struct FrameMetrics {
    FrameArt art;
    /// Where the upright, trimmed art starts, in pixels from the pivot.
    glm::dvec2 corner{0.0, 0.0};
    /// A hash of the visible pixels and their places around the pivot. Frames that look alike have equal hashes.
    std::uint64_t pixel_hash = 0;
    /// The number of visible pixels.
    int area = 0;
    /// The mean position of the visible pixels, from the pivot.
    glm::dvec2 centre{0.0, 0.0};
    /// The smallest rect of the trimmed art that holds the visible pixels.
    PixelRect bounds{};
    /// How far below the pivot the lowest solid pixels end.
    double bottom = 0;
    /// The lowest solid pixels, from left to right. The list is empty if nothing is solid.
    Vector<GroundContact> contacts{};
    /// A bounded number of visible pixels from all over the art, so that comparing two frames takes constant time.
    Vector<PixelSample> samples{};
    Specks specks{};
    /// The colour that surrounds the art, if the frame is an opaque rectangle.
    std::optional<Rgba> background{};

    [[nodiscard]] bool is_blank() const noexcept { return area == 0; }
    /// The longer side of `bounds`.
    [[nodiscard]] int extent() const noexcept { return max_of(bounds.width, bounds.height); }
};

/// Fills in `pixel_hash`, `area`, `centre` and `bounds`.
inline void measure_pixels(const FrameArt& art, FrameMetrics& metrics) {
    // Positions are hashed in half pixels, because a pivot may lie in the middle of a pixel.
    const std::int64_t left = round_product(metrics.corner.x, 2, INT32_MAX);
    const std::int64_t top = round_product(metrics.corner.y, 2, INT32_MAX);
    const auto mix = [&hash = metrics.pixel_hash](std::int64_t value) {
        hash = (hash ^ static_cast<std::uint64_t>(value)) * 0x9E3779B97F4A7C15U + 1;
        hash ^= hash >> 32U;
    };
    double sum_x = 0;
    double sum_y = 0;
    glm::ivec2 least = art.size;
    glm::ivec2 most(0, 0);
    for (int y = 0; y < art.size.y; ++y)
        for (int x = 0; x < art.size.x; ++x) {
            const Rgba pixel = art.at(x, y);
            if (pixel.a == 0) continue;
            metrics.area += 1;
            sum_x += x + 0.5;
            sum_y += y + 0.5;
            least = {min_of(least.x, x), min_of(least.y, y)};
            most = {max_of(most.x, x), y};
            mix(left + 2 * x);
            mix(top + 2 * y);
            mix(((std::int64_t{pixel.r} * 256 + pixel.g) * 256 + pixel.b) * 256 + pixel.a);
        }
    if (metrics.is_blank()) return;
    metrics.bounds = {least.x, least.y, most.x - least.x + 1, most.y - least.y + 1};
    metrics.centre = metrics.corner + glm::dvec2(sum_x / metrics.area, sum_y / metrics.area);
}

/// Fills in `bottom` and `contacts`.
inline void measure_feet(const FrameArt& art, FrameMetrics& metrics) {
    const PixelRect bounds = metrics.bounds;
    for (int y = bounds.y + bounds.height - 1; y >= bounds.y && metrics.contacts.empty(); --y)
        for (int x = bounds.x; x < bounds.x + bounds.width; ++x) {
            if (!is_solid(art.at(x, y))) continue;
            if (!is_solid(art.at(x - 1, y))) metrics.contacts.push_back({metrics.corner.x + x});
            metrics.contacts.back().right = metrics.corner.x + x + 1;
            metrics.bottom = metrics.corner.y + y + 1;
        }
}

/// Picks visible pixels at even intervals, from art that has `area` of them within `bounds`.
[[nodiscard]] inline Vector<PixelSample> sample_pixels(const FrameArt& art, const PixelRect& bounds, int area) {
    constexpr int most_samples = 192;
    const int row_interval = bounds.height / 128 + 1;
    const int interval = area / row_interval / most_samples + 1;
    Vector<PixelSample> samples;
    int seen = 0;
    for (int y = bounds.y; y < bounds.y + bounds.height && count_of(samples) < 2 * most_samples; y += row_interval)
        for (int x = bounds.x; x < bounds.x + bounds.width; ++x)
            if (art.is_drawn(x, y) && seen++ % interval == 0) samples.push_back({x, y, art.at(x, y)});
    return samples;
}

/// Returns the colour of most of the border of `bounds`, if the `area` visible pixels fill that rect.
[[nodiscard]] inline std::optional<Rgba> background_of(const FrameArt& art, const PixelRect& bounds, int area) {
    constexpr int smallest_side = 6;
    if (min_of(bounds.width, bounds.height) < smallest_side || area / bounds.width < bounds.height) return {};
    const int right = bounds.x + bounds.width - 1;
    const int bottom = bounds.y + bounds.height - 1;
    // The art may cover one corner.
    for (const Rgba color : {art.at(bounds.x, bounds.y), art.at(right, bounds.y)}) {
        const auto match = [&](int x, int y) { return is_similar(art.at(x, y), color) ? 1 : 0; };
        int matches = 0;
        for (int x = bounds.x; x <= right; ++x) matches += match(x, bounds.y) + match(x, bottom);
        for (int y = bounds.y; y <= bottom; ++y) matches += match(bounds.x, y) + match(right, y);
        if (is_solid(color) && matches > bounds.width + bounds.height) return color;
    }
    return {};
}

/// Reads a frame's pixels and measures them. The frame's rect must lie within the page.
[[nodiscard]] inline FrameMetrics measure_frame(const Image& page, const Frame& frame) {
    const FrameArt art(page, frame);
    FrameMetrics metrics{art, glm::dvec2(frame.offset) - glm::dvec2(frame.pivot_pixels())};
    measure_pixels(art, metrics);
    if (metrics.is_blank()) return metrics;
    measure_feet(art, metrics);
    metrics.samples = sample_pixels(art, metrics.bounds, metrics.area);
    // In a very small drawing every part is a speck.
    if (metrics.area >= 2 * largest_speck) metrics.specks = find_specks(art, metrics.bounds);
    metrics.background = background_of(art, metrics.bounds, metrics.area);
    return metrics;
}

} // namespace flipbook::detail
