// Converts text files in any common encoding to UTF-8.
#pragma once
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "bytes.hpp"

namespace flipbook::detail {

/// Unicode's stand-in for a character that cannot be decoded.
inline constexpr char32_t replacement_character = 0xFFFD;

/// Checks that a number is a Unicode character: it is in range, and is not half of a UTF-16 surrogate pair.
[[nodiscard]] constexpr bool is_unicode_character(char32_t code) noexcept {
    return code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
}

/// Appends one character to UTF-8 text. An invalid `code` becomes the replacement character.
inline void append_utf8(std::string& out, char32_t code) {
    if (!is_unicode_character(code)) code = replacement_character;
    const unsigned continuations = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    const unsigned lead = continuations == 0 ? 0U : 0xFF80U >> continuations;
    out += static_cast<char>(lead | code >> (6 * continuations));
    for (unsigned left = continuations; left-- > 0;) out += static_cast<char>(0x80U | (code >> (6 * left) & 0x3FU));
}

/// Removes the first character from `rest` and returns it. `rest` must not be empty. A byte that does not start a valid
/// UTF-8 sequence is read as Windows-1252, the most common encoding of text that is not UTF-8.
[[nodiscard]] inline char32_t take_character(std::string_view& rest) noexcept {
    const char32_t lead = static_cast<std::uint8_t>(rest[0]);
    const std::size_t continuations = lead >= 0xF8 ? 0 : lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : lead >= 0xC0 ? 1 : 0;
    char32_t code = lead & (0x3FU >> continuations);
    std::size_t length = 1;
    for (; length <= continuations && length < rest.size() && (rest[length] & 0xC0) == 0x80; ++length)
        code = code << 6U | (static_cast<std::uint8_t>(rest[length]) & 0x3FU);
    const char32_t least = continuations == 1 ? 0x80 : continuations == 2 ? 0x800 : 0x10000;
    const bool valid = length > continuations && code >= least && is_unicode_character(code);
    rest.remove_prefix(valid ? length : 1);
    if (valid) return code;
    // Windows-1252 differs from Unicode only in the bytes 0x80 to 0x9F.
    constexpr std::u16string_view windows_1252 = u"\u20AC\uFFFD\u201A\u0192\u201E\u2026\u2020\u2021\u02C6\u2030\u0160"
                                                 u"\u2039\u0152\uFFFD\u017D\uFFFD\uFFFD\u2018\u2019\u201C\u201D\u2022"
                                                 u"\u2013\u2014\u02DC\u2122\u0161\u203A\u0153\uFFFD\u017E\u0178";
    return lead >= 0x80 && lead < 0xA0 ? windows_1252[lead - 0x80] : lead;
}

/// Makes text valid UTF-8, by reading each invalid byte as Windows-1252. Valid text is returned unchanged.
[[nodiscard]] inline std::string as_utf8(std::string_view raw) {
    std::string out;
    out.reserve(raw.size());
    while (!raw.empty()) {
        std::size_t plain = 0;
        for (const char *byte = raw.data(), *end = byte + raw.size(); byte != end && (*byte & 0x80) == 0; ++byte)
            ++plain;
        out += raw.substr(0, plain);
        raw.remove_prefix(plain);
        if (!raw.empty()) append_utf8(out, take_character(raw));
    }
    return out;
}

/// Converts UTF-16 (`width` is 2) or UTF-32 (`width` is 4) to UTF-8.
[[nodiscard]] inline std::string utf8_from_wide(Bytes bytes, std::size_t width, bool big_endian) {
    const auto unit = [&](std::size_t start) {
        char32_t value = 0;
        for (std::size_t i = 0; i < width; ++i) value = value << 8U | bytes[start + (big_endian ? i : width - 1 - i)];
        return value;
    };
    std::string out;
    for (std::size_t start = 0; start + width <= bytes.size(); start += width) {
        char32_t code = unit(start);
        const bool starts_surrogate_pair =
            code >> 10U == 0x36 && start + 2 * width <= bytes.size() && unit(start + width) >> 10U == 0x37;
        if (starts_surrogate_pair) {
            start += width;
            code = 0x10000 + ((code & 0x3FFU) << 10U | (unit(start) & 0x3FFU));
        }
        append_utf8(out, code);
    }
    return out;
}

/// Decodes a text file that is in UTF-8, UTF-16, UTF-32 or Windows-1252. The result is UTF-8, has no byte-order mark,
/// and has `\n` for every kind of line end. It is empty if the file is not text.
[[nodiscard]] inline std::string decode_text(Bytes bytes) {
    using namespace std::string_view_literals;
    const std::string_view raw = view_as_text(bytes);
    const auto ascii_in_utf16 = [&](std::size_t high) {
        return raw.size() >= 4 && raw[high] == 0 && raw[high + 2] == 0 && raw[1 - high] != 0 && raw[3 - high] != 0;
    };
    std::string whole;
    if (raw.starts_with("\xFF\xFE\0\0"sv) || raw.starts_with("\0\0\xFE\xFF"sv))
        whole = utf8_from_wide(bytes, 4, raw[0] == 0);
    else if (raw.starts_with("\xFF\xFE") || ascii_in_utf16(1))
        whole = utf8_from_wide(bytes, 2, false);
    else if (raw.starts_with("\xFE\xFF") || ascii_in_utf16(0))
        whole = utf8_from_wide(bytes, 2, true);
    else if (raw.substr(0, 64).find('\0') == std::string_view::npos)
        whole = as_utf8(raw);

    std::string_view rest = whole;
    while (rest.starts_with("\xEF\xBB\xBF")) rest.remove_prefix(3);
    rest = rest.substr(0, rest.find_last_not_of("\0\x1A"sv) + 1); // padding, and DOS's end-of-file mark
    if (rest.find('\0') != std::string_view::npos) return {};
    std::string out;
    for (std::size_t end = rest.find('\r'); end != std::string_view::npos; end = rest.find('\r')) {
        out.append(rest.substr(0, end)).append("\n");
        // CR CR LF is one line end: tools write it when they convert a file to CRLF twice.
        rest.remove_prefix(end + (rest.substr(end, 3) == "\r\r\n" ? 3 : rest.substr(end, 2) == "\r\n" ? 2 : 1));
    }
    return out.append(rest);
}

} // namespace flipbook::detail
