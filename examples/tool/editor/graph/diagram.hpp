// A graph as boxes, arrows and labels. All lengths are in em.
#pragma once
#include <glm/common.hpp>
#include <glm/vec2.hpp>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "../../editing/graph.hpp"

namespace tool::graph {

inline constexpr float label_line_height = 1.2f;
/// The size of small print, as a share of the font's.
inline constexpr float small_print = 0.88f;

struct Area {
    glm::vec2 least{0, 0};
    glm::vec2 greatest{0, 0};

    [[nodiscard]] static Area around(glm::vec2 centre, glm::vec2 size) {
        return {centre - size / 2.0f, centre + size / 2.0f};
    }

    [[nodiscard]] glm::vec2 centre() const { return (least + greatest) / 2.0f; }
    [[nodiscard]] glm::vec2 size() const { return greatest - least; }
    [[nodiscard]] Area grown(float margin) const { return {least - margin, greatest + margin}; }
    [[nodiscard]] Area joined(const Area& other) const {
        return {glm::min(least, other.least), glm::max(greatest, other.greatest)};
    }
    [[nodiscard]] bool contains(glm::vec2 point) const { return glm::clamp(point, least, greatest) == point; }
    /// Returns the area that the two share.
    [[nodiscard]] float overlap(const Area& other) const {
        const glm::vec2 shared = glm::max(glm::min(greatest, other.greatest) - glm::max(least, other.least), 0.0f);
        return shared.x * shared.y;
    }
};

/// A state, a group, or the box that stands for any state.
struct Node {
    /// It is empty for any state.
    std::string name{};
    std::string title{};
    /// What it plays and how, where its name does not say.
    std::string subtitle{};
    int parent = -1;
    bool has_members = false;
    /// True if the graph, or its group, starts here.
    bool is_initial = false;
    Area area{};

    /// Returns the part by which it is picked: for a group, the strip that has its name.
    [[nodiscard]] Area grip() const;
};

/// One line of an arrow's label.
struct Reason {
    /// The index of the transition, or -1 for a state's `next`.
    int transition = -1;
    std::string words{};
};

/// Stands for all the ways from one node to another.
struct Arrow {
    int from = 0;
    int to = 0;
    std::vector<Reason> reasons{};
    std::vector<glm::vec2> path{};
    Area label{};

    [[nodiscard]] Area line_of(int reason) const;
};

struct Diagram {
    /// The states in the order of the file, and then any state.
    std::vector<Node> nodes{};
    std::vector<Arrow> arrows{};
    Area bounds{};

    /// Returns the index of the node of this name, or -1.
    [[nodiscard]] int find(const std::string& name) const;
    /// Tells whether a node is a group's member at any depth, or is that group.
    [[nodiscard]] bool is_within(int node, int group) const;
};

/// The centre of each node that is not a group, by its name.
using Places = std::map<std::string, glm::vec2>;

/// Makes the diagram of a graph, which may be faulty. Nodes that have a place keep it. If none has, all are laid out;
/// otherwise each of the others gets a free one. It measures text, so it needs an ImGui frame.
[[nodiscard]] Diagram make_diagram(const editing::Graph& graph, Places& places);

/// Finds a path and a place for the label of each arrow, clear of the nodes and of each other.
void route_arrows(Diagram& diagram);

/// Says in a few words when a transition is taken.
[[nodiscard]] std::string summary_of(const editing::GraphTransition& transition);

} // namespace tool::graph
