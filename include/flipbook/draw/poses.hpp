// What many sprites show, and how to draw them in order when they lie on several pages.
#pragma once
#include <cstddef>
#include <span>

#include "../core/base/numbers.hpp"
#include "../core/sheet/placement.hpp"

namespace flipbook {

/// Says which quad each of many sprites shows: sprite `i` shows `quads[indices[i]]`. Unlike a UV rect, a quad can
/// express trimming, rotation, pivots and pages. It does not own its arrays; see `Crowd::poses`.
struct Poses {
    /// The quads to choose from. Each is an upright rectangle relative to the pivot, in pixels with y down.
    std::span<const Quad> quads{};
    /// For each sprite, an index into `quads`. A sprite whose index is out of range is not drawn.
    std::span<const int> indices{};
};

namespace detail {

/// The quad that a sprite shows, or null if there is no such sprite or no such quad.
[[nodiscard]] inline const Quad* quad_of(const Poses& poses, int sprite) noexcept {
    if (sprite < 0 || sprite >= count_of(poses.indices)) return nullptr;
    const int index = at(poses.indices, sprite);
    return index >= 0 && index < count_of(poses.quads) ? &at(poses.quads, index) : nullptr;
}

} // namespace detail

/// Splits a draw order wherever the page changes, for a renderer that binds one texture at a time. It calls
/// `draw(page, run)` for each piece, where `run` is a `std::span<const int>` into `order`. Drawing each run from its
/// page keeps the order across pages. A sprite that shows no quad never starts a run.
template <class Draw>
void for_each_page_run(const Poses& poses, std::span<const int> order, Draw&& draw) {
    const Quad* leader = nullptr;
    std::size_t first = 0;
    for (std::size_t i = 0; i < order.size(); ++i) {
        const Quad* quad = detail::quad_of(poses, order[i]);
        if (quad == nullptr || (leader != nullptr && quad->page == leader->page)) continue;
        if (leader != nullptr) draw(leader->page, order.subspan(first, i - first));
        leader = quad;
        first = i;
    }
    if (leader != nullptr) draw(leader->page, order.subspan(first));
}

} // namespace flipbook
