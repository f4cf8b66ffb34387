// Mends the few ways in which people and editors write JSON that is not quite valid.
#pragma once
#include <cstddef>
#include <string>
#include <string_view>

#include "../../asset/names.hpp"
#include "../../core/base/numbers.hpp"

namespace flipbook::detail {

/// The length of the token that starts `rest`: a string, a comment, a bare word or number, or one other character.
[[nodiscard]] constexpr std::size_t json_token_length(std::string_view rest) noexcept {
    if (rest.starts_with("//")) return min_of(rest.find('\n'), rest.size());
    if (rest.starts_with("/*")) return min_of(rest.find("*/", 2), rest.size() - 2) + 2;
    if (!rest.starts_with('"')) return clamped<std::size_t>(rest.find_first_of(" \t\n\r,:[]{}\"/"), 1, rest.size());
    std::size_t end = 1;
    while (end < rest.size() && rest[end] != '"') end += rest[end] == '\\' ? 2U : 1U;
    return min_of(end + 1, rest.size());
}

/// Tells whether a bare word is how C++ or Python prints infinity or NaN, such as `-inf` or MSVC's `-nan(ind)`.
[[nodiscard]] inline bool is_non_finite_word(std::string_view word) {
    if (word.size() > 12) return false;
    const std::string name = normalised(word.substr(word.starts_with('-') ? 1 : 0));
    return name == "inf" || name == "infinity" || name == "nan" || name == "nan(ind)" || name == "nan(snan)";
}

/// Turns a comma before `]` or `}` into a space, and puts quotes round infinity and NaN. Lines keep their numbers.
/// Aseprite writes such numbers in properties, which are not read. Anywhere else they are then an error by their path.
[[nodiscard]] inline std::string repair_commas_and_numbers(std::string_view rest) {
    std::string out;
    std::size_t comma_after_value = std::string::npos;
    bool follows_value = false;
    while (!rest.empty()) {
        const std::string_view token = rest.substr(0, json_token_length(rest));
        rest.remove_prefix(token.size());
        const bool is_blank = trimmed(token).empty() || token.starts_with("//") || token.starts_with("/*");
        if (!is_blank) {
            const bool closes = token == "]" || token == "}";
            if (closes && comma_after_value != std::string::npos) out[comma_after_value] = ' ';
            comma_after_value = token == "," && follows_value ? out.size() : std::string::npos;
            follows_value = token != "," && token != ":" && token != "[" && token != "{";
        }
        const std::string_view quote = is_non_finite_word(token) ? "\"" : "";
        out.append(quote).append(token).append(quote);
    }
    return out;
}

/// Escapes the tabs and line breaks in strings. Aseprite writes those of user data as they are, which JSON forbids.
[[nodiscard]] inline std::string escape_raw_breaks(std::string_view rest) {
    std::string out;
    while (!rest.empty()) {
        const std::string_view token = rest.substr(0, json_token_length(rest));
        rest.remove_prefix(token.size());
        for (const char c : token) {
            if (token[0] == '"' && (c == '\n' || c == '\t'))
                out += c == '\n' ? "\\n" : "\\t";
            else
                out += c;
        }
    }
    return out;
}

} // namespace flipbook::detail
