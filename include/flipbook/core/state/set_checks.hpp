// Checks that a set has the animations and the steps that a state graph names.
#pragma once
#include <array>

#include "../base/numbers.hpp"
#include "../timeline/compiled_set.hpp"
#include "compiled_graph.hpp"

namespace flipbook::detail {

/// For each state, the most steps that any facing of its animation has. For a group, the most of any state inside it.
using StepCounts = std::array<int, max_states>;

/// Fills the entries of `counts` that `graph` has states for. The set must have the animation of every state.
inline void count_steps(const CompiledGraph& graph, const CompiledSet& compiled, StepCounts& counts) noexcept {
    for (int state = 0; state < graph.states.size(); ++state) at(counts, state) = 0;
    for (int place = graph.states.size() - 1; place >= 0; --place) { // backwards, so members come before their group
        const int state = at(graph.depth_first, place);
        const StateNode& node = graph.node(state);
        int& steps = at(counts, state);
        for (const CompiledVariant& variant : node.variants) {
            const int animation = graph.animation_in(compiled, variant);
            for (int facing = 0; facing < facing_count; ++facing)
                steps = max_of(steps, compiled.track_of(animation, facing).step_count);
        }
        if (node.parent >= 0) at(counts, node.parent) = max_of(at(counts, node.parent), steps);
    }
}

/// Which of a graph's two tables a row is in.
enum class GraphTable : bool { states, transitions };

/// Whether a machine of `graph` can play `compiled`. If not, it calls `report(table, row, parts of a message...)` once.
/// The caller puts the message together, so that `rebind` can ask without allocating.
template <class Report>
bool set_suits_graph(const CompiledGraph& graph, const CompiledSet& compiled, const Report& report) {
    const auto refuse = [&](GraphTable table, int row, const auto&... reason) {
        report(table, row, reason...);
        return false;
    };
    for (int state = 0; state < graph.states.size(); ++state) {
        const StateNode& node = graph.node(state);
        for (const CompiledVariant& variant : node.variants) {
            const int animation = graph.animation_in(compiled, variant);
            const Key id = graph.animations[variant.animation];
            if (animation < 0)
                return refuse(GraphTable::states, state, "expected the set to have animation ", id, ", found none");
            if (node.lock && compiled.track_of(animation, 0).endless)
                return refuse(GraphTable::states, state, "expected a finite animation under a `lock`, found that ", id,
                              " loops forever");
        }
    }

    StepCounts steps;
    count_steps(graph, compiled, steps);
    for (int row = 0; row < count_of(graph.transitions); ++row) {
        const CompiledTransition& transition = at(graph.transitions, row);
        if (transition.start.step && *transition.start.step >= at(steps, transition.to))
            return refuse(GraphTable::transitions, row, "expected a `start` step below ", at(steps, transition.to),
                          ", found ", *transition.start.step);
        for (const int source : transition.from)
            if (transition.window.first >= at(steps, source))
                return refuse(GraphTable::transitions, row, "expected a `window` that opens within the ",
                              at(steps, source), " steps of state ", graph.states[source], ", found step ",
                              transition.window.first);
    }
    return true;
}

/// The same check, with the reason as an error that names the row.
template <class Graph>
Result<void> validate_set(const Graph& graph, const CompiledSet& compiled) {
    Result<void> outcome;
    set_suits_graph(graph, compiled, [&](GraphTable table, int row, const auto&... reason) {
        outcome = fail(table == GraphTable::states ? graph.state_row(row)
                                                   : graph.transition_row(at(graph.transitions, row).row),
                       ": ", reason...);
    });
    return outcome;
}

} // namespace flipbook::detail
