// Numbers and colours as text, the same in every locale.
#pragma once
#include <array>
#include <cstdint>
#include <cstdio>
#include <optional>
#include <string>
#include <string_view>

#include "../../asset/names.hpp"
#include "../../core/base/numbers.hpp"
#include "../../image/image.hpp"

namespace flipbook::detail {

/// Takes `c` off the front of `rest` if it is there.
constexpr bool take_if(std::string_view& rest, char c) noexcept {
    const bool there = rest.starts_with(c);
    rest.remove_prefix(there ? 1 : 0);
    return there;
}

/// Takes an optional sign off the front of `rest`, and gives -1 or 1.
constexpr int take_sign(std::string_view& rest) noexcept {
    if (take_if(rest, '-')) return -1;
    take_if(rest, '+');
    return 1;
}

/// Parses a decimal such as `16`, ` -0.50` or `1e3`, and nothing else. Some libraries have no `from_chars` for a
/// double.
[[nodiscard]] inline std::optional<double> parse_decimal(std::string_view words) noexcept {
    std::string_view rest = trimmed(words);
    if (rest.size() > 64) return {};
    const int sign = take_sign(rest);
    double digits = 0;
    const auto take_digits = [&](double& sum) {
        int count = 0;
        for (; !rest.empty() && is_digit(rest[0]); rest.remove_prefix(1), ++count) sum = sum * 10 + (rest[0] - '0');
        return count;
    };
    const int whole = take_digits(digits);
    const int places = take_if(rest, '.') ? take_digits(digits) : 0;
    double exponent = 0;
    if (take_if(rest, 'e') || take_if(rest, 'E')) {
        const int direction = take_sign(rest);
        if (take_digits(exponent) == 0 || exponent > 200) return {};
        exponent *= direction;
    }
    if (whole + places == 0 || !rest.empty()) return {};
    const int power = static_cast<int>(exponent) - places;
    double scale = 1;
    for (int i = 0; i < magnitude(power); ++i) scale *= 10;
    return sign * (power < 0 ? digits / scale : digits * scale);
}

/// Writes a finite number with at most `precision` significant digits.
[[nodiscard]] inline std::string write_decimal(double value, int precision = 12) {
    std::array<char, 48> buffer{};
    std::snprintf(buffer.data(), buffer.size(), "%.*g", precision, value);
    std::string out;
    for (const char c : std::string_view(buffer.data())) {
        if (is_digit(c) || c == '-' || c == '+' || c == 'e')
            out += c;
        else if (!out.ends_with('.')) // the locale's decimal mark, which may take several bytes
            out += '.';
    }
    return out;
}

/// Tells whether a number is whole, apart from the rounding error that a script leaves. It must fit in an `int`.
[[nodiscard]] inline bool is_whole(double value) noexcept {
    return magnitude(value - static_cast<double>(round_product(value, 1, INT32_MAX))) < 1e-6;
}

/// Parses `rrggbb` or `aarrggbb`, with or without `#`. The result is opaque.
[[nodiscard]] inline std::optional<Rgba> parse_color(std::string_view words) {
    const std::string hex = normalised(trimmed(words, " #"));
    if (hex.size() != 6 && hex.size() != 8) return {};
    std::size_t value = 0;
    for (const char c : hex) {
        const std::size_t digit = std::string_view("0123456789abcdef").find(c);
        if (digit == std::string_view::npos) return {};
        value = value << 4U | digit;
    }
    return Rgba{static_cast<std::uint8_t>(value >> 16U), static_cast<std::uint8_t>(value >> 8U),
                static_cast<std::uint8_t>(value), 255};
}

} // namespace flipbook::detail
