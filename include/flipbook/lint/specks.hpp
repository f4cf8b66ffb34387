// Finds the small groups of pixels that do not touch the rest of a drawing.
#pragma once
#include <algorithm>
#include <array>
#include <glm/vec2.hpp>
#include <optional>

#include "../core/base/numbers.hpp"
#include "frame_art.hpp"

namespace flipbook::detail {

/// The most pixels in a speck, which is a small group of pixels that touches no others, such as a spark.
inline constexpr int largest_speck = 12;

/// Describes the specks of one drawing.
struct Specks {
    /// Whether it has any.
    bool any = false;
    /// The first pixel of the only speck, if that is so small and so far from the rest that it may be a slip.
    std::optional<glm::ivec2> stray{};
    /// The number of pixels in that speck.
    int stray_area = 0;
};

/// Returns the number of pixels in the speck whose first pixel, in reading order, is `start`. It is 0 if `start` is a
/// later pixel of a speck, or belongs to something larger. Pixels are joined by a side or a corner.
[[nodiscard]] inline int speck_area(const FrameArt& art, glm::ivec2 start) {
    std::array<glm::ivec2, largest_speck> found{start};
    int count = 1;
    for (int next = 0; next < count; ++next)
        for (int around = 0; around < 9; ++around) {
            const glm::ivec2 pixel = at(found, next) + glm::ivec2(around % 3 - 1, around / 3 - 1);
            const auto end = found.begin() + count;
            if (!art.is_drawn(pixel.x, pixel.y) || std::find(found.begin(), end, pixel) != end) continue;
            const bool is_earlier = pixel.y < start.y || (pixel.y == start.y && pixel.x < start.x);
            if (is_earlier || count == largest_speck) return 0;
            at(found, count++) = pixel;
        }
    return count;
}

/// Whether the speck of `area` pixels that begins at `start` is tiny, plain to see, and well clear of the art.
[[nodiscard]] inline bool may_be_stray(const FrameArt& art, glm::ivec2 start, int area) noexcept {
    if (area > 4 || art.at(start.x, start.y).a < 32) return false;
    const int reach = area == 1 ? 2 : 3;
    int nearby = 0;
    for (int y = start.y - reach; y <= start.y + reach; ++y)
        for (int x = start.x - reach; x <= start.x + reach; ++x) nearby += art.is_drawn(x, y) ? 1 : 0;
    return nearby == area;
}

/// Finds the specks among the pixels within `bounds`.
[[nodiscard]] inline Specks find_specks(const FrameArt& art, const PixelRect& bounds) {
    // An outline with more peaks than this is noise, which hides a stray pixel anyway.
    int peaks_left = 1024;
    Specks specks;
    for (int y = bounds.y; y < bounds.y + bounds.height; ++y)
        for (int x = bounds.x; x < bounds.x + bounds.width; ++x) {
            const bool is_peak = art.is_drawn(x, y) && !art.is_drawn(x - 1, y) && !art.is_drawn(x, y - 1);
            if (!is_peak) continue;
            const int area = speck_area(art, {x, y});
            if (--peaks_left == 0 || (area > 0 && specks.any)) return {.any = true};
            if (area == 0) continue;
            specks.any = true;
            if (may_be_stray(art, {x, y}, area)) specks = {true, glm::ivec2(x, y), area};
        }
    return specks;
}

} // namespace flipbook::detail
