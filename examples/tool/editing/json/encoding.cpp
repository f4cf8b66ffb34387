#include "encoding.hpp"

#include <algorithm>

#include "../../common/text.hpp"

namespace tool::editing {

namespace {

void append_character(std::string& out, char32_t code) {
    const unsigned followers = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    const unsigned lead = followers == 0 ? 0U : 0xFF80U >> followers;
    out += static_cast<char>(lead | code >> (6 * followers));
    for (unsigned left = followers; left-- > 0;) out += static_cast<char>(0x80U | (code >> (6 * left) & 0x3FU));
}

} // namespace

Encoding Encoding::of(std::string_view bytes) {
    using namespace std::string_view_literals;
    const auto has_zeros_at = [&](std::size_t high) {
        return bytes.size() >= 4 && bytes[high] == 0 && bytes[high + 2] == 0;
    };
    if (bytes.starts_with("\xFF\xFE\0\0"sv) || bytes.starts_with("\0\0\xFE\xFF"sv)) return {4, bytes[0] == 0};
    if (bytes.starts_with("\xFF\xFE") || has_zeros_at(1)) return {2, false};
    if (bytes.starts_with("\xFE\xFF") || has_zeros_at(0)) return {2, true};
    return {};
}

std::string Encoding::decode(std::string_view bytes) const {
    if (width == 1) return std::string(bytes);
    std::u32string units;
    for (; bytes.size() >= width; bytes.remove_prefix(width)) {
        char32_t unit = 0;
        for (std::size_t i = 0; i < width; ++i)
            unit = unit << 8U | static_cast<unsigned char>(bytes[big_endian ? i : width - 1 - i]);
        units += unit;
    }
    return utf8_of_units(units);
}

std::string Encoding::encode(std::string_view utf8) const {
    if (width == 1) return std::string(utf8);
    std::string bytes;
    for (const char32_t unit : width == 2 ? utf16_units_of(utf8) : characters_of(utf8))
        for (std::size_t i = 0; i < width; ++i)
            bytes += static_cast<char>(unit >> (8 * (big_endian ? width - 1 - i : i)));
    return bytes;
}

bool is_utf8(std::string_view bytes) {
    const bool is_ascii = std::all_of(bytes.begin(), bytes.end(), [](char byte) { return (byte & 0x80) == 0; });
    return is_ascii || utf8_of_units(characters_of(bytes)) == bytes;
}

std::string utf8_of(std::string_view bytes) {
    if (is_utf8(bytes)) return std::string(bytes);
    // Windows-1252 differs from Unicode only in the bytes 0x80 to 0x9F.
    constexpr std::u16string_view differences = u"\u20AC\uFFFD\u201A\u0192\u201E\u2026\u2020\u2021\u02C6\u2030\u0160"
                                                u"\u2039\u0152\uFFFD\u017D\uFFFD\uFFFD\u2018\u2019\u201C\u201D\u2022"
                                                u"\u2013\u2014\u02DC\u2122\u0161\u203A\u0153\uFFFD\u017E\u0178";
    std::string out;
    for (const char byte : bytes) {
        const char32_t code = static_cast<unsigned char>(byte);
        append_character(out, code >= 0x80 && code < 0xA0 ? differences[code - 0x80] : code);
    }
    return out;
}

std::u32string utf16_units_of(std::string_view utf8) {
    std::u32string units;
    for (const char32_t code : characters_of(utf8)) {
        if (code >= 0x10000) units += static_cast<char32_t>(0xD800 + ((code - 0x10000) >> 10U));
        units += code >= 0x10000 ? static_cast<char32_t>(0xDC00 + (code & 0x3FFU)) : code;
    }
    return units;
}

std::string utf8_of_units(std::u32string_view units) {
    std::string out;
    for (std::size_t i = 0; i < units.size(); ++i) {
        char32_t code = units[i];
        const bool starts_pair = code >> 10U == 0x36 && i + 1 < units.size() && units[i + 1] >> 10U == 0x37;
        if (starts_pair) code = 0x10000 + ((code & 0x3FFU) << 10U | (units[++i] & 0x3FFU));
        append_character(out, code);
    }
    return out;
}

} // namespace tool::editing
