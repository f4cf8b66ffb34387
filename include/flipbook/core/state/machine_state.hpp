// Where a machine is in its graph, and how it moves from one state to another.
#pragma once
#include <array>
#include <cstdint>

#include "../base/borrowed.hpp"
#include "../timeline/controls.hpp"
#include "../timeline/playhead.hpp"
#include "compiled_graph.hpp"
#include "triggers.hpp"
#include "variants.hpp"

namespace flipbook::detail {

/// Everything in a `StateMachine` except its player. States are indices into the graph, or -1 for none.
struct MachineState {
    Triggers triggers{};
    Borrowed<CompiledGraph> graph{};
    /// See `VariantDraws::random`.
    std::uint64_t random = 0;
    /// The index of the transition that led here, and the state it left. They are for debugging, and are not saved.
    int last_row = -1;
    std::int16_t last_state = -1;
    /// The last state left whose animation loops forever.
    std::int16_t previous = -1;
    /// The member that was last active, for each group with history.
    std::array<std::int16_t, max_histories> history{-1, -1, -1, -1, -1, -1, -1, -1};

    // A quiet tick reads only what follows, and the playhead, which is next in memory.

    /// The state's `plain_list`, or null if the next update cannot be a quiet tick.
    const GuardLink* quiet_guards = nullptr;
    /// The machine's own speed, which multiplies the state's.
    Speed speed = normal_speed;
    std::int16_t state = -1;
    /// Whether the last update had no trigger and changed nothing, so that its context would give the same again.
    bool is_settled = false;
    /// The state's `watched_kinds`.
    std::uint8_t watched_kinds = 0;

    /// Makes the next update take the general path. Each update leaves `quiet_guards`, `is_settled` and `watched_kinds`
    /// for the next one, so this must follow whatever may outdate them.
    void disturb() noexcept {
        is_settled = false;
        quiet_guards = nullptr;
    }

    [[nodiscard]] const StateNode& node() const noexcept { return graph->node(state); }

    [[nodiscard]] const CompiledTransition* last_transition() const noexcept {
        return last_row < 0 ? nullptr : &at(graph->transitions, last_row);
    }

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

    [[nodiscard]] VariantDraws draws() const noexcept { return {graph, state, random}; }

    /// Does what `StateMachine::fire` does, for the index of a trigger or -1.
    bool fire(int trigger, Time buffer) noexcept {
        disturb();
        return trigger >= 0 && triggers.put({max_of(buffer, Time{}), trigger, true});
    }

    void set_speed(Speed given) noexcept {
        if (given != speed) disturb();
        speed = given;
    }

    /// Tells each group with history around the current state which of its members is active.
    void update_history() noexcept {
        for (int member = state; graph->node(member).parent >= 0; member = graph->node(member).parent) {
            const StateNode& group = graph->node(graph->node(member).parent);
            if (group.history >= 0) at(history, group.history) = static_cast<std::int16_t>(member);
        }
    }

    /// Starts the current state's animation on `head`, or draws one of its variants. `context` may be null.
    void start_animation(Playhead& head, const PlayOptions& options, const void* context) noexcept {
        disturb();
        head.speed = playback_speed(context);
        start(head, draws().next_in(*head.compiled), options, head.speed < 0);
        if (node().has_variants()) ++random;
        apply_shown_step(head, context);
    }

    /// Makes `leaf` the current state and starts its animation on `head`. `transition` and `context` may be null.
    void enter(int leaf, const CompiledTransition* transition, Playhead& head, const void* context) noexcept {
        if (state >= 0 && loops_forever(head)) previous = state;
        last_row = transition ? static_cast<int>(transition - graph->transitions.data()) : -1;
        last_state = state;
        state = static_cast<std::int16_t>(leaf);
        update_history();
        start_animation(head, transition ? transition->start : PlayOptions{}, context);
    }

    /// Whether the current state, which `head` plays, goes on for ever if no transition leaves it.
    [[nodiscard]] bool loops_forever(const Playhead& head) const noexcept {
        if (head.track().endless) return true;
        const bool may_draw_again = node().has_variants() && node().next == -1 && !node().terminal;
        return may_draw_again && graph->has_endless_variant(state, *head.compiled);
    }

    /// Remembers `member` as the last active one of its group. It does nothing if that has no history, or for -1.
    void remember(int member) noexcept {
        const int group = member < 0 ? -1 : graph->node(member).parent;
        if (group >= 0 && graph->node(group).history >= 0)
            at(history, graph->node(group).history) = static_cast<std::int16_t>(member);
    }
};

} // namespace flipbook::detail
