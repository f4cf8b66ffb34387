// What the frame names of an Aseprite export tell about where each frame came from.
#pragma once
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "../../containers/sorted_map.hpp"
#include "../../core/base/vector.hpp"
#include "numbered_names.hpp"

namespace flipbook::detail {

using LayerNames = SortedSet<std::string_view>;

/// Neighbouring frames whose names have one stem and rising numbers. They are a sprite, one of its layers, or a tag.
struct FrameRun {
    std::string_view stem{};
    int first = 0;
    int count = 0;
    /// The layer that the stem names, if any, and the rest of the stem.
    std::string_view layer{};
    std::string title{};
    /// The numbers that end the first name and the last. They are -1 if the names have none.
    std::int64_t first_number = -1;
    std::int64_t last_number = -1;

    [[nodiscard]] bool is_numbered() const noexcept { return last_number >= 0; }
    /// How many frames of the source sprite the run covers, with any that were left out of it.
    [[nodiscard]] std::int64_t span() const noexcept { return is_numbered() ? last_number - first_number + 1 : count; }
};

/// Finds the longest sequence of whole words in `stem` that `known` contains, and of two the later. It may be empty.
template <class Names>
[[nodiscard]] std::string_view name_within(std::string_view stem, const Names& known) {
    const auto is_separator = [](char c) { return c == ')' || name_separators.find(c) != std::string_view::npos; };
    Vector<std::size_t> starts;
    Vector<std::size_t> ends;
    for (std::size_t i = stem.size(); i-- > 0 && starts.size() < 12 && ends.size() < 12;) {
        if (i == 0 || is_separator(stem[i - 1])) starts.push_back(i);
        if (i + 1 == stem.size() || is_separator(stem[i + 1])) ends.push_back(i + 1);
    }
    std::string_view best;
    for (const std::size_t start : starts)
        for (const std::size_t end : ends)
            if (end > start + best.size() && known.contains(stem.substr(start, end - start)))
                best = stem.substr(start, end - start);
    return best;
}

/// Makes a run of no frames, and finds the layer that its stem names.
[[nodiscard]] inline FrameRun start_run(std::string_view stem, int first, const LayerNames& layers) {
    FrameRun run{.stem = stem, .first = first, .title = std::string(trimmed(stem, name_separators))};
    // Aseprite's own template is `title (layer) 0`, and that needs no list of layers.
    const std::size_t open = stem.find(" (");
    const std::size_t close = stem.rfind(')');
    const bool bracketed = open != std::string_view::npos && close != std::string_view::npos && open < close;
    run.layer = bracketed ? stem.substr(open + 2, close - open - 2) : name_within(stem, layers);
    if (!run.layer.empty()) {
        const auto start = static_cast<std::size_t>(run.layer.data() - stem.data());
        run.title = text(stem.substr(0, start), stem.substr(start + run.layer.size()));
    }
    return run;
}

/// Tells whether a frame belongs to the same run as the frame before it.
[[nodiscard]] inline bool continues_run(const NumberedName& before, const NumberedName& name) noexcept {
    const bool neither_is_numbered = before.number < 0 && name.number < 0;
    const bool number_rises = before.number >= 0 && name.number > before.number;
    return name.stem == before.stem && (neither_is_numbered || number_rises);
}

/// Splits the frames of an export into runs.
[[nodiscard]] inline Vector<FrameRun> runs_of(const Vector<NumberedName>& names, const LayerNames& layers) {
    Vector<FrameRun> runs;
    for (int frame = 0; frame < count_of(names); ++frame) {
        const NumberedName& name = at(names, frame);
        if (frame == 0 || !continues_run(at(names, frame - 1), name))
            runs.push_back(start_run(name.stem, frame, layers));
        FrameRun& run = runs.back();
        if (run.count++ == 0) run.first_number = name.number;
        run.last_number = name.number;
    }
    return runs;
}

} // namespace flipbook::detail
