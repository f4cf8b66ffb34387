// Reads what a file's name says about its cells, as in `walk_strip8` or `Run (32x32)`.
#pragma once
#include <cstddef>
#include <glm/vec2.hpp>
#include <string>
#include <string_view>

namespace flipbook::detail {

/// What a file's name says about the image. Artists often edit an image and keep its name, so this is only evidence.
struct NameHints {
    /// The name without its hints: `walk` for `walk_strip8`. A name that has nothing but hints is kept whole.
    std::string name{};
    /// The size in `Run (32x32)`, or zero.
    glm::ivec2 size{0, 0};
    /// The number of frames in `walk_strip8` or `walk_8frames`, or zero.
    int count = 0;
    /// True if the name calls the image a sheet or a strip.
    bool is_sheet = false;
};

/// Tries to read one hint from a position in a name.
class HintReader {
public:
    HintReader(std::string_view text, std::size_t position) noexcept : text_(text), position_(position) {}

    /// If a hint starts here, adds it to `hints` and returns where it ends. Otherwise returns zero.
    [[nodiscard]] std::size_t read(NameHints& hints) const {
        for (const auto kind : {&HintReader::read_size, &HintReader::read_count, &HintReader::read_sheet_word}) {
            HintReader reader = *this;
            NameHints found{{}, hints.size, hints.count, hints.is_sheet};
            if (!(reader.*kind)(found) || !reader.at_word_end()) continue;
            hints.size = found.size;
            hints.count = found.count;
            hints.is_sheet = found.is_sheet;
            return reader.position_;
        }
        return 0;
    }

    /// True between a letter and a digit, at the capital in `RunSheet`, and after punctuation.
    [[nodiscard]] bool at_word_start() const noexcept {
        if (position_ == 0) return true;
        const char before = text_[position_ - 1];
        if (is_digit(next())) return !is_digit(before);
        return !is_letter(before) || (is_lower(before) && is_upper(next()));
    }

private:
    static bool is_digit(char c) noexcept { return c >= '0' && c <= '9'; }
    static bool is_lower(char c) noexcept { return c >= 'a' && c <= 'z'; }
    static bool is_upper(char c) noexcept { return c >= 'A' && c <= 'Z'; }
    static bool is_letter(char c) noexcept { return is_lower(c) || is_upper(c); }

    [[nodiscard]] char next() const noexcept { return position_ < text_.size() ? text_[position_] : '\0'; }
    [[nodiscard]] bool at_word_end() const noexcept { return !is_lower(next()) && !is_digit(next()); }

    /// Moves past `word`, which must be given in lower case, if it comes next in either case.
    bool skip(std::string_view word) noexcept {
        if (text_.size() - position_ < word.size()) return false;
        for (std::size_t i = 0; i < word.size(); ++i) {
            const char c = text_[position_ + i];
            if ((is_upper(c) ? c - 'A' + 'a' : c) != word[i]) return false;
        }
        position_ += word.size();
        return true;
    }

    bool skip_separator() noexcept { return skip("_") || skip("-") || skip(" "); }

    /// Returns the number of up to four digits that comes next, or zero.
    int read_number() noexcept {
        int number = 0;
        for (int digits = 0; digits < 4 && is_digit(next()); ++digits)
            number = number * 10 + (text_[position_++] - '0');
        return number;
    }

    /// Reads `32x32`, `32 x 32px` or `32px`.
    bool read_size(NameHints& hints) noexcept {
        const int width = read_number();
        hints.size = {width, width};
        if (skip("px")) return width > 0;
        if (!skip("x") && !skip(" x ") && !skip("\xc3\x97")) return false;
        hints.size.y = read_number();
        skip("px");
        return width > 0 && hints.size.y > 0;
    }

    /// Reads `strip8` or `8 frames`.
    bool read_count(NameHints& hints) noexcept {
        const bool is_strip = skip("strip");
        hints.is_sheet = true;
        if (is_strip) skip("_");
        hints.count = read_number();
        if (!is_strip) skip_separator();
        return hints.count > 0 && (is_strip || skip("frames"));
    }

    /// Reads `sheet`, `sprite sheet` or `strip`.
    bool read_sheet_word(NameHints& hints) noexcept {
        hints.is_sheet = true;
        if (skip("sprite")) skip_separator();
        return skip("sheet") || skip("strip");
    }

    std::string_view text_;
    std::size_t position_;
};

/// Splits a file's name, given without its folder or extension, into the hints and the rest.
[[nodiscard]] inline NameHints read_name_hints(std::string_view stem) {
    constexpr std::string_view separators = " _-.@";
    NameHints hints;
    std::string& name = hints.name;
    for (std::size_t position = 0; position < stem.size();) {
        const HintReader reader(stem, position);
        std::size_t end = reader.at_word_start() ? reader.read(hints) : 0;
        if (end == 0) {
            name += stem[position++];
            continue;
        }
        // The hint takes its brackets with it, and the separator that joined it to the rest.
        const std::string_view rest = stem.substr(end);
        if ((name.ends_with('(') && rest.starts_with(')')) || (name.ends_with('[') && rest.starts_with(']'))) {
            name.pop_back();
            ++end;
        }
        const std::size_t next_word = stem.find_first_not_of(separators, end);
        if (next_word != end) name.erase(name.find_last_not_of(separators) + 1);
        position = name.empty() || next_word == std::string_view::npos ? next_word : end;
    }
    if (name.empty()) name = stem;
    return hints;
}

} // namespace flipbook::detail
