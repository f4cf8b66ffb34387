// Whether a set has what a graph asks of it.
#pragma once
#include "../base/numbers.hpp"
#include "../timeline/compiled_set.hpp"
#include "graph.hpp"

namespace flipbook::detail {

/// The most steps that any variant has of what `state`, or any state inside it, plays.
[[nodiscard]] inline int most_steps_within(const Graph& graph, const CompiledSet& compiled, int state) noexcept {
    int steps = 0;
    for (int leaf = 0; leaf < graph.states.size(); ++leaf) {
        if (graph.node(leaf).is_group() || !graph.within(leaf, state)) continue;
        for (int variant = 0; variant < variant_count; ++variant)
            steps = max_of(steps, compiled.track_of(graph.animation_in(compiled, leaf), variant).step_count);
    }
    return steps;
}

/// On the first fault, calls `complain(is_transition, row, parts of a message...)` and returns false.
/// It leaves the wording to the caller so that `rebind` can ask without allocating.
template <class Complain>
bool graph_fits(const Graph& graph, const CompiledSet& compiled, const Complain& complain) {
    for (int state = 0; state < graph.states.size(); ++state) {
        const Node& node = graph.node(state);
        if (node.is_group()) continue;
        const int animation = graph.animation_in(compiled, state);
        const Key id = graph.animations[node.animation];
        if (animation < 0) return complain(false, state, "expected the set to have animation ", id, ", found none");
        if (node.lock && compiled.track_of(animation, 0).endless)
            return complain(false, state, "expected a finite animation under a `lock`, found that ", id,
                            " loops forever");
    }
    for (int row = 0; row < count_of(graph.edges); ++row) {
        const Edge& edge = at(graph.edges, row);
        if (edge.start.step)
            if (const int steps = most_steps_within(graph, compiled, edge.to); *edge.start.step >= steps)
                return complain(true, row, "expected a `start` step below ", steps, ", found ", *edge.start.step);
        if (!edge.windowed()) continue;
        for (const int source : edge.from)
            if (const int steps = most_steps_within(graph, compiled, source); edge.window.first >= steps)
                return complain(true, row, "expected a `window` that opens within the ", steps, " steps of state ",
                                graph.states[source], ", found step ", edge.window.first);
    }
    return true;
}

} // namespace flipbook::detail
