#include "text.hpp"

#include <flipbook/loader.hpp>

#include <algorithm>
#include <array>
#include <cstdio>
#include <optional>

namespace tool {

namespace {

/// Removes one UTF-8 character from the front of `rest`, which must not be empty. If no valid character starts there,
/// it removes one byte and returns nothing.
std::optional<char32_t> take_character(std::string_view& rest) {
    const char32_t lead = static_cast<unsigned char>(rest.front());
    rest.remove_prefix(1);
    if (lead < 0x80) return lead;
    const std::size_t followers = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
    if (lead < 0xC0 || lead >= 0xF8 || rest.size() < followers) return std::nullopt;

    char32_t code = lead & (0x3FU >> followers);
    for (const char byte : rest.substr(0, followers)) {
        if ((byte & 0xC0) != 0x80) return std::nullopt;
        code = code << 6U | static_cast<char32_t>(byte & 0x3F);
    }
    constexpr std::array<char32_t, 3> smallest_code{0x80, 0x800, 0x10000};
    const bool is_overlong = code < smallest_code[followers - 1];
    const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
    if (is_overlong || is_surrogate || code > 0x10FFFF) return std::nullopt;
    rest.remove_prefix(followers);
    return code;
}

bool is_control(char32_t code) {
    return code < 0x20 || (code >= 0x7F && code < 0xA0);
}

} // namespace

std::u32string characters_of(std::string_view words) {
    std::u32string characters;
    while (!words.empty()) characters += take_character(words).value_or(U'\uFFFD');
    return characters;
}

std::string printable(std::string_view words, int max_characters) {
    constexpr std::string_view digits = "0123456789ABCDEF";
    std::string out;
    for (int count = 0; !words.empty() && count < max_characters; ++count) {
        const std::string_view before = words;
        const std::optional<char32_t> code = take_character(words);
        if (code && !is_control(*code)) {
            out += before.substr(0, before.size() - words.size());
        } else {
            const char32_t byte = code.value_or(static_cast<unsigned char>(before.front()));
            out.append("\\x").append(1, digits[byte / 16]).append(1, digits[byte % 16]);
        }
    }
    return words.empty() ? out : out + "...";
}

std::string in_quotes(std::string_view name) {
    return text("\"", printable(name, 120), "\"");
}

std::string listed(const std::vector<std::string>& names) {
    constexpr int max_listed = 100; // packs of characters come with seventy or more clips
    std::string list;
    for (int index = 0; index < count_of(names) && index <= max_listed; ++index)
        list.append(index > 0 ? ", " : "").append(index < max_listed ? in_quotes(at(names, index)) : "...");
    return names.empty() ? "it has none" : list;
}

std::string suggestion(std::string_view unknown, const std::vector<std::string_view>& names) {
    const std::optional<std::string_view> nearest = fb::nearest_name(unknown, names);
    return nearest ? "; the nearest is " + in_quotes(*nearest) : "";
}

std::string lower_case(std::string_view words) {
    std::string lower(words);
    for (char& letter : lower)
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    return lower;
}

std::string decimal(double value, int places) {
    std::array<char, 64> digits{};
    std::snprintf(digits.data(), digits.size(), "%.*f", places, value);
    std::string number = digits.data();
    if (places > 0) number.erase(number.find_last_not_of('0') + 1);
    if (number.ends_with('.')) number.pop_back();
    return number;
}

std::string counted(int count, std::string_view noun) {
    return text(count, " ", noun, count == 1 ? "" : "s");
}

std::string with_flag_names(std::string message) {
    for (const std::string_view option : {"max_memory", "nested_repeats", "start_at_first_key", "facings_from_names"}) {
        if (message.find(option) == std::string::npos) continue;
        std::string flag(option);
        std::replace(flag.begin(), flag.end(), '_', '-');
        message += text(" (--", flag, ")");
    }
    return message;
}

void print_notes(const std::vector<std::string>& notes) {
    std::fflush(stdout);
    for (const std::string& note : notes)
        std::fprintf(stderr, "flipbook: note: %s\n", printable(with_flag_names(note)).c_str());
}

} // namespace tool
