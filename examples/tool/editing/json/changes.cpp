#include "changes.hpp"

#include <algorithm>
#include <utility>

#include "../../common/text.hpp"
#include "gaps.hpp"

namespace tool::editing {

namespace {

/// Returns the index of a member, even of one that is `null`, or -1.
int index_of_member(const Json& object, std::string_view key) {
    for (int index = 0; index < count_of(object.children); ++index)
        if (at(object.children, index).key == key) return index;
    return -1;
}

int place_for_member(const Json& object, std::string_view key, std::string_view order) {
    const std::string words = text(" ", order, " ");
    const std::size_t rank = words.find(text(" ", key, " "));
    for (int index = count_of(object.children); index > 0 && rank != std::string::npos; --index)
        if (words.find(text(" ", at(object.children, index - 1).key, " ")) < rank) return index;
    return rank == 0 ? 0 : count_of(object.children);
}

/// Keeps the items that both lists start and end with, and pairs up those between.
void assign_items(Json& list, std::vector<Json> items, SameNumber same_number) {
    int first = 0;
    int old_end = count_of(list.children);
    int new_end = count_of(items);
    const auto same = [&](int a, int b) { return same_value(at(list.children, a), at(items, b), same_number); };
    while (first < std::min(old_end, new_end) && same(first, first)) ++first;
    while (first < std::min(old_end, new_end) && same(old_end - 1, new_end - 1)) {
        --old_end;
        --new_end;
    }
    for (int index = first; index < new_end; ++index) {
        if (index < old_end)
            assign(at(list.children, index), std::move(at(items, index)), same_number);
        else
            insert_child(list, index, std::move(at(items, index)));
    }
    for (int index = old_end - 1; index >= new_end; --index) erase_child(list, index);
}

void assign_members(Json& object, const Json& value, SameNumber same_number) {
    std::string order;
    for (const Json& member : value.children) order += member.key + " ";
    for (const Json& member : value.children) set_member(object, member.key, member, order, same_number);
    for (int index = count_of(object.children) - 1; index >= 0; --index)
        if (const Json& member = at(object.children, index); member && !value[member.key]) erase_child(object, index);
}

} // namespace

bool same_float(double a, double b) {
    return static_cast<float>(a) == static_cast<float>(b);
}

bool same_value(const Json& a, const Json& b, SameNumber same_number) {
    if (a.kind != b.kind || a.children.size() != b.children.size()) return false;
    if (a.kind == Json::Kind::number) return same_number(a.number(), b.number());
    for (int index = 0; index < count_of(a.children); ++index) {
        const Json& child = at(a.children, index);
        if (!same_value(child, a.is_object() ? b[child.key] : at(b.children, index), same_number)) return false;
    }
    return a.value == b.value;
}

void assign(Json& node, Json value, SameNumber same_number) {
    if (same_value(node, value, same_number)) return;
    if (node.is_array() && value.is_array()) return assign_items(node, std::move(value.children), same_number);
    if (node.is_object() && value.is_object()) return assign_members(node, value, same_number);
    value.key = std::move(node.key);
    value.spacing = std::move(node.spacing);
    node = std::move(value);
}

Json& insert_child(Json& parent, int index, Json child) {
    std::vector<Json>& children = parent.children;
    if (index == 0 && !children.empty()) {
        // What follows the bracket is no guide to what follows a comma, so it stays with the bracket.
        std::optional<std::string>& lead = children[0].spacing.lead;
        if (lead && !has_line_break(*lead) && !has_comment(*lead)) child.spacing.lead = std::exchange(lead, {});
    }
    return *children.insert(children.begin() + index, std::move(child));
}

Json& append_child(Json& parent, Json child) {
    return insert_child(parent, count_of(parent.children), std::move(child));
}

void erase_child(Json& parent, int index) {
    const Spacing gone = std::move(at(parent.children, index).spacing);
    parent.children.erase(parent.children.begin() + index);
    const std::string lead = gone.lead.value_or("");
    std::string comments = comments_of(lead);
    if (parent.is_object() && has_comment(gone.tail))
        comments += (has_line_break(lead) ? lead.substr(comments.size()) : " ") + gone.tail.substr(gone.tail.find('/'));

    const bool was_last = index == count_of(parent.children);
    std::optional<std::string>& next = was_last ? parent.foot : at(parent.children, index).spacing.lead;
    const bool starts_line = next && (next->starts_with('\n') || next->starts_with('\r'));
    if (!comments.empty()) {
        const std::string line_break = lead.find("\r\n") != std::string::npos ? "\r\n" : "\n";
        const bool needs_break = !starts_line && comments.find("//") != std::string::npos;
        next = comments + (needs_break ? line_break + indent_of(lead) : "") + next.value_or(" ");
    } else if (!was_last && !has_comment(next.value_or("")) && (index == 0 || (has_line_break(lead) && !starts_line))) {
        next = gone.lead;
    }
    if (parent.children.empty()) parent.has_trailing_comma = false;
}

Json& set_member(Json& object, std::string_view key, Json value, std::string_view order, SameNumber same_number) {
    const int index = index_of_member(object, key);
    if (index < 0)
        return insert_child(object, place_for_member(object, key, order), keyed(std::string(key), std::move(value)));
    assign(at(object.children, index), std::move(value), same_number);
    return at(object.children, index);
}

Json& member_or_new(Json& object, std::string_view key, Json empty, std::string_view order) {
    Json* const member = object.find(key);
    return member ? *member : set_member(object, key, std::move(empty), order);
}

void erase_member(Json& object, std::string_view key) {
    if (const int index = index_of_member(object, key); index >= 0) erase_child(object, index);
}

void rename_member(Json& object, std::string_view key, const std::string& new_key) {
    if (!object[key] || key == new_key) return;
    erase_member(object, new_key);
    Json& member = *object.find(key);
    member.key = new_key;
    member.spacing.key.clear();
}

} // namespace tool::editing
