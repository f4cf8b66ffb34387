// Lets the images of one folder correct each other's guesses.
#pragma once
#include <array>
#include <cstdint>
#include <span>

#include "../containers/sorted_map.hpp"
#include "../core/base/vector.hpp"
#include "candidates.hpp"
#include "grid_cut.hpp"
#include "name_hints.hpp"
#include "score.hpp"

namespace flipbook::detail::grid_search {

/// What is known about one image while its folder is looked at.
struct Sibling {
    glm::ivec2 size{0, 0};
    NameHints hints{};
    /// Its likeliest cuts, best first. It is empty if the image was not searched, as when it is blank.
    Vector<Candidate> candidates{};
    /// True if it is taken for one of a series of numbered frames, whatever its art suggests.
    bool is_frame = false;
    /// True if the series that it belongs to could be frames or sheets.
    bool in_doubt = false;

    [[nodiscard]] const Candidate& best() const noexcept { return candidates.front(); }
    [[nodiscard]] bool is_cut() const noexcept { return !best().cut.is_one_picture(); }

    /// True if the best cut needs no warning.
    [[nodiscard]] bool is_clear() const noexcept { return lead() >= sure_lead && !best().suspect; }

    /// Returns the lead of the best cut's score over the next.
    [[nodiscard]] int lead() const noexcept {
        return candidates.size() > 1 ? best().score - candidates[1].score : 2 * sure_lead;
    }
};

/// A cell's width and height, as the key of a map.
using CellKey = std::array<int, 2>;

[[nodiscard]] inline CellKey cell_key(const Candidate& candidate) noexcept {
    return {candidate.cut.frame.x, candidate.cut.frame.y};
}

/// Raises the score of each cut whose cell the other images use, and sorts the cuts again.
inline void share_cells(std::span<Sibling* const> siblings) {
    // A doubtful image has a weak vote. So has a single picture, whose size may have nothing to do with any cell.
    const auto vote_of = [](const Sibling& sibling) {
        return share_of(sibling.lead(), 2 * sure_lead) / (sibling.is_cut() ? 1 : 4);
    };
    SortedMap<CellKey, std::int64_t> votes;
    std::int64_t all_votes = 0;
    for (const Sibling* sibling : siblings) {
        votes[cell_key(sibling->best())] += vote_of(*sibling);
        all_votes += vote_of(*sibling);
    }
    for (Sibling* sibling : siblings) {
        const int own_vote = vote_of(*sibling);
        const CellKey own_cell = cell_key(sibling->best());
        for (Candidate& candidate : sibling->candidates) {
            const std::int64_t* vote = votes.value_of(cell_key(candidate));
            if (!vote) continue;
            const std::int64_t support = *vote - (cell_key(candidate) == own_cell ? own_vote : 0);
            candidate.score += weighted(sibling_score, share_of(support, all_votes - own_vote + one / 2));
        }
        sort_by_score(sibling->candidates);
    }
}

} // namespace flipbook::detail::grid_search
