// Decodes the URIs by which a glTF file names its buffers and images.
#pragma once
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "../../asset/names.hpp"
#include "../../core/base/result.hpp"

namespace flipbook::detail {

/// Replaces each `%` and two hexadecimal digits with that byte. All else stays: `+` means a space only in HTML forms,
/// and exporters often write a name such as `100%.png` without escaping it. The result need not be UTF-8.
[[nodiscard]] inline std::string percent_decoded(std::string_view uri) {
    const auto digit_at = [&](std::size_t index) {
        const char letter = index < uri.size() ? uri[index] : '\0';
        if (letter >= '0' && letter <= '9') return letter - '0';
        if (letter >= 'a' && letter <= 'f') return letter - 'a' + 10;
        if (letter >= 'A' && letter <= 'F') return letter - 'A' + 10;
        return -1;
    };
    std::string decoded;
    decoded.reserve(uri.size());
    for (std::size_t index = 0; index < uri.size(); ++index) {
        if (uri[index] == '%' && digit_at(index + 1) >= 0 && digit_at(index + 2) >= 0) {
            decoded += static_cast<char>(16 * digit_at(index + 1) + digit_at(index + 2));
            index += 2;
        } else {
            decoded += uri[index];
        }
    }
    return decoded;
}

[[nodiscard]] inline bool is_data_uri(std::string_view uri) {
    return normalised(uri.substr(0, 5)) == "data:";
}

/// Returns the value of a base64 digit, or -1 for any other character.
[[nodiscard]] constexpr int base64_digit_value(char letter) noexcept {
    if (letter >= 'A' && letter <= 'Z') return letter - 'A';
    if (letter >= 'a' && letter <= 'z') return letter - 'a' + 26;
    if (letter >= '0' && letter <= '9') return letter - '0' + 52;
    if (letter == '+') return 62;
    return letter == '/' ? 63 : -1;
}

/// Returns the content of a base64 `data:` URI of any media type.
inline Result<std::vector<std::uint8_t>> decode_data_uri(std::string_view uri) {
    if (!normalised(take_until(uri, ',')).ends_with(";base64"))
        return fail("expected a data URI in base64, found another");
    const std::string digits = percent_decoded(uri);
    std::vector<std::uint8_t> bytes;
    bytes.reserve(digits.size() / 4 * 3 + 2);
    std::uint32_t bits = 0;
    unsigned bit_count = 0;
    for (const char letter : trimmed(digits, "= \r\n")) {
        const int digit = base64_digit_value(letter);
        if (digit < 0) return fail("expected base64 in a data URI, found ", in_quotes({&letter, 1}));
        bits = bits << 6U | static_cast<std::uint32_t>(digit);
        bit_count += 6;
        if (bit_count < 8) continue;
        bit_count -= 8;
        bytes.push_back(static_cast<std::uint8_t>(bits >> bit_count));
    }
    return bytes;
}

} // namespace flipbook::detail
