// Finds the likeliest cuts of one image, from its own art and name.
#pragma once
#include <cstdint>

#include "../containers/algorithms.hpp"
#include "../containers/sort.hpp"
#include "../core/base/vector.hpp"
#include "divisions.hpp"
#include "evidence.hpp"
#include "extrusion.hpp"
#include "grid_cut.hpp"
#include "name_hints.hpp"
#include "profile.hpp"
#include "score.hpp"

namespace flipbook::detail::grid_search {

/// A cut with its score.
struct Candidate {
    GridCut cut{};
    int score = 0;
    /// True if it holds several rows of drawings that are not all the same, which a single frame seldom does.
    bool looks_like_sheet = false;
    /// True if it is never sure, however far it leads: its cells are tiny, may be rows of tiles, or cut through art. A
    /// name that agrees with the cut lifts this.
    bool suspect = false;
    /// True if its two rows are not alike, so they may be the halves of one row, such as flames above their torches.
    /// It is surely a sheet, but its height is in doubt.
    bool may_be_one_row = false;
};

/// Puts the best first. Ties keep their order, so the result is the same with every standard library.
inline void sort_by_score(Vector<Candidate>& candidates) {
    sort_stably(candidates, [](const Candidate& a, const Candidate& b) { return a.score > b.score; });
}

/// Pairs divisions of the two axes of an image that has some ink, and scores each pair.
class CandidateSearch {
public:
    CandidateSearch(const Profiles& profiles, const NameHints& hints) noexcept : profiles_(profiles), hints_(hints) {}

    /// Returns the best few cuts, best first. One of them is the whole image. `gaps` must leave some of the image.
    [[nodiscard]] Vector<Candidate> run(const GridGaps& gaps) {
        add_pairs(usual_divisions(0, gaps), usual_divisions(1, gaps), 0);
        Vector<Candidate> best{candidates_.front()};
        move_best_to(best, 16);
        // Many cuts with gaps are nearly the same cut, so they are ranked apart and cannot crowd out the others.
        if (gaps == GridGaps{}) add_guessed_gaps();
        move_best_to(best, 4);
        sort_by_score(best);
        return best;
    }

private:
    struct Weighed {
        Division division;
        Evidence evidence;
    };

    /// Appends the best `count` of the cuts found so far to `best`, and forgets the rest.
    void move_best_to(Vector<Candidate>& best, int count) {
        erase_where(candidates_, [](const Candidate& candidate) { return candidate.cut.is_one_picture(); });
        sort_by_score(candidates_);
        for (int i = 0; i < min_of(count, count_of(candidates_)); ++i) {
            best.push_back(at(candidates_, i));
            best.back().cut = without_extrusion(profiles_, best.back().cut);
        }
        candidates_.clear();
    }

    /// Lists the divisions of an axis that have the given gaps. The first is the undivided axis.
    [[nodiscard]] Vector<Division> usual_divisions(int axis, const GridGaps& gaps) const {
        const Profile& profile = at(profiles_, axis);
        const int margin = gaps.margin[axis];
        const int spacing = gaps.spacing[axis];
        Vector<Division> divisions = exact_divisions(profile.length(), margin, spacing);
        const Vector<Division> padded = padded_divisions(profile.length(), margin, spacing);
        for (const Division& division : shortlist(profile, padded)) divisions.push_back(division);
        return divisions;
    }

    [[nodiscard]] static Vector<Division> gapped_divisions(const Profile& profile, int margin, int spacing) {
        Vector<Division> divisions = exact_divisions(profile.length(), margin, spacing);
        // With no margin, a gap after every cell is just clear space inside a slightly larger cell.
        const auto ends_in_gap = [&](const Division& division) {
            return division.end(division.count - 1) < profile.length();
        };
        if (margin == 0) erase_where(divisions, ends_in_gap);
        return shortlist(profile, divisions);
    }

    /// Tries every small margin and spacing, and wide spacings with no margin or an equal one.
    void add_guessed_gaps() {
        constexpr int small_gap = 4;
        constexpr int widest_spacing = 16;
        for (int spacing = 0; spacing <= widest_spacing; ++spacing) {
            for (int margin = spacing == 0 ? 1 : 0; margin <= max_of(spacing, small_gap); ++margin) {
                if (spacing > small_gap && margin != 0 && margin != spacing) continue;
                const Vector<Division> rows = gapped_divisions(profiles_[1], margin, spacing);
                if (rows.empty()) continue;
                add_pairs(gapped_divisions(profiles_[0], margin, spacing), rows, gap_score(margin, spacing));
            }
        }
    }

    [[nodiscard]] static Vector<Weighed> weigh(const Profile& profile, const Vector<Division>& divisions) {
        Vector<Weighed> weighed;
        weighed.reserve(divisions.size());
        for (const Division& division : divisions) weighed.push_back({division, gather_evidence(profile, division)});
        return weighed;
    }

    void add_pairs(const Vector<Division>& columns, const Vector<Division>& rows, int extra_score) {
        const Vector<Weighed> weighed_rows = weigh(profiles_[1], rows);
        for (const Weighed& x : weigh(profiles_[0], columns)) {
            for (const Weighed& y : weighed_rows) {
                candidates_.push_back(make_candidate(x, y));
                candidates_.back().score += extra_score;
            }
        }
    }

    [[nodiscard]] Candidate make_candidate(const Weighed& x, const Weighed& y) const noexcept {
        const GridCut cut{{x.division.cell, y.division.cell},
                          {x.division.margin, y.division.margin},
                          {x.division.spacing, y.division.spacing},
                          {x.division.count, y.division.count}};
        const int score = division_score(x.division, x.evidence) + division_score(y.division, y.evidence) +
                          shape_score(cut) + name_score(cut, hints_);
        const std::int64_t across = x.evidence.spread.drawings;
        const std::int64_t down = y.evidence.spread.drawings;
        const bool has_rows_of_drawings = min_of(across, down) > one * 3 / 2 && across * down / one > 5 * one;
        const bool varied = x.evidence.varied || y.evidence.varied;
        const bool name_agrees = name_score(cut, hints_) > 0;
        const bool suspect = !name_agrees && (is_suspect(x) || is_suspect(y) || may_be_tile_rows(cut));
        const bool may_be_one_row = !name_agrees && cut.cells.y == 2 && y.evidence.repetition < one / 5;
        return {cut, score, has_rows_of_drawings && varied, suspect, may_be_one_row};
    }

    /// True if each cell is a wide band of art from one edge of the image to the other, as a row of touching tiles is.
    [[nodiscard]] bool may_be_tile_rows(const GridCut& cut) const noexcept {
        const Profile& columns = profiles_[0];
        const bool spans_image = columns[0].ink > 0 && columns[columns.length() - 1].ink > 0;
        return cut.cells.x == 1 && cut.cells.y > 1 && cut.frame.x >= 2 * cut.frame.y && spans_image;
    }

    [[nodiscard]] static bool is_suspect(const Weighed& axis) noexcept {
        const Evidence& evidence = axis.evidence;
        const bool is_tiny = axis.division.count > 1 && axis.division.cell < 8;
        const bool cuts_art = evidence.severed_color > one / 20;
        // Art that does not repeat may be an atlas of unequal drawings, and art that repeats exactly may be a pattern.
        return is_tiny || (cuts_art && (evidence.repetition < one / 4 || !evidence.varied));
    }

    const Profiles& profiles_;
    const NameHints& hints_;
    Vector<Candidate> candidates_{};
};

} // namespace flipbook::detail::grid_search
