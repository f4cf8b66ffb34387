// Cuts the text of an expression into numbers, names and signs.
#pragma once
#include <cstddef>
#include <optional>
#include <string_view>

#include "../asset/names.hpp"
#include "parameter_value.hpp"

namespace flipbook::detail {

/// A name may be in any script, so every byte outside ASCII counts as a letter.
[[nodiscard]] constexpr bool is_name_letter(char c) noexcept {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || static_cast<unsigned char>(c) >= 0x80;
}

[[nodiscard]] constexpr bool starts_with_number(std::string_view words) noexcept {
    if (words.starts_with('.')) words.remove_prefix(1);
    return !words.empty() && is_digit(words[0]);
}

/// The token that `words` starts with. A number takes in any letters after it, so that `1x` is one wrong number.
[[nodiscard]] constexpr std::string_view first_token(std::string_view words) noexcept {
    const bool is_number = starts_with_number(words);
    std::size_t size = 0;
    for (; size < words.size(); ++size) {
        const char c = words[size];
        const bool follows_e = size > 0 && (words[size - 1] == 'e' || words[size - 1] == 'E');
        const bool continues_number = is_number && (c == '.' || (follows_e && (c == '+' || c == '-')));
        if (!is_name_letter(c) && !is_digit(c) && !continues_number) break;
    }
    if (size > 0) return words.substr(0, size);
    for (const std::string_view pair : {"<=", ">=", "==", "!=", "&&", "||"})
        if (words.starts_with(pair)) return words.substr(0, 2);
    return words.substr(0, 1);
}

/// Whether an expression can name a parameter that is called this.
[[nodiscard]] constexpr bool is_parameter_name(std::string_view name) noexcept {
    return !name.empty() && is_name_letter(name[0]) && first_token(name) == name && name != "true" && name != "false";
}

/// Reads a number such as `3`, `.5` or `1e-3`. It gives nothing for other text, and for a number too large for a float.
/// Each operation goes through a `volatile`, so that the result does not depend on the compiler's flags.
[[nodiscard]] inline std::optional<Value> parse_value(std::string_view rest) noexcept {
    std::int64_t digits = 0;
    int power = 0;
    bool after_point = false;
    for (; !rest.empty() && (is_digit(rest[0]) || (rest[0] == '.' && !after_point)); rest.remove_prefix(1)) {
        if (rest[0] == '.') {
            after_point = true;
        } else if (digits < 100'000'000'000'000) { // a double holds 15 digits exactly
            digits = digits * 10 + (rest[0] - '0');
            power -= after_point ? 1 : 0;
        } else {
            power += after_point ? 0 : 1;
        }
    }
    if (rest.starts_with('e') || rest.starts_with('E')) {
        rest.remove_prefix(1);
        const int sign = rest.starts_with('-') ? -1 : 1;
        if (rest.starts_with('-') || rest.starts_with('+')) rest.remove_prefix(1);
        if (rest.empty()) return std::nullopt;
        int exponent = 0;
        for (; !rest.empty() && is_digit(rest[0]); rest.remove_prefix(1))
            exponent = min_of(exponent * 10 + (rest[0] - '0'), 100'000);
        power += sign * exponent;
    }
    if (!rest.empty()) return std::nullopt;

    volatile double scale = 1;
    for (int left = min_of(magnitude(power), 100); left > 0; --left) scale = scale * 10;
    const volatile double number =
        power < 0 ? static_cast<double>(digits) / scale : static_cast<double>(digits) * scale;
    if (number > 3.4028235e38) return std::nullopt;
    return rounded_value(number);
}

} // namespace flipbook::detail
