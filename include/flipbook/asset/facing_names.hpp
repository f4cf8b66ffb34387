// Reads a facing out of a name such as `walk_down`, `WalkLeft` or `run-ne`.
#pragma once
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../core/animation/facing.hpp"
#include "names.hpp"

namespace flipbook::detail {

struct FacedName {
    std::string_view stem;
    std::optional<Facing> facing{};
};

/// The words of a name, which are parted by separators or by a capital that follows a small letter or a digit.
[[nodiscard]] inline std::vector<std::string_view> words_of(std::string_view name) {
    const auto is_separator = [](char c) { return std::string_view(" _-/.:").find(c) != std::string_view::npos; };
    const auto is_capital = [](char c) { return c >= 'A' && c <= 'Z'; };
    std::vector<std::string_view> found;
    for (std::size_t start = 0, end = 0; start < name.size(); start = max_of(end, start + 1)) {
        for (end = start; end < name.size() && !is_separator(name[end]); ++end)
            if (end > start && is_capital(name[end]) && !is_capital(name[end - 1])) break;
        if (end > start) found.push_back(name.substr(start, end - start));
    }
    return found;
}

/// `word` is normalised, and the two halves of a diagonal are joined.
[[nodiscard]] inline std::optional<Facing> facing_called(std::string_view word) noexcept {
    constexpr std::array<std::string_view, facing_count> names{
        "down south s front", "downright rightdown southeast se frontright",
        "right east e side",  "upright rightup northeast ne backright",
        "up north n back",    "upleft leftup northwest nw backleft",
        "left west w",        "downleft leftdown southwest sw frontleft"};
    for (int facing = 0; facing < facing_count; ++facing)
        for (std::string_view rest = at(names, facing); !rest.empty();)
            if (take_until(rest, ' ') == word) return static_cast<Facing>(facing);
    return {};
}

/// The facing that ends a name, or else starts it. A name that is only a facing has the stem `default`.
[[nodiscard]] inline FacedName split_facing(std::string_view name) {
    const std::vector<std::string_view> all = words_of(name);
    const int count = count_of(all);
    const auto stretch = [&](int first, int last) {
        if (first > last) return std::string_view("default");
        const char* start = at(all, first).data();
        return std::string_view(start, static_cast<std::size_t>(at(all, last).data() - start) + at(all, last).size());
    };
    for (const bool at_end : {true, false})
        for (int taken = min_of(2, count); taken > 0; --taken) {
            std::string word;
            for (int i = 0; i < taken; ++i) word += normalised(at(all, (at_end ? count - taken : 0) + i));
            // `back_flip` and `s_attack` start with no facing.
            const bool doubtful = word.size() <= 2 ? word != "up" : word == "back" || word == "front" || word == "side";
            if (const std::optional<Facing> facing = facing_called(word); facing && (at_end || !doubtful))
                return {at_end ? stretch(0, count - taken - 1) : stretch(taken, count - 1), facing};
        }
    return {name};
}

} // namespace flipbook::detail
