// Turns evidence into a score. The cut with the highest score wins.
//
// Most weights were fitted to real sheets by logistic regression, and then rounded (docs/grids.md). A lead of 1,000
// means that a cut is about e times, or 2.7 times, as likely to be right.
#pragma once

#include "divisions.hpp"
#include "evidence.hpp"
#include "fixed_point.hpp"
#include "grid_cut.hpp"
#include "name_hints.hpp"

namespace flipbook::detail::grid_search {

/// A cut that leads the next by this much is sure.
inline constexpr int sure_lead = 2500;

/// Returns `score` times a value that is counted in thousandths.
[[nodiscard]] constexpr int weighted(int score, int thousandths) noexcept {
    return score * thousandths / one;
}

/// Returns the score that the art gives to a division of one axis.
[[nodiscard]] inline int division_score(const Division& division, const Evidence& evidence) noexcept {
    const Spread& spread = evidence.spread;
    int score = weighted(-2000, evidence.split) + weighted(-3700, 4 * spread.off_centre);
    if (division.cell % 8 == 0) score += division.cell % 16 == 0 ? 1800 : 1100;
    if (division.count == 1) return score;

    // Dividing at all has a price, which each doubling of the number of drawings pays back.
    const int drawings = doublings(spread.drawings, one);
    const int blank_cells = doublings(division.count, 1) - drawings;
    score += -1500 + weighted(3500, drawings) + weighted(-1000, blank_cells) + weighted(-4300, evidence.holes);
    score += weighted(8000 + weighted(2900, drawings), evidence.repetition);

    // These three are capped, because a little of each already tells as much as a lot.
    score += weighted(-3100, min_of(20 * spread.jitter, one));
    score += weighted(-2200, min_of(10 * evidence.severed, one));
    score += weighted(-1800, min_of(4 * evidence.severed_color, one));
    score += weighted(weighted(-4100, drawings), evidence.severed_color);

    score += weighted(-700, doublings(16, division.cell)) + weighted(-2500, doublings(6, evidence.art_pixels));
    const bool has_one_drawing = drawings < one / 2;
    if (has_one_drawing) score -= 1000;
    // A blank cell before the only drawing is almost always the clear space above or beside a figure.
    if (evidence.starts_blank) score -= has_one_drawing ? 10000 : 500;
    if (division.padded) score -= 8200;
    return score;
}

/// Returns the score for how usual a grid of this shape is.
[[nodiscard]] inline int shape_score(const GridCut& cut) noexcept {
    const int elongation = doublings(max_of(cut.frame.x, cut.frame.y), min_of(cut.frame.x, cut.frame.y));
    int score = weighted(-800, min_of(elongation, one)) + weighted(-1000, elongation);
    if (cut.frame.x == cut.frame.y) score += 2800;
    return score;
}

/// Returns the price of gaps that were guessed. Clear space around any small figure would pass for a gap.
[[nodiscard]] inline int gap_score(int margin, int spacing) noexcept {
    return -5300 + weighted(-1000, doublings(margin + spacing, 1)) - (margin > spacing ? 3000 : 0);
}

/// Returns the score that a file's name gives to a cut. It settles a close call, but clear art outweighs it.
[[nodiscard]] inline int name_score(const GridCut& cut, const NameHints& hints) noexcept {
    int score = hints.is_sheet && hints.count != 1 && cut.is_one_picture() ? -1500 : 0;
    if (hints.size == cut.frame) score += 7500;
    if (hints.count == cut.cells.x * cut.cells.y) score += 6500;
    return score;
}

/// The score for a cell that all the other images of the folder use.
inline constexpr int sibling_score = 7000;

} // namespace flipbook::detail::grid_search
