// Prints a tree, and chooses the layout of whatever is new in it.
#include <algorithm>

#include "../../common/text.hpp"
#include "file_style.hpp"
#include "gaps.hpp"
#include "json.hpp"

namespace tool::editing {

namespace {

/// Returns true for a list or an object of objects, whose items read best on a line each.
bool has_rows(const Json& node) {
    const auto is_row = [](const Json& child) { return child.is_object(); };
    const auto is_table = [&](const Json& child) { return child.is_array() && has_rows(child); };
    return !node.children.empty() &&
           (std::all_of(node.children.begin(), node.children.end(), is_row) ||
            (node.key == "graph" && std::any_of(node.children.begin(), node.children.end(), is_table)));
}

/// Returns the child that is placed and is nearest before `index`, or else after it, from `first` on.
const Json* placed_neighbour(const Json& parent, int index, int first) {
    for (int other = std::min(index, count_of(parent.children) - 1); other >= first; --other)
        if (at(parent.children, other).spacing.lead) return &at(parent.children, other);
    for (int other = std::max(index, first); other < count_of(parent.children); ++other)
        if (at(parent.children, other).spacing.lead) return &at(parent.children, other);
    return nullptr;
}

/// Returns a written value whose layout a new child can copy: a neighbour in a list, or the member of the same name in
/// its parent's model.
const Json* model_for(const Json& parent, int index, const Json* parents_model) {
    const Json& child = at(parent.children, index);
    if (child.children.empty()) return nullptr;
    const bool are_alike = parent.is_array() || (has_rows(parent) && parent.key == "facings");
    const Json* model = are_alike ? placed_neighbour(parent, index, 0) : nullptr;
    if ((!model || model == &child) && parents_model)
        model = are_alike ? &parents_model->children.front() : &(*parents_model)[child.key];
    const bool fits = model && model != &child && model->kind == child.kind && model->foot;
    return fits && placed_neighbour(*model, 0, 0) ? model : nullptr;
}

class JsonPrinter {
public:
    std::string whole(const Json& root) {
        style_.learn(root);
        is_one_line_ = root.foot && std::none_of(root.children.begin(), root.children.end(), [](const Json& child) {
                           return child.spacing.lead && has_line_break(*child.spacing.lead);
                       });
        if (style_.line_break.empty()) style_.line_break = root.spacing.tail.ends_with("\r\n") ? "\r\n" : "\n";
        if (style_.indent.empty() && !root.foot) style_.indent = "  ";
        if (style_.colon.empty()) style_.colon = ": ";
        out_ = root.spacing.lead.value_or("");
        print_value(root, nullptr, 0);
        return out_ + root.spacing.tail;
    }

private:
    /// Where a list or an object was opened.
    struct Opening {
        const Json& node;
        const Json* model;
        int depth;
        /// How much had been printed, with the bracket.
        std::size_t end = 0;
        /// What stands before the first child, once that is printed.
        std::string first_lead{};
    };

    [[nodiscard]] std::string space() const { return style_.colon.ends_with(' ') ? " " : ""; }

    /// Starts a line with the indent of the bracket's line.
    [[nodiscard]] std::string line_under(const Opening& opening) const {
        return style_.line_break + indent_of(std::string_view(out_).substr(0, opening.end));
    }

    /// Starts a line at the column after the bracket.
    [[nodiscard]] std::string line_inside(const Opening& opening) const {
        const std::string_view line = last_line_of(std::string_view(out_).substr(0, opening.end));
        return line_under(opening) + std::string(characters_of(line).size() - indent_of(line).size(), ' ');
    }

    /// Returns a gap without its comments and blank lines.
    [[nodiscard]] std::string bare(const std::string& gap) const {
        if (has_line_break(gap)) return style_.line_break + indent_of(gap);
        return has_comment(gap) ? space() : gap;
    }

    /// Tells whether a list or an object that has nothing to copy puts each child on a line of its own.
    [[nodiscard]] bool opens_lines(const Opening& opening) const {
        if (is_one_line_) return false;
        if (opening.depth == 0) return true;
        if (style_.has_open_objects && !style_.has_inline_objects)
            return opening.node.is_object() || has_rows(opening.node);
        const bool is_section = opening.depth == 1 || (opening.depth == 2 && opening.node.is_array());
        return is_section && has_rows(opening.node);
    }

    /// Returns the list or the object whose gaps a new child copies: its own parent if that has any, or else the model.
    [[nodiscard]] static const Json* gaps_to_copy(const Opening& opening, const Json& child) {
        if (placed_neighbour(opening.node, 0, 0)) return &opening.node;
        // A new list of numbers stays on one line, so that retiming a step changes one line.
        return opening.node.is_array() && !child.is_object() ? nullptr : opening.model;
    }

