// Lists the ways in which one axis of an image could be divided into equal cells.
#pragma once
#include <cstddef>
#include <cstdint>
#include <utility>

#include "../containers/sort.hpp"
#include "../core/base/vector.hpp"
#include "fixed_point.hpp"
#include "profile.hpp"

namespace flipbook::detail::grid_search {

/// No smaller cell is tried, unless it is the whole side of the image.
inline constexpr int smallest_cell = 4;

/// One axis of a grid.
struct Division {
    int cell = 0;
    int margin = 0;
    int spacing = 0;
    /// The number of whole cells.
    int count = 1;
    /// True if the cells stop short of the image's edge, by something other than a margin or a spacing.
    bool padded = false;

    [[nodiscard]] int pitch() const noexcept { return cell + spacing; }
    [[nodiscard]] int start(int index) const noexcept { return margin + index * pitch(); }
    [[nodiscard]] int end(int index) const noexcept { return start(index) + cell; }
    /// Returns the line where a cell meets the one before it, which is in the middle of any spacing.
    [[nodiscard]] int border(int index) const noexcept { return start(index) - spacing / 2; }
};

/// True if all the ink is inside the cells, so that the cut loses no art.
[[nodiscard]] inline bool keeps_all_ink(const Profile& profile, const Division& division) noexcept {
    std::int64_t kept = 0;
    for (int i = 0; i < division.count; ++i) kept += profile.ink(division.start(i), division.end(i));
    return kept == profile.total_ink();
}

/// How the ink is spread over the cells. These measures are cheap, as they take a constant time for each cell.
struct Spread {
    /// The number of drawings, in thousandths. A cell counts by its share of the ink, so a spark adds next to nothing.
    std::int64_t drawings = one;
    /// How far the ink's centre moves from one drawn cell to the next, as a share of the cell.
    int jitter = 0;
    /// How far the ink's centre is from the middle of its cell, as a share of the cell.
    int off_centre = 0;
};

[[nodiscard]] inline Spread measure_spread(const Profile& profile, const Division& division) noexcept {
    constexpr std::int64_t all = 1 << 20; // shares of this can be squared without overflow
    const std::int64_t width = std::int64_t{division.cell} * 16;
    std::int64_t kept = 0;
    std::int64_t squares = 0;
    std::int64_t moved = 0;
    std::int64_t compared = 0;
    std::int64_t off_centre = 0;
    std::int64_t last_share = 0;
    std::int64_t last_centre = 0;
    for (int i = 0; i < division.count; ++i) {
        const std::int64_t here = profile.ink(division.start(i), division.end(i)) * all / profile.total_ink();
        if (here == 0) continue;
        const std::int64_t centre = profile.centre(division.start(i), division.end(i));
        kept += here;
        squares += here * here;
        off_centre += here * magnitude(centre - width / 2);
        moved += min_of(here, last_share) * magnitude(centre - last_centre);
        compared += min_of(here, last_share);
        last_share = here;
        last_centre = centre;
    }
    if (squares == 0) return {};
    return {kept * kept * one / squares, share_of(moved, compared * width), share_of(off_centre, kept * width)};
}

/// True if no border between cells passes through ink.
[[nodiscard]] inline bool has_clean_borders(const Profile& profile, const Division& division) noexcept {
    for (int i = 1; i < division.count; ++i)
        if (profile[division.border(i)].joined > 0) return false;
    return true;
}

/// Lists the divisions with these gaps whose last cell ends at the image's edge, or one margin or spacing before it.
/// The first is the undivided axis.
[[nodiscard]] inline Vector<Division> exact_divisions(int length, int margin, int spacing) {
    Vector<Division> divisions;
    const int room = length - margin + spacing;
    for (int cell = length - margin; cell > 0 && (divisions.empty() || cell >= smallest_cell); --cell) {
        const int count = room / (cell + spacing);
        const int left_over = room % (cell + spacing);
        if (left_over == 0 || left_over == margin || (left_over == spacing && count > 1))
            divisions.push_back({cell, margin, spacing, count});
    }
    return divisions;
}

/// Lists the divisions that leave part of a cell over at the end, as in a sheet that was padded to a power of two.
[[nodiscard]] inline Vector<Division> padded_divisions(int length, int margin, int spacing) {
    Vector<Division> divisions;
    const int room = length - margin + spacing;
    for (int pitch = room / 3; pitch - spacing >= 2 * smallest_cell; --pitch)
        if (const int left_over = room % pitch; left_over != 0 && left_over != margin && left_over != spacing)
            divisions.push_back({pitch - spacing, margin, spacing, room / pitch, true});
    return divisions;
}

/// Picks the few of `divisions` that are worth a closer look: they cut through nothing, lose no ink, and hold their
/// drawings steady. Almost any cell size fits once gaps or padding are allowed, so this keeps the search short.
[[nodiscard]] inline Vector<Division> shortlist(const Profile& profile, const Vector<Division>& divisions) {
    constexpr std::size_t most = 3;
    Vector<std::pair<int, Division>> ranked;
    for (const Division& division : divisions) {
        if (!has_clean_borders(profile, division) || !keeps_all_ink(profile, division)) continue;
        const Spread spread = measure_spread(profile, division);
        const int merit = 2 * doublings(spread.drawings, one) - doublings(division.count, 1) - 10 * spread.jitter;
        if (division.count == 1 || spread.drawings >= one * 3 / 2) ranked.emplace_back(merit, division);
    }
    sort_stably(ranked, [](const auto& a, const auto& b) { return a.first > b.first; });
    Vector<Division> best;
    for (std::size_t i = 0; i < min_of(ranked.size(), most); ++i) best.push_back(ranked[i].second);
    return best;
}

} // namespace flipbook::detail::grid_search
