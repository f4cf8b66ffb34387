// Finds the small groups of pixels that do not touch the rest of a drawing.
#pragma once
#include <glm/vec2.hpp>
#include <optional>
#include <vector>

#include "../core/base/numbers.hpp"
#include "../image/image.hpp"

namespace flipbook::detail {

/// Describes the specks of one drawing. A speck is a small group of pixels that touches no others, such as a spark.
struct Specks {
    int count = 0;
    /// The number of pixels in all of them.
    int area = 0;
    /// A pixel of the only speck, if that is so small and so far from the rest that it may be a slip of the pen.
    std::optional<glm::ivec2> stray{};
};

[[nodiscard]] inline bool is_drawn_at(const Image& art, int x, int y) noexcept {
    return x >= 0 && y >= 0 && x < art.size.x && y < art.size.y && art.at(x, y).a != 0;
}

/// Clears the pixel at `start` and all that are joined to it by a side or a corner. It returns how many there were.
[[nodiscard]] inline int erase_group(Image& art, glm::ivec2 start) {
    std::vector<glm::ivec2> waiting(1, start);
    art.at(start.x, start.y).a = 0;
    int count = 0;
    for (; !waiting.empty(); ++count) {
        const glm::ivec2 pixel = waiting.back();
        waiting.pop_back();
        for (int y = pixel.y - 1; y <= pixel.y + 1; ++y)
            for (int x = pixel.x - 1; x <= pixel.x + 1; ++x) {
                if (!is_drawn_at(art, x, y)) continue;
                art.at(x, y).a = 0;
                waiting.emplace_back(x, y);
            }
    }
    return count;
}

[[nodiscard]] inline int count_drawn_near(const Image& art, glm::ivec2 centre, int reach) noexcept {
    int count = 0;
    for (int y = centre.y - reach; y <= centre.y + reach; ++y)
        for (int x = centre.x - reach; x <= centre.x + reach; ++x) count += is_drawn_at(art, x, y) ? 1 : 0;
    return count;
}

/// Finds the specks of a drawing that has `area` visible pixels.
[[nodiscard]] inline Specks find_specks(const Image& art, int area) {
    constexpr int largest_speck = 12;
    constexpr int largest_stray = 4;
    constexpr int clear_distance = 2;
    constexpr int faintest_stray = 32;
    // In a very small drawing every part is a speck.
    if (area < 2 * largest_speck) return {};

    Specks specks;
    Image unvisited = art;
    for (int y = 0; y < art.size.y; ++y)
        for (int x = 0; x < art.size.x; ++x) {
            if (unvisited.at(x, y).a == 0) continue;
            const int size = erase_group(unvisited, {x, y});
            if (size > largest_speck) continue;
            specks.count += 1;
            specks.area += size;
            specks.stray.reset();
            const bool may_be_stray = specks.count == 1 && size <= largest_stray && art.at(x, y).a >= faintest_stray;
            const int reach = size == 1 ? clear_distance : clear_distance + 1;
            if (may_be_stray && count_drawn_near(art, {x, y}, reach) == size) specks.stray = glm::ivec2(x, y);
        }
    return specks;
}

} // namespace flipbook::detail
