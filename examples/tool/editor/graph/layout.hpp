// Chooses a place for each state of a diagram. All lengths are in em.
#pragma once
#include <glm/vec2.hpp>
#include <utility>
#include <vector>

namespace tool::graph {

/// The room between a group's outline and its members, and the further room for its name.
inline constexpr float group_padding = 1.2f;
inline constexpr float group_title_height = 1.6f;

struct LayoutNode {
    /// It is not used for a group, which is as large as its members need.
    glm::vec2 size{0, 0};
    /// The index of its group, or -1. Groups must not contain themselves.
    int parent = -1;
};

/// Two nodes that an arrow joins.
using Link = std::pair<int, int>;

/// Returns the centre of each node that is not a group. They lie on a grid, so that arrows are short, cross each other
/// seldom and pass over no node. `first` is kept near the top left. The same graph always gives the same places.
[[nodiscard]] std::vector<glm::vec2> lay_out(const std::vector<LayoutNode>& nodes, const std::vector<Link>& links,
                                             int first);

} // namespace tool::graph
