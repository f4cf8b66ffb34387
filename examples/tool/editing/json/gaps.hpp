// Questions about a gap: the white space and comments between two tokens.
#pragma once
#include <string>
#include <string_view>

namespace tool::editing {

[[nodiscard]] inline bool has_comment(std::string_view gap) {
    return gap.find('/') != std::string_view::npos;
}

[[nodiscard]] inline bool has_line_break(std::string_view gap) {
    return gap.find_first_of("\r\n") != std::string_view::npos;
}

/// Returns what follows the last line break.
[[nodiscard]] inline std::string_view last_line_of(std::string_view words) {
    return words.substr(words.find_last_of("\r\n") + 1);
}

/// Returns the white space that starts the last line.
[[nodiscard]] inline std::string indent_of(std::string_view words) {
    const std::string_view line = last_line_of(words);
    return std::string(line.substr(0, line.find_first_not_of(" \t")));
}

/// Returns a gap up to the end of its last comment.
[[nodiscard]] inline std::string comments_of(std::string_view gap) {
    return std::string(gap.substr(0, gap.find_last_not_of(" \t\r\n") + 1));
}

} // namespace tool::editing
