// The words of the two languages in which a state graph can be drawn, and how each keeps a user's name as plain text.
//
// Each syntax is a template only so that code which draws no graph does not spend time compiling it.
#pragma once
#include <cstddef>
#include <string>
#include <string_view>

#include "../base/result.hpp"

namespace flipbook::detail {

template <class = void>
struct GraphvizSyntax {
    static constexpr const char* opening = "digraph states {\n  node [shape=box, style=rounded];\n";
    static constexpr const char* closing = "}\n";
    static constexpr const char* group_closing = "}";

    /// In a quoted label, Graphviz reads escapes such as `\N` and HTML entities such as `&amp;`.
    static std::string escaped(std::string_view label) {
        std::string safe;
        for (const char letter : label) {
            if (letter == '"' || letter == '\\') safe += '\\';
            safe += letter;
            if (letter == '&') safe += "amp;";
        }
        return safe;
    }

    /// An arrow can only end on a node, so each group gets a dot for its arrows.
    static std::string group(const std::string& id, const std::string& label) {
        return text("subgraph cluster_", id, " { label=\"", label, "\"; ", id, " [shape=point];");
    }
    static std::string node(const std::string& id, const std::string& label) {
        return text(id, " [label=\"", label, "\"];");
    }
    static std::string arrow(const std::string& from, const std::string& to, const std::string& label) {
        return text(from, " -> ", to, " [label=\"", label, "\"];");
    }
};

template <class = void>
struct MermaidSyntax {
    static constexpr const char* opening = "flowchart TD\n";
    static constexpr const char* closing = "";
    static constexpr const char* group_closing = "end";

    /// Even in a quoted label, Mermaid reads comments, directives, HTML, Markdown, formulas and icons. So whatever is
    /// not known to be harmless is written as a character code, such as `#37;` for `%`.
    static std::string escaped(std::string_view label) {
        std::string safe;
        for (std::size_t index = 0; index < label.size(); ++index) {
            if (is_harmless(label, index)) {
                safe += label[index];
            } else {
                safe += text("#", int{label[index]}, ";");
            }
        }
        return safe;
    }

    static std::string group(const std::string& id, const std::string& label) {
        return text("subgraph ", id, " [", quoted(label), "]");
    }
    static std::string node(const std::string& id, const std::string& label) {
        return text(id, "(", quoted(label), ")");
    }
    static std::string arrow(const std::string& from, const std::string& to, const std::string& label) {
        return label.empty() ? text(from, " --> ", to) : text(from, " -->|", quoted(label), "| ", to);
    }

private:
    /// An empty label is a syntax error, so it becomes a space.
    static std::string quoted(const std::string& label) { return text('"', label.empty() ? "#32;" : label, '"'); }

    static bool is_ascii(char letter) { return static_cast<unsigned char>(letter) < 0x80; }
    static bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }
    static bool is_alphanumeric(char letter) {
        return is_digit(letter) || (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
    }

    static bool is_harmless(std::string_view label, std::size_t index) {
        const char letter = label[index];
        const char before = index > 0 ? label[index - 1] : ' ';
        const char after = index + 1 < label.size() ? label[index + 1] : ' ';
        // A line that holds "direction", any kind of space and "LR" is a statement, wherever in the line they are.
        const bool space_may_follow = index + 1 < label.size() && (after == ' ' || !is_ascii(after));
        if (space_may_follow && label.substr(0, index + 1).ends_with("direction")) return false;
        switch (letter) {
        case ',':
        case '(': return true;
        case ')': return !is_digit(before);             // "1) " starts a list
        case ' ': return before != ' ' && after != ' '; // Markdown trims spaces, and reads four as code
        case '-': return is_alphanumeric(after);        // "- " starts a list, and "---" is a rule
        case '_':                                       // around a word it is emphasis
        case '/': return is_alphanumeric(before) && is_alphanumeric(after);
        default: return is_alphanumeric(letter) || !is_ascii(letter);
        }
    }
};

} // namespace flipbook::detail
