// Names from files: quoting them safely, comparing them loosely and finding the one that was meant.
#pragma once
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "../core/base/numbers.hpp"
#include "../core/base/result.hpp"
#include "../files/encoding.hpp"

namespace flipbook::detail {

[[nodiscard]] constexpr bool is_digit(char c) noexcept {
    return c >= '0' && c <= '9';
}

/// Removes the characters of `edge` from both ends.
[[nodiscard]] constexpr std::string_view trimmed(std::string_view words, std::string_view edge = " \t\n\r") noexcept {
    words.remove_prefix(min_of(words.find_first_not_of(edge), words.size()));
    return words.substr(0, words.find_last_not_of(edge) + 1);
}

/// Takes what comes before the next `separator`, and the separator, off the front of `rest`.
constexpr std::string_view take_until(std::string_view& rest, char separator) noexcept {
    const std::string_view front = rest.substr(0, rest.find(separator));
    rest.remove_prefix(min_of(front.size() + 1, rest.size()));
    return front;
}

/// Makes text safe to print: one line of valid UTF-8, in which a control character is written as `\x1B`.
[[nodiscard]] inline std::string printable(std::string_view words, int most_characters = 400) {
    constexpr std::string_view digits = "0123456789ABCDEF";
    std::string out;
    for (int count = 0; !words.empty() && count < most_characters; ++count) {
        const char32_t code = take_character(words);
        if (code < 0x20 || (code >= 0x7F && code < 0xA0))
            out.append("\\x").append(1, digits[code / 16]).append(1, digits[code % 16]);
        else
            append_utf8(out, code);
    }
    return words.empty() ? out : out + "...";
}

[[nodiscard]] inline std::string in_quotes(std::string_view name) {
    return text("\"", printable(name, 120), "\"");
}

/// Gives the form in which names are compared. Latin, Greek and Russian letters become lower case, and a Latin-1
/// accent becomes a character of its own, as macOS stores it.
[[nodiscard]] inline std::string normalised(std::string_view name) {
    constexpr std::string_view bare = "aaaaaa ceeeeiiii nooooo  uuuuy y";   // from U+00E0
    constexpr std::string_view accent = "01238: W01280128 301238  01281 8"; // from U+0300, counted from '0'
    std::string out;
    while (!name.empty()) {
        char32_t code = take_character(name);
        const bool latin_capital = (code >= 'A' && code <= 'Z') || (code >= 0xC0 && code <= 0xDE && code != 0xD7);
        const bool greek_or_russian_capital = (code >= 0x391 && code <= 0x3A9) || (code >= 0x410 && code <= 0x42F);
        if (latin_capital || greek_or_russian_capital) code += 0x20;
        if (code >= 0xE0 && code <= 0xFF && bare[code - 0xE0] != ' ') {
            out += bare[code - 0xE0];
            code = 0x300 + static_cast<char32_t>(accent[code - 0xE0] - '0');
        }
        append_utf8(out, code);
    }
    return out;
}

/// Counts the letters that must be added, dropped, changed or swapped with a neighbour to turn `a` into `b`.
[[nodiscard]] inline int edit_distance(std::string_view a, std::string_view b) {
    std::vector<int> two_back(b.size() + 1);
    std::vector<int> one_back(b.size() + 1);
    std::vector<int> row(b.size() + 1);
    for (std::size_t i = 0; i <= a.size(); ++i) {
        two_back.swap(one_back);
        one_back.swap(row);
        for (std::size_t j = 0; j <= b.size(); ++j) {
            row[j] = static_cast<int>(i + j);
            if (i == 0 || j == 0) continue;
            row[j] = min_of(min_of(one_back[j], row[j - 1]) + 1, one_back[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = min_of(row[j], two_back[j - 2] + 1);
        }
    }
    return row.back();
}

/// The one of `names` that takes the fewest edits to reach from `unknown`, or nothing if there are none.
template <class Names>
[[nodiscard]] std::optional<std::string_view> nearest_of(std::string_view unknown, const Names& names) {
    const auto comparable = [](std::string_view name) { return normalised(name.substr(0, 48)); };
    const std::string wanted = comparable(unknown);
    std::optional<std::string_view> nearest;
    int least = 0;
    int tried = 0;
    for (const auto& name : names) {
        if (++tried > 20'000) break; // a hint is not worth a long wait
        const int distance = edit_distance(wanted, comparable(name));
        if (nearest && distance >= least) continue;
        least = distance;
        nearest = name;
    }
    return nearest;
}

/// The end of a message about an unknown name: `; the nearest is "walk"`, or nothing if there are no `names`.
template <class Names>
[[nodiscard]] std::string suggest(std::string_view unknown, const Names& names) {
    const std::optional<std::string_view> nearest = nearest_of(unknown, names);
    return nearest ? "; the nearest is " + in_quotes(*nearest) : std::string();
}

} // namespace flipbook::detail

namespace flipbook {

/// Finds the name that was probably meant, for a message such as "did you mean walk?".
/// It gives the one of `names` that is spelt most like `unknown`, in any letter case, and of two the first. It gives
/// nothing only if `names` is empty. It compares the first 48 bytes of the first 20,000 names.
[[nodiscard]] inline std::optional<std::string_view> nearest_name(std::string_view unknown,
                                                                  const std::vector<std::string_view>& names) {
    return detail::nearest_of(unknown, names);
}

} // namespace flipbook
