// Finds runs of frames whose number is inside the name, as in `run_0@2x`, `hero_3_run` or `frame_00_delay-0.04s`.
#pragma once
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../../asset/names.hpp"
#include "../../containers/algorithms.hpp"
#include "../../containers/sorted_map.hpp"
#include "../../core/base/numbers.hpp"
#include "../../core/base/vector.hpp"

namespace flipbook::detail {

/// The characters that may stand between a frame's name and its number.
inline constexpr std::string_view name_separators = " _-/\\.:#(";

/// The text on both sides of a frame's number. The frames of one animation share it.
using NamePattern = std::pair<std::string_view, std::string_view>;

/// A number inside a name, which may be the frame's number.
struct InnerNumber {
    NamePattern pattern{};
    std::int64_t value = 0;
};

/// Frames whose names differ only in one inner number, in the order of that number.
struct InnerNumberRun {
    std::string name{};
    std::vector<int> frames{};
};

/// Tools that split a GIF name its frames `frame_00_delay-0.04s`. The delay may differ from frame to frame.
inline constexpr std::string_view gif_delay_tag = "_delay";

/// Returns the scale that ends a name, such as `@2x`, or nothing.
[[nodiscard]] inline std::string_view scale_suffix(std::string_view name) noexcept {
    const std::size_t start = name.rfind('@');
    if (start == std::string_view::npos || !name.ends_with('x')) return {};
    return name.find_first_not_of("0123456789.", start + 1) == name.size() - 1 ? name.substr(start)
                                                                               : std::string_view();
}

/// False for the digits of a size, a scale, a version or a tag, as in `32x32`, `@2x`, `v2` and `p1`.
[[nodiscard]] inline bool may_number_frames(NamePattern pattern) noexcept {
    const auto [before, after] = pattern;
    const bool starts_size = after.size() > 1 && after[0] == 'x' && is_digit(after[1]);
    const std::size_t word_start = before.find_last_of(" _-/\\.:#(0123456789") + 1;
    const bool follows_one_letter = before.size() - word_start == 1;
    const bool ends_name = after == scale_suffix(after);
    return !starts_size && !before.ends_with('@') && (!follows_one_letter || ends_name);
}

/// Lists the numbers in the last part of a path, from right to left.
[[nodiscard]] inline Vector<InnerNumber> inner_numbers_of(std::string_view name) {
    constexpr std::size_t most_numbers = 8; // more would only make a long name slow
    constexpr std::size_t most_digits = 18;
    const std::size_t file_start = name.find_last_of("/\\") + 1;
    if (const std::size_t tag = name.rfind(gif_delay_tag); tag != std::string_view::npos && tag > file_start)
        if (is_digit(name[tag - 1])) name = name.substr(0, tag + gif_delay_tag.size());
    Vector<InnerNumber> numbers;
    for (std::size_t end = name.size(); end > file_start && numbers.size() < most_numbers;) {
        std::size_t start = end;
        while (start > file_start && is_digit(name[start - 1])) --start;
        InnerNumber number{{name.substr(0, start), name.substr(end)}};
        if (start < end && end - start <= most_digits && may_number_frames(number.pattern)) {
            for (const char digit : name.substr(start, end - start)) number.value = number.value * 10 + (digit - '0');
            numbers.push_back(number);
        }
        end = min_of(start, end - 1);
    }
    return numbers;
}

/// Names an animation by what its frames' names share, so that `hero_3_run` gives `hero_run`.
[[nodiscard]] inline std::string name_of_pattern(NamePattern pattern, bool keep_scale) {
    auto [before, after] = pattern;
    if (after == gif_delay_tag) {
        after = {};
        if (before.substr(before.find_last_of("/\\") + 1) == "frame_") before.remove_suffix(6);
    }
    if (!keep_scale) after.remove_suffix(scale_suffix(after).size());
    if (before.ends_with('(') && after.starts_with(')')) after.remove_prefix(1);
    after = after.substr(0, after.find_last_not_of(name_separators) + 1);
    // Only one of the separators around the number stays. A slash is the one that matters.
    if (after.empty() || before.ends_with('/') || before.empty())
        after.remove_prefix(min_of(after.find_first_not_of(name_separators), after.size()));
    const bool after_has_separator = after.empty() || after[0] == '@' || name_separators.find(after[0]) != after.npos;
    if (after_has_separator) before = before.substr(0, before.find_last_not_of(name_separators) + 1);
    std::string name = std::string(before).append(after);
    return name.empty() ? "default" : name;
}

/// Finds every run of two or more frames, in the order of first appearance. `names` has one name for each frame,
/// without its extension. A name with several numbers joins the run that has the most frames.
[[nodiscard]] inline Vector<InnerNumberRun> find_inner_number_runs(const std::vector<std::string_view>& names) {
    SortedMap<NamePattern, int> uses;
    for (const std::string_view name : names)
        for (const InnerNumber& number : inner_numbers_of(name)) ++uses[number.pattern];

    Vector<NamePattern> patterns;
    SortedMap<NamePattern, SortedMap<std::int64_t, std::vector<int>>> frames_of;
    for (int frame = 0; frame < count_of(names); ++frame) {
        std::optional<InnerNumber> best;
        for (const InnerNumber& number : inner_numbers_of(at(names, frame)))
            if (uses[number.pattern] > (best ? uses[best->pattern] : 1)) best = number;
        if (!best) continue;
        if (!frames_of.contains(best->pattern)) patterns.push_back(best->pattern);
        frames_of[best->pattern][best->value].push_back(frame);
    }
    erase_where(patterns, [&](const NamePattern& pattern) {
        return frames_of[pattern].size() == 1; // its number never changes
    });

    SortedMap<std::string, int> name_uses;
    for (const NamePattern& pattern : patterns) ++name_uses[name_of_pattern(pattern, false)];
    Vector<InnerNumberRun> runs;
    for (const NamePattern& pattern : patterns) {
        const bool has_other_scale = name_uses[name_of_pattern(pattern, false)] > 1;
        runs.push_back({name_of_pattern(pattern, has_other_scale)});
        for (const auto& [number, frames] : frames_of[pattern])
            for (const int frame : frames) runs.back().frames.push_back(frame);
    }
    return runs;
}

} // namespace flipbook::detail
