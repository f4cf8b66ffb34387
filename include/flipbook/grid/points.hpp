// Turns evidence into points. The cut with the most points wins.
//
// Most weights were fitted to real sheets by logistic regression, and then rounded (docs/grids.md). A lead of 1,000
// points means that a cut is about e times, or 2.7 times, as likely to be right.
#pragma once

#include "divisions.hpp"
#include "evidence.hpp"
#include "fixed_point.hpp"
#include "grid_guess.hpp"
#include "name_hints.hpp"

namespace flipbook::detail::grid_search {

/// A cut that leads the next by this many points is sure.
inline constexpr int sure_lead = 2500;

/// Returns `points` times a value that is counted in thousandths.
[[nodiscard]] constexpr int weighted(int points, int thousandths) noexcept {
    return points * thousandths / one;
}

/// Returns the points that the art gives to a division of one axis.
[[nodiscard]] inline int division_points(const Division& division, const Evidence& evidence) noexcept {
    const Spread& spread = evidence.spread;
    int points = weighted(-2000, evidence.split) + weighted(-3700, 4 * spread.off_centre);
    if (division.cell % 8 == 0) points += division.cell % 16 == 0 ? 1800 : 1100;
    if (division.count == 1) return points;

    // Dividing at all has a price, which each doubling of the number of drawings pays back.
    const int drawings = doublings(spread.drawings, one);
    const int blank_cells = doublings(division.count, 1) - drawings;
    points += -1500 + weighted(3500, drawings) + weighted(-1000, blank_cells) + weighted(-4300, evidence.holes);
    points += weighted(8000 + weighted(2900, drawings), evidence.repetition);

    // These three are capped, because a little of each already tells as much as a lot.
    points += weighted(-3100, min_of(20 * spread.jitter, one));
    points += weighted(-2200, min_of(10 * evidence.severed, one));
    points += weighted(-1800, min_of(4 * evidence.severed_color, one));
    points += weighted(weighted(-4100, drawings), evidence.severed_color);

    points += weighted(-700, doublings(16, division.cell)) + weighted(-2500, doublings(6, evidence.art_pixels));
    const bool has_one_drawing = drawings < one / 2;
    if (has_one_drawing) points -= 1000;
    // A blank cell before the only drawing is almost always the clear space above or beside a figure.
    if (evidence.starts_blank) points -= has_one_drawing ? 10000 : 500;
    if (division.padded) points -= 8200;
    return points;
}

/// Returns the points for how usual a grid of this shape is.
[[nodiscard]] inline int shape_points(const GridCut& cut) noexcept {
    const int elongation = doublings(max_of(cut.frame.x, cut.frame.y), min_of(cut.frame.x, cut.frame.y));
    int points = weighted(-800, min_of(elongation, one)) + weighted(-1000, elongation);
    if (cut.frame.x == cut.frame.y) points += 2800;
    return points;
}

/// Returns the price of gaps that were guessed. Clear space around any small figure would pass for a gap.
[[nodiscard]] inline int gap_points(int margin, int spacing) noexcept {
    return -5300 + weighted(-1000, doublings(margin + spacing, 1)) - (margin > spacing ? 3000 : 0);
}

/// Returns the points that a file's name gives to a cut. They settle a close call, but clear art outweighs them.
[[nodiscard]] inline int name_points(const GridCut& cut, const NameHints& hints) noexcept {
    int points = hints.is_sheet && hints.count != 1 && cut.is_one_picture() ? -1500 : 0;
    if (hints.size == cut.frame) points += 7500;
    if (hints.count == cut.cells.x * cut.cells.y) points += 6500;
    return points;
}

/// The points for a cell that all the other images of the folder use.
inline constexpr int sibling_points = 7000;

} // namespace flipbook::detail::grid_search
