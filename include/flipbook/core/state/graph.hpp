// A validated state graph, with every name turned into an index and every search done in advance.
#pragma once
#include <optional>
#include <string>
#include <vector>

#include "../base/id_table.hpp"
#include "../base/result.hpp"
#include "../base/time.hpp"
#include "../timeline/compiled_set.hpp"
#include "../timeline/order.hpp"
#include "rule.hpp"

namespace flipbook::detail {

inline constexpr int most_states = 1024;
inline constexpr int most_histories = 8;

/// As `Node::next`.
inline constexpr int back_to_previous = -2;

/// A transition. Indices that are absent are -1, here and in `Node`.
struct Edge {
    std::vector<int> from{};
    int to = -1;
    SharedQuestion<bool> guard{};
    int trigger = -1;
    int priority = 0;
    bool at_end = false;
    Steps window{};
    PlayOptions start{};
    bool restart = false;
    Time blend{};

    [[nodiscard]] bool windowed() const noexcept { return window != Steps{}; }
};

/// A transition as seen from one state.
struct Exit {
    const Edge* edge = nullptr;
    /// It leads to where the machine already is, so winning keeps it there.
    bool holds = false;
    /// The state's lock keeps it back until the animation finishes.
    bool locked = false;
};

/// An exit that needs neither a finish nor a trigger, with what is needed to try it close at hand.
struct OpenExit {
    /// Both are null if it has no guard.
    Question<bool>::Call call = nullptr;
    const Question<bool>* guard = nullptr;
    Steps window{};
    /// Into `Node::exits`.
    int exit = 0;
};

/// A state or a group.
struct Node {
    /// Into `Graph::animations`.
    int animation = -1;
    int parent = -1;
    int initial = -1;
    /// Which of a machine's history slots is this group's.
    int history = -1;
    std::optional<int> lock{};
    int next = -1;
    bool terminal = false;
    bool keep_facing = false;
    SharedQuestion<float> speed{};
    SharedQuestion<double> pose{};
    SharedQuestion<float> mix{};
    Time blend{};
    /// Every transition that could leave, best first.
    std::vector<Exit> exits{};
    /// The only ones that can win while the animation runs and no trigger is live, which is nearly always.
    std::vector<OpenExit> open_exits{};
    bool has_at_end = false;
    bool has_window = false;
    /// It has a `speed`, `pose` or `mix`, which must be asked on every tick.
    bool reads_context = false;

    [[nodiscard]] bool is_group() const noexcept { return initial >= 0; }
};

/// Nodes and edges are in the order of their rows.
struct Graph : RefCounted {
    std::vector<Node> nodes;
    std::vector<Edge> edges;
    IdTable states;
    IdTable animations;
    IdTable triggers;
    int initial = -1;

    [[nodiscard]] const Node& node(int state) const noexcept { return at(nodes, state); }

    /// Whether `state` is `group` or lies inside it.
    [[nodiscard]] bool within(int state, int group) const noexcept {
        while (state >= 0 && state != group) state = node(state).parent;
        return state >= 0;
    }

    /// The index in `compiled set` of what a state plays, or -1.
    [[nodiscard]] int animation_in(const CompiledSet& compiled, int state) const noexcept {
        return compiled.ids.find(animations[node(state).animation]);
    }

    // How a message names a row.
    [[nodiscard]] std::string state_row(int state) const { return text("states[", state, "] (", states[state], ")"); }
    [[nodiscard]] static std::string transition_row(int row) { return text("transitions[", row, "]"); }
};

} // namespace flipbook::detail