    [[nodiscard]] std::string new_first_lead(const Opening& opening) const {
        if (const Json* const written = gaps_to_copy(opening, opening.node.children[0]))
            return bare(*placed_neighbour(*written, 0, 0)->spacing.lead);
        return opens_lines(opening) ? line_under(opening) + style_.indent : "";
    }

    [[nodiscard]] std::string new_lead(const Opening& opening, int index) const {
        if (index == 0) return new_first_lead(opening);
        const Json& node = opening.node;
        const Json& child = at(node.children, index);
        const Json* const written = gaps_to_copy(opening, child);
        const Json* neighbour = written ? placed_neighbour(*written, written == &node ? index : 1, 1) : nullptr;
        const bool has_own_lines = has_line_break(opening.first_lead);
        // In an object that starts on its bracket's line, a table has a line of its own, which is no guide to the rest.
        if (neighbour && node.is_object() && !has_own_lines && has_rows(*neighbour) && !has_rows(child)) return space();

        const bool is_row = node.is_array() ? !neighbour && child.is_object() : has_rows(child) || has_rows(node);
        const bool wants_line = is_row && !is_one_line_;
        if (neighbour && (!wants_line || has_line_break(*neighbour->spacing.lead)))
            return bare(*neighbour->spacing.lead);
        if (has_own_lines) return bare(opening.first_lead);
        return wants_line ? line_inside(opening) : space();
    }

    [[nodiscard]] std::string new_foot(const Opening& opening) const {
        const Json& node = opening.node;
        const bool keeps_own =
            node.foot && (placed_neighbour(node, 0, 0) || node.children.empty() || has_comment(*node.foot));
        if (keeps_own) return *node.foot;
        if (has_line_break(opening.first_lead)) return line_under(opening);
        const bool is_like_model = opening.model && !node.children.empty() && !has_line_break(*opening.model->foot);
        return is_like_model && node.is_object() ? bare(*opening.model->foot) : "";
    }

    /// Prints a gap. Removing or adding a value may have left a `//` comment without the line break that ends it.
    void print_gap(const std::string& gap, const Opening& opening) {
        const bool starts_line = gap.starts_with('\n') || gap.starts_with('\r');
        if (follows_comment_ && !starts_line) out_ += line_under(opening);
        follows_comment_ = false;
        out_ += gap;
    }

    void print_comment(const std::string& comment) {
        out_ += comment;
        follows_comment_ = !comment.empty();
    }

    void print_value(const Json& node, const Json* model, int depth) {
        if (!node.spelling.empty())
            out_ += node.spelling;
        else if (node.is_array() || node.is_object())
            print_children({node, model, depth});
        else if (node.kind == Json::Kind::string)
            out_ += style_.quoted(node.value);
        else
            out_ += node ? node.value : "null";
    }

    void print_children(Opening opening) {
        const Json& node = opening.node;
        out_ += node.is_array() ? '[' : '{';
        opening.end = out_.size();
        print_comment(node.head);
        std::string lead;
        for (int index = 0; index < count_of(node.children); ++index) {
            const Json& child = at(node.children, index);
            const Spacing& spacing = child.spacing;
            // In a run of new items, each is placed like the last. A list may have thousands.
            const bool continues_run = node.is_array() && index > 1 && !at(node.children, index - 1).spacing.lead;
            if (spacing.lead || !continues_run) lead = spacing.lead ? *spacing.lead : new_lead(opening, index);
            if (index == 0) opening.first_lead = lead;
            print_gap(lead, opening);
            if (node.is_object()) out_ += spacing.key.empty() ? style_.quoted(child.key) : spacing.key;
            if (node.is_object()) out_ += spacing.colon.empty() ? style_.colon : spacing.colon;
            print_value(child, model_for(node, index, opening.model), opening.depth + 1);
            const bool has_comma = index + 1 < count_of(node.children) || node.has_trailing_comma;
            if (has_comma || has_comment(spacing.before_comma)) out_ += spacing.before_comma;
            if (has_comma) out_ += ',';
            print_comment(spacing.tail);
        }
        print_gap(new_foot(opening), opening);
        out_ += node.is_array() ? ']' : '}';
    }

    FileStyle style_;
    bool is_one_line_ = false;
    bool follows_comment_ = false;
    std::string out_;
};

} // namespace

std::string print_json(const Json& root) {
    return JsonPrinter().whole(root);
}

} // namespace tool::editing
