// Writes the differences between a file's graph and a changed copy of it.
#pragma once
#include <functional>
#include <string>

#include "command.hpp"
#include "graph.hpp"

namespace tool::editing {

/// Makes a command of a change to the states and the transitions. So that each row keeps its text, `change` must leave
/// the rows in their places: it adds them at the end, and removes one by emptying its `name` or its `to`.
[[nodiscard]] Command change_graph(std::string label, std::function<void(Graph&)> change);

} // namespace tool::editing
