// Finds the cells of plain images. docs/grids.md explains the method.
//
// The steps, each in its own header: sum up the columns and rows (profile), list the ways to divide each axis
// (divisions), measure them (evidence), score them (score), pair them into cuts (candidates), and compare the images
// of a folder (siblings, series).
#pragma once
#include <cstddef>
#include <span>
#include <vector>

#include "../containers/algorithms.hpp"
#include "../core/base/vector.hpp"
#include "candidates.hpp"
#include "grid_cut.hpp"
#include "name_hints.hpp"
#include "profile.hpp"
#include "series.hpp"
#include "siblings.hpp"

namespace flipbook::detail {

namespace grid_search {

/// A longer image is not searched, which bounds the memory and keeps the sums from overflowing.
inline constexpr int longest_side = 65536;

[[nodiscard]] inline bool leave_room(const GridGaps& gaps, glm::ivec2 size) noexcept {
    return min_of(gaps.margin.x, gaps.margin.y) >= 0 && gaps.margin.x < size.x && gaps.margin.y < size.y &&
           min_of(gaps.spacing.x, gaps.spacing.y) >= 0 && max_of(gaps.spacing.x, gaps.spacing.y) <= longest_side;
}

/// Looks at one image by itself. It fills in the candidates of `sibling`, and returns the answer to give if there are
/// none.
inline GridGuess search_image(const Image& image, const GridGaps& gaps, Sibling& sibling) {
    GridGuess guess{.cut = {image.size, gaps.margin, gaps.spacing}, .blank = image.pixels.empty()};
    // Gaps that make no sense are passed on as they are, for `Sheet::grid` to refuse in its own words.
    if (!leave_room(gaps, image.size)) return guess;
    guess.cut.frame -= gaps.margin;
    if (max_of(image.size.x, image.size.y) > longest_side) {
        const glm::ivec2 square(min_of(guess.cut.frame.x, guess.cut.frame.y));
        const glm::ivec2 cells = (guess.cut.frame - square) / (square + gaps.spacing) + 1;
        guess.too_long = true;
        guess.sure = false;
        guess.runner_up = GridCut{square, gaps.margin, gaps.spacing, cells};
        return guess;
    }
    guess.backdrop = find_backdrop(image);
    const Profiles profiles = make_profiles(image, guess.backdrop);
    guess.blank = profiles[0].total_ink() == 0;
    if (!guess.blank) sibling.candidates = CandidateSearch(profiles, sibling.hints).run(gaps);
    return guess;
}

/// Writes the best cut, the runner-up and whether it is sure into `guess`, whose cut is still the whole image.
inline void decide(const Sibling& sibling, GridGuess& guess) {
    const GridCut whole = guess.cut;
    if (!sibling.is_frame) guess.cut = sibling.best().cut;
    const Candidate* other =
        find_where(sibling.candidates, [&](const Candidate& candidate) { return candidate.cut != guess.cut; });
    if (!other) return;
    guess.runner_up = sibling.in_doubt && !sibling.is_frame ? whole : other->cut;
    const bool art_is_clear = sibling.is_clear() && !sibling.best().may_be_one_row;
    guess.sure = !sibling.in_doubt && (sibling.is_frame || art_is_clear);
}

} // namespace grid_search

/// Finds the most likely grid of each image of one folder, and returns them in the same order. The order does not
/// change any answer. The time is about proportional to the number of pixels.
[[nodiscard]] inline std::vector<GridGuess> guess_grids(std::span<const NamedImage> images, const GridGaps& gaps = {}) {
    std::vector<GridGuess> guesses(images.size());
    Vector<grid_search::Sibling> siblings(images.size());
    Vector<grid_search::Sibling*> searched;
    for (std::size_t i = 0; i < images.size(); ++i) {
        siblings[i] = {images[i].image->size, read_name_hints(images[i].stem)};
        guesses[i] = grid_search::search_image(*images[i].image, gaps, siblings[i]);
        if (!siblings[i].candidates.empty()) searched.push_back(&siblings[i]);
    }
    grid_search::share_cells(searched);
    grid_search::SeriesJudge(searched).mark_frames();
    for (std::size_t i = 0; i < images.size(); ++i)
        if (!siblings[i].candidates.empty()) grid_search::decide(siblings[i], guesses[i]);
    return guesses;
}

/// Finds the most likely grid of an image that has no siblings.
[[nodiscard]] inline GridGuess guess_grid(const NamedImage& image, const GridGaps& gaps = {}) {
    return guess_grids({&image, 1}, gaps).front();
}

} // namespace flipbook::detail
