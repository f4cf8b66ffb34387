// Tells how alike two drawings are when one is laid over the other, perhaps moved or mirrored.
#pragma once
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>

#include "../core/base/vector.hpp"
#include "frame_metrics.hpp"

namespace flipbook::detail {

/// Says how one drawing is laid over another: it is mirrored about its pivot if asked, and then moved.
struct Overlay {
    glm::dvec2 move{0.0, 0.0};
    bool mirrored = false;

    /// Returns the overlay that lays the second drawing over the first.
    [[nodiscard]] Overlay inverse() const noexcept { return {{mirrored ? move.x : -move.x, -move.y}, mirrored}; }
};

/// Returns the overlay that puts the centre of `over` on that of `under`.
[[nodiscard]] inline Overlay centred(const FrameMetrics& over, const FrameMetrics& under, bool mirrored) noexcept {
    return {{under.centre.x - (mirrored ? -over.centre.x : over.centre.x), under.centre.y - over.centre.y}, mirrored};
}

/// Returns the fraction of the samples of `over` that land on a similar pixel of `under`.
[[nodiscard]] inline double matching_fraction(const FrameMetrics& over, const FrameMetrics& under,
                                              const Overlay& overlay) {
    const double first_column = overlay.mirrored ? -over.corner.x - 1 : over.corner.x;
    const std::int64_t left = round_product(first_column + overlay.move.x - under.corner.x, 1, INT32_MAX);
    const std::int64_t top = round_product(over.corner.y + overlay.move.y - under.corner.y, 1, INT32_MAX);
    const glm::ivec2 size = under.art.size;
    int matches = 0;
    for (const PixelSample& sample : over.samples) {
        const std::int64_t x = overlay.mirrored ? left - sample.x : left + sample.x;
        const std::int64_t y = top + sample.y;
        if (x < 0 || y < 0 || x >= size.x || y >= size.y) continue;
        if (is_similar(sample.color, under.art.at(static_cast<int>(x), static_cast<int>(y)))) matches += 1;
    }
    return matches / static_cast<double>(max_of(1, count_of(over.samples)));
}

/// Returns 1 if the overlay makes the two drawings equal, 0 if no pixel matches, and otherwise a value between.
[[nodiscard]] inline double similarity(const FrameMetrics& over, const FrameMetrics& under,
                                       const Overlay& overlay = {}) {
    return (matching_fraction(over, under, overlay) + matching_fraction(under, over, overlay.inverse())) / 2;
}

/// Returns the best `similarity` within a pixel of the overlay. Limbs move a drawing's centre a little, and pixel art
/// that is off by one pixel hardly matches.
[[nodiscard]] inline double best_similarity(const FrameMetrics& over, const FrameMetrics& under,
                                            const Overlay& overlay) {
    double best = 0;
    for (const double y : {-1.0, 0.0, 1.0})
        for (const double x : {-1.0, 0.0, 1.0})
            best = max_of(best, similarity(over, under, {overlay.move + glm::dvec2(x, y), overlay.mirrored}));
    return best;
}

/// Remembers recent comparisons, because a small file can list the same few drawings a million times.
class SimilarityCache {
public:
    /// Returns the `best_similarity` of two drawings when their centres are together.
    [[nodiscard]] double when_centred(const FrameMetrics& over, const FrameMetrics& under, bool mirrored = false) {
        const std::uint64_t key = over.pixel_hash * 0x9E3779B97F4A7C15U + under.pixel_hash + (mirrored ? 1U : 0U);
        const auto slot = static_cast<std::size_t>(key % slots);
        if (values_[slot] < 0 || keys_[slot] != key) {
            keys_[slot] = key;
            values_[slot] = best_similarity(over, under, centred(over, under, mirrored));
        }
        return values_[slot];
    }

private:
    static constexpr std::size_t slots = 16381;
    Vector<std::uint64_t> keys_ = Vector<std::uint64_t>(slots);
    /// A negative value marks a slot that has not been used.
    Vector<double> values_ = Vector<double>(slots, -1.0);
};

} // namespace flipbook::detail
