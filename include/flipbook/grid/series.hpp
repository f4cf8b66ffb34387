// Decides whether a folder's numbered images are single frames or sheets.
#pragma once
#include <span>
#include <string>
#include <string_view>

#include "../containers/algorithms.hpp"
#include "../containers/sorted_map.hpp"
#include "../core/base/vector.hpp"
#include "grid_cut.hpp"
#include "score.hpp"
#include "siblings.hpp"

namespace flipbook::detail::grid_search {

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
            CellUse& use = uses_.try_emplace(cell_key(sibling->best()), CellUse{sibling->size}).value;
            use.in_several_sizes = use.in_several_sizes || use.image_size != sibling->size;
        }
    }

    /// Sets `is_frame` and `in_doubt` on the members of each series.
    void mark_frames() const {
        for (const auto& [pattern, members] : series_)
            if (members.size() > 1 && pattern.find('#') != std::string::npos) judge(members);
    }

private:
    using Series = Vector<Sibling*>;

    /// The images that are surely cut into one size of cell.
    struct CellUse {
        glm::ivec2 image_size;
        bool in_several_sizes = false;
    };

    [[nodiscard]] static bool is_surely_cut(const Sibling& sibling) noexcept {
        return sibling.is_cut() && sibling.is_clear();
    }

    /// True if something other than its own art says that the image is a sheet: its name, or a sheet of another length
    /// with the same cell.
    [[nodiscard]] bool is_confirmed_sheet(const Sibling& sibling) const {
        if (!sibling.is_cut()) return false;
        const GridCut& cut = sibling.best().cut;
        if (name_score(cut, sibling.hints) > 0) return true;
        const CellUse* use = uses_.value_of(cell_key(sibling.best()));
        return use && (use->in_several_sizes || use->image_size != sibling.size);
    }

    [[nodiscard]] static bool looks_like_sheet(const Sibling& sibling) noexcept {
        return is_surely_cut(sibling) && sibling.best().looks_like_sheet;
    }

    /// True if more than half of `members` pass `test`.
    template <class Test>
    [[nodiscard]] static bool most(const Series& members, Test test) {
        const auto passes = [&](const Sibling* member) { return test(*member); };
        return 2 * count_where(members, passes) > count_of(members);
    }

    /// True if the members that are surely cut do not all have the same number of cells.
    [[nodiscard]] static bool lengths_differ(const Series& members) noexcept {
        const GridCut* first = nullptr;
        for (const Sibling* member : members) {
            if (!is_surely_cut(*member)) continue;
            if (first == nullptr) first = &member->best().cut;
            if (member->best().cut.cells != first->cells) return true;
        }
        return false;
    }

    void judge(const Series& members) const {
        const auto has_first_size = [&](const Sibling* member) { return member->size == members[0]->size; };
        const bool one_size = all_of(members, has_first_size);

        // Frames on one canvas are judged together. One that happens to show two sparks is still a frame.
        if (one_size && !most(members, [](const Sibling& member) { return member.is_cut(); })) {
            for (Sibling* member : members) {
                member->is_frame = true;
                member->in_doubt = looks_like_sheet(*member);
            }
            return;
        }

        // Strips differ in length. The frames of one animation would all show the same number of things.
        const bool most_are_cut = most(members, is_surely_cut);
        if (most_are_cut && !one_size && lengths_differ(members)) return;

        const bool are_sheets = most(members, looks_like_sheet);
        for (Sibling* member : members) {
            if (is_confirmed_sheet(*member)) continue;
            member->is_frame = !are_sheets;
            member->in_doubt = member->is_cut() && (most_are_cut || member->is_clear());
        }
    }

    SortedMap<std::string, Series> series_{};
    SortedMap<CellKey, CellUse> uses_{};
};

} // namespace flipbook::detail::grid_search
