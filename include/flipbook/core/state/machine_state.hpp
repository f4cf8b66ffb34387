// Where a machine is in its graph, and how it moves from one state to another.
#pragma once
#include <array>
#include <cstdint>

#include "../base/borrowed.hpp"
#include "../timeline/controls.hpp"
#include "../timeline/playhead.hpp"
#include "compiled_graph.hpp"
#include "triggers.hpp"

namespace flipbook::detail {

/// Everything in a `StateMachine` except its player. States are indices into the graph, or -1 for none.
struct MachineState {
    Borrowed<CompiledGraph> graph{};
    Triggers triggers{};
    /// The machine's own speed, which multiplies the state's.
    Speed speed = normal_speed;
    /// The row of the transition that led here, and the state it left. They are for debugging, and are not saved.
    int last_row = -1;
    std::int16_t last_state = -1;
    std::int16_t state = -1;
    /// The last state left whose animation loops forever.
    std::int16_t previous = -1;
    /// The member that was last active, for each group with history.
    std::array<std::int16_t, max_histories> history{-1, -1, -1, -1, -1, -1, -1, -1};

    [[nodiscard]] const StateNode& node() const noexcept { return graph->node(state); }

    /// Whether `transition` leads to where the machine already is, so that by winning it keeps the machine there.
    [[nodiscard]] bool is_held_by(const CompiledTransition& transition) const noexcept {
        return !transition.restart && graph->within(state, transition.to);
    }

    /// The state or group that the current state's `next` leads to, or -1.
    [[nodiscard]] int next_state() const noexcept {
        if (node().next != back_to_previous) return node().next;
        return previous < 0 ? graph->initial : previous;
    }

    /// The state that the machine ends up in when it enters `target`, which may be a group.
    [[nodiscard]] int leaf_of(int target) const noexcept {
        while (graph->node(target).is_group()) {
            const StateNode& group = graph->node(target);
            const int remembered = group.history < 0 ? -1 : at(history, group.history);
            target = remembered < 0 ? group.initial : remembered;
        }
        return target;
    }

    /// The speed at which the current state plays. If `context` is null, the state's own speed is left out.
    [[nodiscard]] Speed playback_speed(const void* context) const noexcept {
        if (node().shown_step.get()) return 0;
        if (!context || !node().speed.get()) return speed;
        const std::int64_t product = std::int64_t{speed} * to_speed(node().speed->invoke(context));
        return static_cast<Speed>(clamped<std::int64_t>(product / normal_speed, -max_speed, max_speed));
    }

    /// Shows the step that the current state's `pose` function gives, if it has one and `context` is not null.
    void apply_shown_step(Playhead& head, const void* context) const noexcept {
        if (!context || !node().shown_step.get()) return;
        const double asked = node().shown_step->invoke(context);
        const int step =
            is_finite(asked) ? static_cast<int>(clamped<double>(asked, 0, head.track().step_count - 1)) : 0;
        if (step == head.step()) return;
        seek_step(head, step);
        head.set_flags(flag::pending_step);
    }

    /// Makes `leaf` the current state and starts its animation on `head`. `transition` and `context` may be null.
    void enter(int leaf, const CompiledTransition* transition, Playhead& head, const void* context) noexcept {
        if (state >= 0 && head.track().endless) previous = state;
        last_row = transition ? static_cast<int>(transition - graph->transitions.data()) : -1;
        last_state = state;
        state = static_cast<std::int16_t>(leaf);
        for (int member = leaf; graph->node(member).parent >= 0; member = graph->node(member).parent) {
            const StateNode& group = graph->node(graph->node(member).parent);
            if (group.history >= 0) at(history, group.history) = static_cast<std::int16_t>(member);
        }

        head.speed = playback_speed(context);
        const PlayOptions options = transition ? transition->start : PlayOptions{};
        start(head, graph->animation_in(*head.compiled, leaf), options, head.speed < 0);
        apply_shown_step(head, context);
    }
};

} // namespace flipbook::detail
