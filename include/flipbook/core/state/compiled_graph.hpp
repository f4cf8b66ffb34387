// A validated state graph, with every name turned into an index and every search done in advance.
#pragma once
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "../base/id_table.hpp"
#include "../base/result.hpp"
#include "../base/time.hpp"
#include "../timeline/compiled_set.hpp"
#include "../timeline/flags.hpp"
#include "../timeline/playback_types.hpp"
#include "erased_function.hpp"
#include "guard_link.hpp"
#include "transition_set.hpp"

namespace flipbook::detail {

inline constexpr int max_states = 1024;
inline constexpr int max_histories = 8;
inline constexpr int max_variants = 256;
inline constexpr int max_listed_transitions = 64;

/// The value of `StateNode::next` that stands for `flipbook::previous`.
inline constexpr int back_to_previous = -2;

/// A `TransitionRow` whose states and trigger are indices. Here and in `StateNode`, an absent index is -1.
struct CompiledTransition {
    std::vector<int> from;
    int to = -1;
    SharedFunction<bool> guard{};
    int trigger = -1;
    int priority = 0;
    bool at_end = false;
    Steps window{};
    PlayOptions start{};
    bool restart = false;
    Time blend{};
    std::string condition{};
    /// The index by which the user knows the row. A project's graph may have left some of its file's rows out.
    int row = -1;

    [[nodiscard]] bool has_window() const noexcept { return window != Steps{}; }
};

/// One of the animations of a state.
struct CompiledVariant {
    /// An index into `CompiledGraph::animations`.
    int animation = -1;
    /// The sum of the weights of this variant and those before it, in 1/65,536.
    std::uint64_t weight_so_far = 0;
};

/// A `StateRow`, which is a state or a group, together with the transitions that can leave it.
struct StateNode {
    /// What it may play. A state has at least one, and a group has none.
    std::vector<CompiledVariant> variants;
    /// As `CompiledTransition::row`.
    int row = -1;
    int parent = -1;
    int initial = -1;
    /// For a group with history, its index in `MachineState::history`.
    int history = -1;
    std::optional<int> lock{};
    int next = -1;
    bool terminal = false;
    bool keep_facing = false;
    SharedFunction<float> speed{};
    /// The row's `pose`: the step to show in place of a timer.
    SharedFunction<double> shown_step{};
    SharedFunction<float> mix{};
    Time blend{};

    /// The node and everything inside it are the entries `[tree_begin, tree_end)` of `CompiledGraph::depth_first`.
    /// Both stay -1 if its parents form a cycle.
    int tree_begin = -1;
    int tree_end = -1;

    /// Every transition from this state, from a group around it, or from any state.
    TransitionSet transitions;
    /// The *plain* transitions are those that need neither a trigger nor a finished animation. On nearly every tick no
    /// others can win. The first `max_listed_transitions` make a chain, which is faster to try than a set.
    std::vector<GuardLink> plain_list;
    /// The plain transitions that come after those. It is empty except in very large graphs.
    TransitionSet plain_overflow;
    /// Whether any of `transitions` has `at_end`, and whether any has a `window`.
    bool has_at_end = false;
    bool has_window = false;
    /// Whether something may happen where a step ends: it has one of those two, or several variants.
    bool watches_steps = false;
    /// The events at which something may happen even with no trigger: `looped` if it has `at_end` or several variants,
    /// and `step` if a plain transition has a window.
    EventKinds watched_kinds = 0;
    /// Whether every tick has more to do than to try `plain_list`. That is so if the state has a `speed`, `pose` or
    /// `mix` function, or a `plain_overflow`.
    bool needs_general_update = false;

    [[nodiscard]] bool is_group() const noexcept { return initial >= 0; }
    [[nodiscard]] bool has_variants() const noexcept { return variants.size() > 1; }

    /// Whether the state's `lock` makes `transition` wait until the animation has finished.
    [[nodiscard]] bool locks_out(const CompiledTransition& transition) const noexcept {
        return lock && transition.priority < *lock && !transition.has_window();
    }
};

/// The storage that all copies of a `StateGraph` share, and that its machines point into.
struct CompiledGraph : RefCounted {
    /// These two are in the order of their rows.
    std::vector<StateNode> nodes;
    std::vector<CompiledTransition> transitions;
    /// The transitions in order of precedence: the highest priority first, then the first declared.
    std::vector<RankedTransition> ranked;
    /// The indices of the nodes, with each group followed by everything inside it.
    std::vector<int> depth_first;
    IdTable states;
    IdTable animations;
    IdTable triggers;
    int initial = -1;
    /// Whether any state has several variants.
    bool has_variants = false;

    /// How a message names the graph.
    [[nodiscard]] std::string description() const { return "the state graph of " + list_first_ids(states); }

    [[nodiscard]] const StateNode& node(int state) const noexcept { return at(nodes, state); }

    /// Whether `state` is `group` or lies inside it.
    [[nodiscard]] bool within(int state, int group) const noexcept {
        const int place = node(state).tree_begin;
        return place >= node(group).tree_begin && place < node(group).tree_end;
    }

    /// The index in `compiled` of a variant's animation, or -1.
    [[nodiscard]] int animation_in(const CompiledSet& compiled, const CompiledVariant& variant) const noexcept {
        return compiled.ids.find(animations[variant.animation]);
    }

    /// Whether a state may play the animation that has this index in `compiled`.
    [[nodiscard]] bool plays(int state, const CompiledSet& compiled, int animation) const noexcept {
        for (const CompiledVariant& variant : node(state).variants)
            if (animation_in(compiled, variant) == animation) return true;
        return false;
    }

    /// Whether any animation of a state loops forever.
    [[nodiscard]] bool has_endless_variant(int state, const CompiledSet& compiled) const noexcept {
        for (const CompiledVariant& variant : node(state).variants)
            if (compiled.track_of(animation_in(compiled, variant), 0).endless) return true;
        return false;
    }

    // These say how an error message names a row.
    [[nodiscard]] std::string state_row(int state) const {
        return text("states[", node(state).row, "] (", states[state], ")");
    }
    [[nodiscard]] static std::string transition_row(int row) { return text("transitions[", row, "]"); }
};

} // namespace flipbook::detail
