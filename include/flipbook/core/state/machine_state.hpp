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
    /// The machine's own speed, which multiplies the state's.
    Speed speed = normal_speed;
    /// The index of the transition that led here, and the state it left. They are for debugging, and are not saved.
    int last_row = -1;
    std::int16_t last_state = -1;
    std::int16_t state = -1;
    /// The last state left whose animation loops forever.
    std::int16_t previous = -1;
    /// The member that was last active, for each group with history.
    std::array<std::int16_t, max_histories> history{-1, -1, -1, -1, -1, -1, -1, -1};

    // A quiet tick reads only what follows, and the playhead, which is next in memory. An update leaves these for the
    // next one, and whatever rules out a quiet tick must clear `quiet_guards`.

    /// See `MachineUpdate::run`.
    bool guards_are_false = false;
    /// The state's `watched_kinds` and `plain_list`.
    std::uint8_t watched_kinds = 0;
    const GuardLink* quiet_guards = nullptr;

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
        quiet_guards = nullptr;
        return trigger >= 0 && triggers.put({max_of(buffer, Time{}), trigger, true});
    }

    void set_speed(Speed given) noexcept {
        if (given != speed) quiet_guards = nullptr;
        speed = given;
    }

    /// Ends an update that was not a quiet tick, by working out whether the next one may be.
    void prepare_quiet_ticks(Speed player_speed) noexcept {
        const StateNode& current = node();
        const bool may_be_quiet = triggers.empty() && player_speed == speed && !current.needs_general_update;
        quiet_guards = may_be_quiet ? current.plain_list.data() : nullptr;
        watched_kinds = static_cast<std::uint8_t>(current.watched_kinds);
        forget_guards();
    }

    void forget_guards() noexcept { guards_are_false = false; }

    /// Tells each group with history around the current state which of its members is active.
    void update_history() noexcept {
        for (int member = state; graph->node(member).parent >= 0; member = graph->node(member).parent) {
            const StateNode& group = graph->node(graph->node(member).parent);
            if (group.history >= 0) at(history, group.history) = static_cast<std::int16_t>(member);
        }
    }

    /// Starts the current state's animation on `head`, or draws one of its variants. `context` may be null.
    void start_animation(Playhead& head, const PlayOptions& options, const void* context) noexcept {
        quiet_guards = nullptr;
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
