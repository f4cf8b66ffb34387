// Lets the images of one folder correct each other's guesses.
#pragma once
#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "candidates.hpp"
#include "grid_guess.hpp"
#include "name_hints.hpp"
#include "points.hpp"

namespace flipbook::detail::grid_search {

/// What is known about one image while its folder is looked at.
struct Sibling {
    glm::ivec2 size{0, 0};
    NameHints hints{};
    /// Its likeliest cuts, best first. It is empty if the image was not searched, as when it is blank.
    std::vector<Candidate> candidates{};
    /// True if it is taken for one of a series of numbered frames, whatever its art suggests.
    bool is_frame = false;
    /// True if the series that it belongs to could be frames or sheets.
    bool in_doubt = false;

    [[nodiscard]] const Candidate& best() const noexcept { return candidates.front(); }
    [[nodiscard]] bool is_cut() const noexcept { return !best().cut.is_one_picture(); }

    /// Returns how many points the best cut has over the next.
    [[nodiscard]] int lead() const noexcept {
        return candidates.size() > 1 ? best().points - candidates[1].points : 2 * sure_lead;
    }
};

/// A cell's width and height, as the key of a map.
using CellKey = std::array<int, 2>;

[[nodiscard]] inline CellKey cell_key(const Candidate& candidate) noexcept {
    return {candidate.cut.frame.x, candidate.cut.frame.y};
}

/// Gives points to each cut whose cell the other images use, and sorts the cuts again.
inline void share_cells(std::span<Sibling* const> siblings) {
    // A doubtful image has a weak vote. So has a single picture, whose size may have nothing to do with any cell.
    const auto vote_of = [](const Sibling& sibling) {
        return share_of(sibling.lead(), 2 * sure_lead) / (sibling.is_cut() ? 1 : 4);
    };
    std::map<CellKey, std::int64_t> votes;
    std::int64_t all_votes = 0;
    for (const Sibling* sibling : siblings) {
        votes[cell_key(sibling->best())] += vote_of(*sibling);
        all_votes += vote_of(*sibling);
    }
    for (Sibling* sibling : siblings) {
        const int own_vote = vote_of(*sibling);
        const CellKey own_cell = cell_key(sibling->best());
        for (Candidate& candidate : sibling->candidates) {
            const auto found = votes.find(cell_key(candidate));
            if (found == votes.end()) continue;
            const std::int64_t support = found->second - (found->first == own_cell ? own_vote : 0);
            candidate.points += weighted(sibling_points, share_of(support, all_votes - own_vote + one / 2));
        }
        sort_by_points(sibling->candidates);
    }
}

/// Returns the name with each number replaced by `#`, which is the same for all the frames of a series.
[[nodiscard]] inline std::string series_pattern(std::string_view name) {
    std::string pattern;
    for (const char c : name) {
        const bool is_digit = c >= '0' && c <= '9';
        if (!is_digit || !pattern.ends_with('#')) pattern += is_digit ? '#' : c;
    }
    return pattern;
}

/// Tells numbered frames (`run_0`, `run_1`) from numbered sheets (`attack1`, `attack2`).
class SeriesJudge {
public:
    explicit SeriesJudge(std::span<Sibling* const> siblings) {
        for (Sibling* sibling : siblings) {
            series_[series_pattern(sibling->hints.name)].push_back(sibling);
            if (!is_surely_cut(*sibling)) continue;
            CellUse& use = uses_.try_emplace(cell_key(sibling->best()), CellUse{sibling->size}).first->second;
            use.in_several_sizes = use.in_several_sizes || use.image_size != sibling->size;
        }
    }

    /// Sets `is_frame` and `in_doubt` on the members of each series.
    void mark_frames() const {
        for (const auto& [pattern, members] : series_)
            if (members.size() > 1 && pattern.find('#') != std::string::npos) judge(members);
    }

private:
    /// The images that are surely cut into one size of cell.
    struct CellUse {
        glm::ivec2 image_size;
        bool in_several_sizes = false;
    };

    [[nodiscard]] static bool is_surely_cut(const Sibling& sibling) noexcept {
        return sibling.is_cut() && sibling.lead() >= sure_lead && !sibling.best().suspect;
    }

    /// True if something other than its own art says that the image is a sheet: its name, or a sheet of another length
    /// with the same cell.
    [[nodiscard]] bool is_confirmed_sheet(const Sibling& sibling) const {
        if (!sibling.is_cut()) return false;
        const GridCut& cut = sibling.best().cut;
        if (name_points(cut, sibling.hints) > 0) return true;
        const auto use = uses_.find(cell_key(sibling.best()));
        return use != uses_.end() && (use->second.in_several_sizes || use->second.image_size != sibling.size);
    }

    void judge(const std::vector<Sibling*>& members) const {
        const auto count = [&](auto test) { return std::count_if(members.begin(), members.end(), test); };
        const auto is_most = [&](auto test) { return 2 * count(test) > count_of(members); };
        const bool one_size = count([&](const Sibling* s) { return s->size != members[0]->size; }) == 0;
        const bool most_are_cut = is_most([](const Sibling* s) { return is_surely_cut(*s); });
        const bool most_look_like_sheets =
            is_most([](const Sibling* s) { return is_surely_cut(*s) && s->best().looks_like_sheet; });

        // Frames on one canvas stand or fall together. One that happens to show two sparks is still a frame.
        if (one_size && !is_most([](const Sibling* s) { return s->is_cut(); })) {
            for (Sibling* member : members) member->is_frame = true;
            return;
        }
        // Animations differ in length. The frames of one animation would all show the same number of things.
        const glm::ivec2 first_cells = members[0]->best().cut.cells;
        const bool lengths_differ =
            !one_size && count([&](const Sibling* s) { return s->best().cut.cells != first_cells; }) > 0;
        if (most_are_cut && lengths_differ) return;

        for (Sibling* member : members) {
            if (is_confirmed_sheet(*member)) continue;
            member->is_frame = !most_look_like_sheets;
            member->in_doubt = member->is_cut() && (most_are_cut || is_surely_cut(*member));
        }
    }

    std::map<std::string, std::vector<Sibling*>> series_{};
    std::map<CellKey, CellUse> uses_{};
};

} // namespace flipbook::detail::grid_search
