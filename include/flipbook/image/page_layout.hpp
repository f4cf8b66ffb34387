// Arranges rectangles on as few and as small pages as it can. The host links stb_rect_pack's implementation.
#pragma once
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

#include "../containers/sort.hpp"
#include "../core/base/numbers.hpp"
#include "../core/base/vector.hpp"
#include "image.hpp"

namespace flipbook::detail {

[[nodiscard]] constexpr int round_up_to_power_of_two(int least) noexcept {
    int power = 1;
    while (power < least) power *= 2;
    return power;
}

/// Says on which page a rectangle is, and where its top left corner is.
struct PagePosition {
    int page = 0;
    glm::ivec2 corner{0, 0};
};

/// Holds the result of arranging rectangles.
struct PageLayout {
    /// The size of each page.
    std::vector<glm::ivec2> pages{};
    /// The position of each rectangle, in the order in which they were given.
    Vector<PagePosition> positions{};
};

/// Holds the constraints that every page must meet.
struct PageRules {
    /// The longest side of a page. It must be a power of two if `power_of_two` is set.
    int side = 0;
    int gap = 0;
    bool power_of_two = false;
};

/// Arranges rectangles on pages. It fills one page after another, with the tallest rectangles first. The result depends
/// only on the sizes and their order, so it is the same on every system.
class PagePlanner {
public:
    /// Every width and height must be from 1 to `rules.side`.
    PagePlanner(std::vector<glm::ivec2> sizes, const PageRules& rules) : sizes_(std::move(sizes)), rules_(rules) {}

    [[nodiscard]] PageLayout plan() const {
        std::vector<int> waiting(sizes_.size()); // the next to be placed is at the back
        std::iota(waiting.begin(), waiting.end(), 0);
        sort_stably(waiting, [&](int a, int b) {
            const glm::ivec2 first = at(sizes_, a);
            const glm::ivec2 second = at(sizes_, b);
            if (first.y != second.y) return first.y < second.y;
            return first.x != second.x ? first.x < second.x : a > b;
        });

        PageLayout layout{{}, Vector<PagePosition>(sizes_.size())};
        while (!waiting.empty()) {
            const Attempt page = smallest_page(take_batch(waiting));
            for (const auto& [index, corner] : page.placed)
                at(layout.positions, index) = {count_of(layout.pages), corner};
            for (int index = count_of(page.left_over); index-- > 0;) waiting.push_back(at(page.left_over, index));
            layout.pages.push_back(page.size);
        }
        return layout;
    }

private:
    /// Holds the result of filling one page at one width.
    struct Attempt {
        glm::ivec2 size{0, 0};
        Vector<std::pair<int, glm::ivec2>> placed{};
        std::vector<int> left_over{};
    };

    /// Adds the gap to the right and bottom of a size. The page grows by as much, so there is no gap at its edge.
    [[nodiscard]] glm::ivec2 with_gap(glm::ivec2 size) const noexcept {
        return {size.x + rules_.gap, size.y + rules_.gap};
    }

    /// Takes the candidates for the next page: rectangles with about twice its area. That is enough to fill the holes,
    /// and trying no more keeps the time linear in the number of pages.
    [[nodiscard]] std::vector<int> take_batch(std::vector<int>& waiting) const {
        std::vector<int> batch;
        for (std::int64_t room = 2 * area_of(with_gap({rules_.side, rules_.side})); room > 0 && !waiting.empty();) {
            room -= area_of(with_gap(at(sizes_, waiting.back())));
            batch.push_back(waiting.back());
            waiting.pop_back();
        }
        return batch;
    }

    /// Fills a page of the largest size if the batch needs one. Otherwise it tries widths from that of a square to
    /// twice that, and returns the page with the least area.
    [[nodiscard]] Attempt smallest_page(const std::vector<int>& batch) const {
        Attempt widest = fill_page(batch, rules_.side);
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
            Attempt attempt = fill_page(batch, width);
            const bool is_smallest = best.placed.empty() || area_of(attempt.size) < area_of(best.size);
            if (attempt.left_over.empty() && is_smallest) best = std::move(attempt);
            // With this many rectangles every width wastes little space, so more tries are not worth their time.
            if (best.placed.size() > 1000 && !rules_.power_of_two) break;
        }
        return best.placed.empty() ? widest : best;
    }

    [[nodiscard]] Attempt fill_page(const std::vector<int>& batch, int width) const {
        const glm::ivec2 room = with_gap({width, rules_.side});
        Vector<stbrp_node> nodes(static_cast<std::size_t>(room.x));
        stbrp_context skyline{};
        stbrp_init_target(&skyline, room.x, room.y, nodes.data(), count_of(nodes));

        Attempt attempt;
        for (const int index : batch) {
            const glm::ivec2 size = at(sizes_, index);
            stbrp_rect rect{};
            rect.w = with_gap(size).x;
            rect.h = with_gap(size).y;
            // stb gets one rectangle at a time. It would sort several with qsort, whose ties differ between systems.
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
        return rules_.power_of_two ? round_up_to_power_of_two(length) : length;
    }

    std::vector<glm::ivec2> sizes_;
    PageRules rules_;
};

} // namespace flipbook::detail
