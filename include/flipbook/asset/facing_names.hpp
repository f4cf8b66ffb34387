// Reads a facing out of a name such as `walk_down`, `WalkLeft` or `run-ne`.
#pragma once
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "../core/animation/facing.hpp"
#include "../core/base/numbers.hpp"
#include "names.hpp"

namespace flipbook::detail {

/// A name that has been split into a facing and the rest. The stem refers to the name's own text.
struct FacedName {
    std::string_view stem;
    std::optional<Facing> facing{};
};

inline constexpr std::string_view word_separators = " _-/.:";

/// Splits a name into words. A word ends at a separator, or before a capital that does not follow another capital.
[[nodiscard]] inline std::vector<std::string_view> words_of(std::string_view name) {
    const auto is_separator = [](char c) { return word_separators.find(c) != std::string_view::npos; };
    const auto is_capital = [](char c) { return c >= 'A' && c <= 'Z'; };
    std::vector<std::string_view> found;
    for (std::size_t start = 0, end = 0; start < name.size(); start = max_of(end, start + 1)) {
        for (end = start; end < name.size() && !is_separator(name[end]); ++end)
            if (end > start && is_capital(name[end]) && !is_capital(name[end - 1])) break;
        if (end > start) found.push_back(name.substr(start, end - start));
    }
    return found;
}

/// Joins `count` words from `first` on, normalised, so that `Up` and `Left` give `upleft`.
[[nodiscard]] inline std::string joined_words(const std::vector<std::string_view>& words, int first, int count) {
    std::string joined;
    for (int i = first; i < first + count; ++i) joined += normalised(at(words, i));
    return joined;
}

/// Returns the facing that a word stands for, if any. Pass a result of `joined_words`.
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

/// True for words that mean something else at the start of a name, as in `back_flip` and `s_attack`.
[[nodiscard]] inline bool is_facing_only_at_end(std::string_view word) noexcept {
    const bool is_abbreviation = word.size() <= 2 && word != "up";
    return is_abbreviation || word == "back" || word == "front" || word == "side";
}

/// Splits off the facing that ends a name, or else the one that starts it. A name that is only a facing gets the stem
/// `default`, and a name with no facing is its own stem.
[[nodiscard]] inline FacedName split_facing(std::string_view name) {
    const std::vector<std::string_view> words = words_of(name);
    const int count = count_of(words);
    const auto text_of_words = [&](int first, int last) {
        if (first > last) return std::string_view("default");
        const char* start = at(words, first).data();
        const std::string_view last_word = at(words, last);
        return std::string_view(start, static_cast<std::size_t>(last_word.data() - start) + last_word.size());
    };
    for (int taken = min_of(2, count); taken > 0; --taken)
        if (const std::optional<Facing> facing = facing_called(joined_words(words, count - taken, taken)))
            return {text_of_words(0, count - taken - 1), facing};
    for (int taken = min_of(2, count); taken > 0; --taken) {
        const std::string word = joined_words(words, 0, taken);
        const std::optional<Facing> facing = facing_called(word);
        if (facing && !is_facing_only_at_end(word)) return {text_of_words(taken, count - 1), facing};
    }
    return {name};
}

} // namespace flipbook::detail
