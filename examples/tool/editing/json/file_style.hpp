// How a file is written, as far as its own text shows.
#pragma once
#include <array>
#include <cstdio>
#include <string>

#include "../../common/text.hpp"
#include "encoding.hpp"
#include "gaps.hpp"
#include "json.hpp"

namespace tool::editing {

/// The habits of a file, for new values that have no neighbour to copy.
struct FileStyle {
    std::string line_break{};
    std::string indent{};
    std::string colon{};
    /// Whether some inner object starts its members on a new line, and whether some does not.
    bool has_open_objects = false;
    bool has_inline_objects = false;
    /// False for a file in Windows-1252, in which new text must be ASCII.
    bool is_unicode = true;

    /// Takes each habit from the first value that shows it.
    void learn(const Json& node) {
        const Spacing& spacing = node.spacing;
        const std::string lead = spacing.lead.value_or("");
        if (has_line_break(lead) && line_break.empty()) {
            const std::size_t start = lead.find_first_of("\r\n");
            line_break = lead.substr(start, lead.compare(start, 2, "\r\n") == 0 ? 2 : 1);
        }
        if (has_line_break(lead) && indent.empty()) indent = indent_of(lead);
        if (colon.empty() && !has_comment(spacing.colon) && !has_line_break(spacing.colon)) colon = spacing.colon;
        is_unicode = is_unicode && (node.is_array() || is_utf8(node.spelling)) && is_utf8(spacing.key) &&
                     is_utf8(lead) && is_utf8(spacing.tail);
        for (const Json& child : node.children) {
            if (child.is_object() && !child.children.empty() && child.children[0].spacing.lead)
                (has_line_break(*child.children[0].spacing.lead) ? has_open_objects : has_inline_objects) = true;
            learn(child);
        }
    }

    /// Spells a new string.
    [[nodiscard]] std::string quoted(const std::string& words) const {
        std::u32string plain;
        for (const char32_t unit : utf16_units_of(words)) {
            const bool needs_number = unit < 0x20 || (unit >= 0x80 && !is_unicode);
            std::array<char, 8> number{};
            std::snprintf(number.data(), number.size(), "\\u%04x", static_cast<unsigned>(unit));
            if (unit == '"' || unit == '\\') plain += U'\\';
            plain += needs_number ? characters_of(number.data()) : std::u32string(1, unit);
        }
        return '"' + utf8_of_units(plain) + '"';
    }
};

} // namespace tool::editing
