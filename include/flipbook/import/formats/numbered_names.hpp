// Makes animations of frames that are named `walk_1.png`, `walk_2.png`, ...
#pragma once
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../../asset/names.hpp"
#include "../../containers/sort.hpp"
#include "../../containers/sorted_map.hpp"
#include "../../core/animation/animation.hpp"
#include "../../core/base/vector.hpp"
#include "inner_numbers.hpp"

namespace flipbook::detail {

/// A frame's name, split at the number that ends it.
struct NumberedName {
    /// Everything before the number, with any separator. Without a number, it is the name less its extension.
    std::string_view stem{};
    /// The number, or -1 if the name does not end in one.
    std::int64_t number = -1;
};

/// Removes the extension of an image file. Anything else after a dot, as in `walk.001`, stays.
[[nodiscard]] inline std::string_view without_extension(std::string_view name) {
    const std::size_t dot = name.rfind('.');
    if (dot == std::string_view::npos || name.size() - dot > 9) return name;
    const std::string extension = normalised(name.substr(dot + 1));
    for (const char* known : {"png", "jpg", "jpeg", "gif", "bmp", "tga", "tif", "tiff", "webp", "psd", "svg", "swf",
                              "ase", "aseprite", "qoi", "avif", "jxl", "ktx", "dds"})
        if (extension == known) return name.substr(0, dot);
    return name;
}

/// Splits off up to `most_digits` at the end of a name. `Run (2).png`, as Windows renames files, counts too.
[[nodiscard]] inline NumberedName split_number(std::string_view name, std::size_t most_digits = 18) {
    const std::string_view bare = without_extension(name);
    const std::size_t end = bare.size() - (bare.ends_with(')') ? 1 : 0);
    std::size_t start = end;
    while (start > 0 && end - start < most_digits && is_digit(bare[start - 1])) --start;
    const bool unmatched_bracket = end < bare.size() && (start == 0 || bare[start - 1] != '(');
    if (start == end || unmatched_bracket) return {bare};
    std::int64_t number = 0;
    for (const char digit : bare.substr(start, end - start)) number = number * 10 + (digit - '0');
    return {bare.substr(0, start), number};
}

/// Splits each name. Adobe Animate appends four digits from `0000` with no separator, so `attack20000`
/// starts the symbol `attack2`, unless `attack19999` shows that it really is a frame of `attack`.
[[nodiscard]] inline Vector<NumberedName> split_numbers(const std::vector<std::string>& names) {
    SortedSet<std::string_view> symbols;
    SortedSet<std::string_view> long_runs;
    Vector<NumberedName> split;
    for (const std::string& name : names) {
        const NumberedName whole = split.emplace_back(split_number(name));
        if (whole.number >= 10'000 && whole.number % 10'000 == 0) symbols.insert(split_number(name, 4).stem);
        if (whole.number == 9'999) long_runs.insert(whole.stem);
    }
    for (std::size_t i = 0; i < names.size() && !symbols.empty(); ++i)
        if (const NumberedName symbol = split_number(names[i], 4);
            symbol.number >= 0 && symbols.contains(symbol.stem) && !long_runs.contains(split[i].stem))
            split[i] = symbol;
    return split;
}

/// Takes the separators off the end of each id, unless only they tell it from another, as in a font's `-` and `.`.
inline void drop_separators(std::vector<Entry<>>& entries) {
    const auto without = [](const std::string& stem, std::string_view ending) {
        return stem.substr(0, stem.find_last_not_of(ending) + 1);
    };
    SortedMap<std::string, int> uses;
    for (const Entry<>& entry : entries) ++uses[without(entry.id, name_separators)];
    for (Entry<>& entry : entries) {
        entry.id = without(entry.id, uses[without(entry.id, name_separators)] == 1 ? name_separators : " ");
        if (entry.id.empty()) entry.id = "default";
    }
}

/// Makes a loop for each stem that has numbers, in the order of first appearance, with its frames in numeric order.
[[nodiscard]] inline std::vector<Entry<>> group_by_last_number(const Vector<NumberedName>& names, Time each) {
    std::vector<Entry<>> entries;
    SortedMap<std::string_view, int> entry_of;
    for (int frame = 0; frame < count_of(names); ++frame) {
        const std::string_view stem = at(names, frame).stem;
        if (at(names, frame).number < 0) continue;
        const auto [known, fresh] = entry_of.try_emplace(stem, count_of(entries));
        if (fresh) entries.push_back({std::string(stem), {.each = each}});
        at(entries, known).animation.frames.push_back(frame);
    }
    drop_separators(entries);
    for (Entry<>& entry : entries)
        sort_stably(entry.animation.frames, [&](int a, int b) { return at(names, a).number < at(names, b).number; });
    return entries;
}

/// Makes a loop of each run of frames that `loops` does not join, where their names differ in a number that is not at
/// the end. `loops` is the result of `group_by_last_number`.
[[nodiscard]] inline std::vector<Entry<>> group_by_inner_number(const Vector<NumberedName>& names,
                                                                const std::vector<Entry<>>& loops, Time each) {
    std::vector<std::string_view> lone_names;
    lone_names.reserve(names.size());
    for (const NumberedName& name : names) lone_names.push_back(name.stem);
    for (const Entry<>& loop : loops)
        if (loop.animation.frames.size() > 1)
            for (const int frame : loop.animation.frames) at(lone_names, frame) = {};
    std::vector<Entry<>> entries;
    for (InnerNumberRun& run : find_inner_number_runs(lone_names))
        entries.push_back({std::move(run.name), {.frames = std::move(run.frames), .each = each}});
    return entries;
}

/// Makes the loops that frames' names imply: first those whose number ends the name, then those whose number is inside
/// it. A frame with no number is in none of them.
[[nodiscard]] inline std::vector<Entry<>> group_by_stem(const Vector<NumberedName>& names, Time each) {
    std::vector<Entry<>> entries = group_by_last_number(names, each);
    for (Entry<>& entry : group_by_inner_number(names, entries, each)) entries.push_back(std::move(entry));
    return entries;
}

/// Finds frames by name, and says what may have been meant if there is none. The names must outlive it.
class FrameIndex {
public:
    explicit FrameIndex(const std::vector<std::string>& names) : names_(names) {
        for (int frame = 0; frame < count_of(names); ++frame) frames_.try_emplace(at(names, frame), frame);
    }

    /// Returns the index of the first frame of this name.
    Result<int> find(std::string_view name) const {
        if (const int* frame = frames_.value_of(name)) return *frame;
        return fail("expected the name of a frame, found ", in_quotes(name), suggest(name, names_));
    }

    [[nodiscard]] bool contains(std::string_view name) const { return frames_.contains(name); }

private:
    const std::vector<std::string>& names_;
    SortedMap<std::string_view, int> frames_;
};

} // namespace flipbook::detail
