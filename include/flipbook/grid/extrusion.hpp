// Recognises sheets whose cells repeat their outermost pixels, which tools do to stop filtering from bleeding.
#pragma once

#include "divisions.hpp"
#include "grid_cut.hpp"
#include "profile.hpp"

namespace flipbook::detail::grid_search {

/// True if each cell's outermost lines are copies of the lines inside them.
[[nodiscard]] inline bool repeats_edges(const Profile& profile, int cell, int count) noexcept {
    for (int start = 0; start < cell * count; start += cell)
        if (!profile[start + 1].repeats || !profile[start + cell - 1].repeats) return false;
    return true;
}

/// True if those copies prove something. Blank lines do not, and nor does enlarged art, where every line has a copy.
[[nodiscard]] inline bool has_copied_art(const Profile& profile, int cell, int count) noexcept {
    bool art_on_edge = false;
    for (int start = 0; start < cell * count; start += cell)
        art_on_edge = art_on_edge || profile[start].ink > 0 || profile[start + cell - 1].ink > 0;
    return art_on_edge && profile.enlargement() == 1;
}

/// Returns `cut` with the copied pixels moved into its gaps if the sheet is extruded, and otherwise unchanged.
[[nodiscard]] inline GridCut without_extrusion(const Profiles& profiles, const GridCut& cut) noexcept {
    const bool has_gaps = GridGaps{cut.margin, cut.spacing} != GridGaps{};
    if (has_gaps || cut.is_one_picture() || min_of(cut.frame.x, cut.frame.y) < smallest_cell + 2) return cut;
    int axes_with_copies = 0;
    for (const int axis : {0, 1}) {
        if (!repeats_edges(at(profiles, axis), cut.frame[axis], cut.cells[axis])) return cut;
        if (has_copied_art(at(profiles, axis), cut.frame[axis], cut.cells[axis])) ++axes_with_copies;
    }
    // A straight pole that reaches the cell's edge looks like a copy too, so the sizes must agree with the idea.
    const auto is_multiple = [](glm::ivec2 size, int step) { return size.x % step == 0 && size.y % step == 0; };
    const glm::ivec2 inner = cut.frame - 2;
    const bool is_extruded = !is_multiple(cut.frame, 4) && axes_with_copies >= (is_multiple(inner, 4) ? 1 : 2);
    return is_extruded ? GridCut{inner, {1, 1}, {2, 2}, cut.cells} : cut;
}

} // namespace flipbook::detail::grid_search
