// Reads JSON into a tree that loses nothing. No JSON library keeps comments and white space. The loader has the last
// word on what is valid, so this checks only as much as it needs to find the structure.
#include <algorithm>
#include <cstdlib>
#include <utility>

#include "../../common/text.hpp"
#include "encoding.hpp"
#include "json.hpp"

namespace tool::editing {

namespace {

/// Returns the characters of a string that is given with its quotes.
std::string unescaped(std::string_view spelling) {
    std::string inner = utf8_of(spelling.substr(1, spelling.size() - 2));
    if (inner.find('\\') == std::string::npos) return inner;
    const std::u32string units = utf16_units_of(inner);
    std::u32string out;
    for (std::size_t i = 0; i < units.size(); ++i) {
        if (units[i] != '\\') {
            out += units[i];
        } else if (units[++i] == 'u') {
            out += static_cast<char32_t>(std::strtoul(utf8_of_units(units.substr(i + 1, 4)).c_str(), nullptr, 16));
            i += 4;
        } else {
            const std::size_t letter = std::u32string_view(U"bfnrt").find(units[i]);
            out += letter == std::u32string_view::npos ? units[i] : U"\b\f\n\r\t"[letter];
        }
    }
    return utf8_of_units(out);
}

/// Removes and returns a comment that ends the line on which `gap` starts.
std::string take_line_comment(std::string& gap) {
    std::size_t end = 0;
    while (end < gap.size() && gap[end] != '\n' && gap[end] != '\r') {
        if (gap.compare(end, 2, "//") == 0)
            end = gap.find_first_of("\r\n", end);
        else
            end = gap.compare(end, 2, "/*") == 0 ? gap.find("*/", end + 2) + 2 : end + 1;
    }
    if (end >= gap.size() || gap.find('/') > end) return {};
    std::string comment = gap.substr(0, end);
    gap.erase(0, end);
    return comment;
}

class JsonParser {
public:
    explicit JsonParser(std::string_view source) : source_(source), rest_(source) {}

    Json whole() {
        Json root;
        std::string marks;
        while (rest_.starts_with("\xEF\xBB\xBF")) marks += take(3);
        root.spacing.lead = marks + gap();
        read_value(root, 0);
        root.spacing.tail = rest_;
        return root;
    }

private:
    static constexpr int max_depth = 64;

    [[noreturn]] void expected(std::string_view what) const {
        const std::string_view before = source_.substr(0, source_.size() - rest_.size());
        throw Failure(text("line ", std::count(before.begin(), before.end(), '\n') + 1, ": expected ", what));
    }

    std::string take(std::size_t count) {
        std::string taken(rest_.substr(0, count));
        rest_.remove_prefix(taken.size());
        return taken;
    }

    bool skip(char sign) {
        if (!rest_.starts_with(sign)) return false;
        rest_.remove_prefix(1);
        return true;
    }

    /// Reads white space and comments.
    std::string gap() {
        std::string out = take(rest_.find_first_not_of(" \t\r\n"));
        while (rest_.starts_with("//") || rest_.starts_with("/*")) {
            const bool is_block = rest_[1] == '*';
            const std::size_t end = is_block ? rest_.find("*/", 2) : rest_.find_first_of("\r\n");
            if (end == std::string_view::npos) expected("the end of a comment");
            out += take(is_block ? end + 2 : end);
            out += take(rest_.find_first_not_of(" \t\r\n"));
        }
        return out;
    }

    [[nodiscard]] std::size_t string_length() const {
        std::size_t end = 1;
        while (end < rest_.size() && rest_[end] != '"') end += rest_[end] == '\\' ? 2U : 1U;
        if (!rest_.starts_with('"') || end >= rest_.size()) expected("a string in quotes");
        return end + 1;
    }

    /// Reads a list without looking into it. No command changes the frames of a packed sheet, and there are thousands.
    std::string list_spelling() {
        const std::string_view start = rest_;
        for (int open = 0; open > 0 || rest_.size() == start.size();) {
            const char* sign = rest_.data();
            const char* const end = sign + rest_.size();
            while (sign != end && *sign != '[' && *sign != ']' && *sign != '"' && *sign != '/') ++sign;
            rest_ = {sign, end};
            if (sign == end) expected("a closing bracket");
            if (*sign == '"')
                rest_.remove_prefix(string_length());
            else if (*sign != '/')
                open += take(1) == "[" ? 1 : -1;
            else if (gap().empty())
                expected("a value");
        }
        return std::string(start.substr(0, start.size() - rest_.size()));
    }

    void read_value(Json& node, int depth) {
        if (depth > max_depth) expected("fewer levels of brackets");
        if (depth == 1 && node.key == "frames" && rest_.starts_with('[')) {
            node.kind = Json::Kind::array;
            node.spelling = list_spelling();
        } else if (rest_.starts_with('[') || rest_.starts_with('{')) {
            node.kind = take(1) == "[" ? Json::Kind::array : Json::Kind::object;
            read_children(node, depth);
        } else if (rest_.starts_with('"')) {
            node.kind = Json::Kind::string;
            node.spelling = take(string_length());
            node.value = unescaped(node.spelling);
        } else {
            const std::string word = take(rest_.find_first_of(" \t\r\n,:[]{}\"/"));
            if (word.empty()) expected("a value");
            if (word == "null") return;
            node.kind = word == "true" || word == "false" ? Json::Kind::boolean : Json::Kind::number;
            node.value = word;
        }
    }

    void read_key(Json& member) {
        member.spacing.key = take(string_length());
        member.key = unescaped(member.spacing.key);
        member.spacing.colon = gap();
        if (!skip(':')) expected("a colon");
        member.spacing.colon += ":" + gap();
    }

    void read_children(Json& parent, int depth) {
        std::string pending = gap();
        parent.head = take_line_comment(pending);
        while (!skip(parent.is_array() ? ']' : '}')) {
            if (!parent.children.empty() && !parent.has_trailing_comma) expected("a comma or a closing bracket");
            Json& child = parent.children.emplace_back();
            child.spacing.lead = std::move(pending);
            if (parent.is_object()) read_key(child);
            read_value(child, depth + 1);
            pending = gap();
            parent.has_trailing_comma = skip(',');
            if (parent.has_trailing_comma) child.spacing.before_comma = std::exchange(pending, gap());
            child.spacing.tail = take_line_comment(pending);
        }
        parent.foot = std::move(pending);
    }

    std::string_view source_;
    std::string_view rest_;
};

} // namespace

Json parse_json(std::string_view source) {
    return JsonParser(source).whole();
}

} // namespace tool::editing
