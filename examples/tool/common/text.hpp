// Builds the text of messages and labels.
#pragma once
#include <climits>
#include <filesystem>
#include <glm/vec2.hpp>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "failure.hpp"
#include "index.hpp"

namespace tool {

/// Appends one of the parts that `text` accepts.
template <class Part>
void append_text(std::string& out, const Part& part) {
    if constexpr (std::is_integral_v<Part>) {
        out += std::to_string(part);
    } else if constexpr (std::is_same_v<Part, glm::ivec2>) {
        out.append(std::to_string(part.x)).append("x").append(std::to_string(part.y));
    } else if constexpr (std::is_same_v<Part, std::filesystem::path>) {
        const std::u8string utf8 = part.u8string();
        out.append(utf8.begin(), utf8.end());
    } else {
        out += part;
    }
}

/// Joins strings, integers, paths and sizes into one UTF-8 string. A size reads `32x48`.
template <class... Parts>
[[nodiscard]] std::string text(const Parts&... parts) {
    std::string out;
    (append_text(out, parts), ...);
    return out;
}

/// Decodes UTF-8. A byte that is not part of a valid character becomes U+FFFD, the replacement character.
[[nodiscard]] std::u32string characters_of(std::string_view words);

/// Makes text safe to show as one line: a control character, or a byte that is not UTF-8, reads like `\x1B`.
/// All text that came from a file goes through this. Text beyond `max_characters` is replaced by `...`.
[[nodiscard]] std::string printable(std::string_view words, int max_characters = INT_MAX);

/// Puts a name in double quotes for a message, and makes it printable.
[[nodiscard]] std::string in_quotes(std::string_view name);

/// Lists names in quotes for a message.
[[nodiscard]] std::string listed(const std::vector<std::string>& names);

/// Returns the end of a message about an unknown name, such as `; the nearest is "walk"`. With no names it is empty.
[[nodiscard]] std::string suggestion(std::string_view unknown, const std::vector<std::string_view>& names);

/// Changes the letters A to Z to lower case.
[[nodiscard]] std::string lower_case(std::string_view words);

/// Writes a number with at most `places` decimals and no trailing zeros.
[[nodiscard]] std::string decimal(double value, int places = 1);

/// Writes a count with its noun: `1 page`, `2 pages`.
[[nodiscard]] std::string counted(int count, std::string_view noun);

/// Adds the command's flag to a message that names one of the library's options, such as `max_memory`.
[[nodiscard]] std::string with_flag_names(std::string message);

/// Prints warnings on standard error. Call it after the work, so that a failure is the only line there and a long table
/// does not scroll them away.
void print_notes(const std::vector<std::string>& notes);

} // namespace tool
