// Lets a file be edited as UTF-8, and saved in the encoding that it came in.
#pragma once
#include <cstddef>
#include <string>
#include <string_view>

namespace tool::editing {

/// UTF-8, UTF-16 or UTF-32. A file in Windows-1252 counts as UTF-8, and keeps its bytes.
struct Encoding {
    /// The bytes in a code unit: 1, 2 or 4.
    std::size_t width = 1;
    bool big_endian = false;

    /// Recognises an encoding by the first bytes, as the library does.
    [[nodiscard]] static Encoding of(std::string_view bytes);

    /// Converts to UTF-8. A byte-order mark and the line ends stay.
    [[nodiscard]] std::string decode(std::string_view bytes) const;
    [[nodiscard]] std::string encode(std::string_view utf8) const;
};

/// Returns true if every byte is part of a character of UTF-8.
[[nodiscard]] bool is_utf8(std::string_view bytes);

/// Returns valid UTF-8 as it is, and reads anything else as Windows-1252.
[[nodiscard]] std::string utf8_of(std::string_view bytes);

/// Converts UTF-8 to the code units of UTF-16.
[[nodiscard]] std::u32string utf16_units_of(std::string_view utf8);

/// Converts code units of UTF-16, or whole characters, to UTF-8.
[[nodiscard]] std::string utf8_of_units(std::u32string_view units);

} // namespace tool::editing
