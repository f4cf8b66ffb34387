// Changes to a tree that disturb as little of its text as they can. Each invalidates pointers to the children of the
// value that it changes.
#pragma once
#include <string>
#include <string_view>

#include "json.hpp"

namespace tool::editing {

/// Tells whether two numbers mean the same to the loader, so that the old one may keep its spelling.
using SameNumber = bool (*)(double a, double b);

[[nodiscard]] bool same_float(double a, double b);

/// Compares two values, whatever their layout and the order of their members.
[[nodiscard]] bool same_value(const Json& a, const Json& b, SameNumber same_number = same_float);

/// Makes `node` equal to `value`. The members and items that are equal already stay as they were written.
void assign(Json& node, Json value, SameNumber same_number = same_float);

/// Adds a child so that it gets this index, and returns it.
Json& insert_child(Json& parent, int index, Json child);
Json& append_child(Json& parent, Json child);

/// Removes a child. The comments above it stay, and so does the one after a member of an object.
void erase_child(Json& parent, int index);

/// Assigns to a member, or adds it, and returns it. `order` lists keys with spaces between them: a new member goes
/// after the last one that stands before it there, or else at the end.
Json& set_member(Json& object, std::string_view key, Json value, std::string_view order = {},
                 SameNumber same_number = same_float);

/// Returns a member, and first adds it as `empty` if it is missing.
Json& member_or_new(Json& object, std::string_view key, Json empty, std::string_view order = {});

/// Removes a member, if it is there.
void erase_member(Json& object, std::string_view key);

/// Changes the key of a member, if it is there.
void rename_member(Json& object, std::string_view key, const std::string& new_key);

} // namespace tool::editing
