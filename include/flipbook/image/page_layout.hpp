// Places for rectangles on few, small pages. The host links stb_rect_pack's implementation.
#pragma once
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <numeric>
#include <utility>
#include <vector>

#ifndef STB_INCLUDE_STB_RECT_PACK_H
#if __has_include(<stb_rect_pack.h>)
#include <stb_rect_pack.h>
#else
#include <stb/stb_rect_pack.h>
#endif
#endif

#include "../core/base/numbers.hpp"
#include "image.hpp"

namespace flipbook::detail {

[[nodiscard]] constexpr int power_of_two_from(int least) noexcept {
    int power = 1;
    while (power < least) power *= 2;
    return power;
}

struct PageSpot {
    int page = 0;
    glm::ivec2 corner{0, 0};
};

struct PageLayout {
    std::vector<glm::ivec2> pages{};
    /// One for each rectangle.
    std::vector<PageSpot> spots{};
};

struct PageRules {
    /// The longest side of a page: a power of two if `power_of_two` is set.
    int side = 0;
    int gap = 0;
    bool power_of_two = false;
};

/// Fills one page after another, tallest rectangles first. The result depends on nothing but the sizes and their order.
class PagePlanner {
public:
    /// Each size is from 1 to `rules.side`.
    PagePlanner(std::vector<glm::ivec2> sizes, const PageRules& rules) : sizes_(std::move(sizes)), rules_(rules) {}

    [[nodiscard]] PageLayout plan() const {
        std::vector<int> waiting(sizes_.size()); // the next to be placed is at the back
        std::iota(waiting.begin(), waiting.end(), 0);
        std::sort(waiting.begin(), waiting.end(), [&](int a, int b) {
            const glm::ivec2 first = at(sizes_, a);
            const glm::ivec2 second = at(sizes_, b);
            if (first.y != second.y) return first.y < second.y;
            return first.x != second.x ? first.x < second.x : a > b;
        });

        PageLayout layout{{}, std::vector<PageSpot>(sizes_.size())};
        while (!waiting.empty()) {
            const Attempt page = smallest_page(take_batch(waiting));
            for (const auto& [index, corner] : page.placed) at(layout.spots, index) = {count_of(layout.pages), corner};
            waiting.insert(waiting.end(), page.left_over.rbegin(), page.left_over.rend());
            layout.pages.push_back(page.size);
        }
        return layout;
    }

private:
    struct Attempt {
        glm::ivec2 size{0, 0};
        std::vector<std::pair<int, glm::ivec2>> placed{};
        std::vector<int> left_over{};
    };

    /// Each rectangle carries the gap on its right and below, and the page has that much to spare.
    [[nodiscard]] glm::ivec2 with_gap(glm::ivec2 size) const noexcept {
        return {size.x + rules_.gap, size.y + rules_.gap};
    }

    /// Two pages' worth: enough to fill the holes, and few enough that many pages take linear time.
    [[nodiscard]] std::vector<int> take_batch(std::vector<int>& waiting) const {
        std::vector<int> batch;
        for (std::int64_t room = 2 * area_of(with_gap({rules_.side, rules_.side})); room > 0 && !waiting.empty();) {
            room -= area_of(with_gap(at(sizes_, waiting.back())));
            batch.push_back(waiting.back());
            waiting.pop_back();
        }
        return batch;
    }

    /// A full page if the batch needs it; otherwise the least area among widths from square to twice that.
    [[nodiscard]] Attempt smallest_page(const std::vector<int>& batch) const {
        Attempt widest = fill(batch, rules_.side);
        if (!widest.left_over.empty()) return widest;
        std::int64_t area = 0;
        int least = 1;
        for (const int index : batch) {
            area += area_of(with_gap(at(sizes_, index)));
            least = max_of(least, at(sizes_, index).x);
        }
        const int square = max_of(static_cast<int>(square_root(static_cast<double>(area))) - rules_.gap, least);

        Attempt best;
        int tried = 0;
        for (int eighths = 8; eighths <= 16; ++eighths) {
            const int width = min_of(rounded(square * eighths / 8), rules_.side);
            if (std::exchange(tried, width) == width) continue;
            Attempt attempt = fill(batch, width);
            if (attempt.left_over.empty() && (best.placed.empty() || area_of(attempt.size) < area_of(best.size)))
                best = std::move(attempt);
            // So many rectangles leave little waste at any width, and each further try costs as much as the first.
            if (best.placed.size() > 1000 && !rules_.power_of_two) break;
        }
        return best.placed.empty() ? widest : best;
    }

    [[nodiscard]] Attempt fill(const std::vector<int>& batch, int width) const {
        const glm::ivec2 room = with_gap({width, rules_.side});
        std::vector<stbrp_node> nodes(static_cast<std::size_t>(room.x));
        stbrp_context skyline{};
        stbrp_init_target(&skyline, room.x, room.y, nodes.data(), count_of(nodes));

        Attempt attempt;
        for (const int index : batch) {
            const glm::ivec2 size = at(sizes_, index);
            stbrp_rect rect{};
            rect.w = with_gap(size).x;
            rect.h = with_gap(size).y;
            // One at a time: given them all, stb orders them with qsort, whose ties differ between systems.
            if (stbrp_pack_rects(&skyline, &rect, 1) == 0) {
                attempt.left_over.push_back(index);
                continue;
            }
            attempt.placed.emplace_back(index, glm::ivec2(rect.x, rect.y));
            attempt.size = {max_of(attempt.size.x, rect.x + size.x), max_of(attempt.size.y, rect.y + size.y)};
        }
        attempt.size = {rounded(attempt.size.x), rounded(attempt.size.y)};
        return attempt;
    }

    [[nodiscard]] int rounded(int length) const noexcept {
        return rules_.power_of_two ? power_of_two_from(length) : length;
    }

    std::vector<glm::ivec2> sizes_;
    PageRules rules_;
};

} // namespace flipbook::detail
