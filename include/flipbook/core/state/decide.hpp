// Chooses and takes transitions at one instant. general_update.hpp says at which instants.
#pragma once
#include <array>
#include <cstdint>

#include "../timeline/playhead.hpp"
#include "machine_state.hpp"

namespace flipbook::detail {

/// What the conditions of a transition are tested against.
struct DecisionPoint {
    int step = 0;
    /// Whether the animation has finished, or is at the end of a lap.
    bool at_end = false;
    /// The time since the start of the update, against which the triggers' buffers are measured.
    Time elapsed{};
    const void* context = nullptr;
};

/// Whether every condition of a transition from the current state is met.
[[nodiscard]] inline bool is_enabled(const MachineState& machine, const RankedTransition& ranked,
                                     const DecisionPoint& point) noexcept {
    const CompiledTransition& transition = *ranked.transition;
    const bool waits_for_end = transition.at_end || machine.node().locks_out(transition);
    if (waits_for_end && !point.at_end) return false;
    if (transition.trigger >= 0 && !machine.triggers.is_live(transition.trigger, point.elapsed)) return false;
    return ranked.allows(point.step, point.context);
}

/// The enabled transition with the highest precedence, or null.
[[nodiscard]] inline const CompiledTransition* winning_transition(const MachineState& machine,
                                                                  DecisionPoint point) noexcept {
    const StateNode& node = machine.node();
    if (point.at_end || !machine.triggers.empty())
        return find_transition(node.transitions,
                               [&](const RankedTransition& ranked) { return is_enabled(machine, ranked, point); });

    if (const GuardLink* winner = node.plain_list.data()->first_enabled(point.context, point.step))
        return winner->transition;
    return find_transition(node.plain_overflow,
                           [&](const RankedTransition& ranked) { return ranked.allows(point.step, point.context); });
}

/// Whether the machine would leave its state if only the transitions with `at_end` were considered.
[[nodiscard]] inline bool at_end_transition_leaves(const MachineState& machine, const DecisionPoint& point) noexcept {
    const CompiledTransition* winner = find_transition(machine.node().transitions, [&](const RankedTransition& ranked) {
        return ranked.transition->at_end && is_enabled(machine, ranked, point);
    });
    return winner && !machine.is_held_by(*winner);
}

/// Whether the current state is sure to stay as it is for the rest of the update, whichever steps it shows.
[[nodiscard]] inline bool is_settled(const MachineState& machine, const Playhead& head, Time elapsed,
                                     const void* context) noexcept {
    int most_steps = 0;
    for (const CompiledVariant& variant : machine.node().variants) {
        const int animation = machine.graph->animation_in(*head.compiled, variant);
        most_steps = max_of(most_steps, head.compiled->track_of(animation, head.facing).step_count);
    }
    bool settled = true;
    const auto decides = [&](const RankedTransition& ranked) {
        const CompiledTransition& transition = *ranked.transition;
        if (transition.trigger >= 0 && !machine.triggers.is_live(transition.trigger, elapsed)) return false;
        if (ranked.window.first >= most_steps || !ranked.allows(ranked.window.first, context)) return false;
        settled = transition.trigger < 0 && machine.is_held_by(transition);
        // One that holds the state only at some instants leaves the others to the transitions after it.
        return !settled || (!transition.at_end && !transition.has_window());
    };
    static_cast<void>(find_transition(machine.node().transitions, decides));
    return settled;
}

/// The states that were entered at one instant. None is entered twice, which is what ends a cycle of true guards.
class VisitedStates {
public:
    /// Adds a state. It returns false if the state was already there.
    bool add(int state) noexcept {
        while (words_in_use_ <= state / 64) at(words_, words_in_use_++) = 0;
        std::uint64_t& word = at(words_, state / 64);
        const std::uint64_t bit = std::uint64_t{1} << static_cast<unsigned>(state % 64);
        const bool is_new = (word & bit) == 0;
        word |= bit;
        return is_new;
    }

private:
    /// A word is cleared when it is first needed, and most graphs need only one.
    std::array<std::uint64_t, max_states / 64> words_;
    int words_in_use_ = 0;
};

/// What the player must do after a chain of transitions. If `changed`, it cross-fades to `head` over `blend`.
struct PlayerChange {
    Playhead head;
    Time blend{};
    bool changed = false;
};

/// Takes `winner`, which is null if no transition won, and then each transition or `next` that follows at once.
///
/// Every state starts its animation on the same copy of the playhead, which replaces the start before it. That is why
/// the states that are only passed through report no events.
[[nodiscard]] inline PlayerChange follow_transitions(MachineState& machine, const Playhead& playing,
                                                     const CompiledTransition* winner, Time elapsed,
                                                     const void* context) noexcept {
    PlayerChange change{playing};
    VisitedStates visited;
    while (true) {
        if (winner && machine.is_held_by(*winner)) {
            machine.triggers.consume(winner->trigger);
            winner = nullptr; // the state's `next` still applies
        }
        if (!winner && !change.head.finished()) return change;
        const int target = winner ? winner->to : machine.next_state();
        if (target < 0) return change;
        const int leaf = machine.leaf_of(target);
        if (!visited.add(leaf)) return change;

        if (winner) machine.triggers.consume(winner->trigger);
        change.blend = winner ? winner->blend : machine.node().blend;
        change.changed = true;
        machine.enter(leaf, winner, change.head, context);
        winner = winning_transition(machine, {change.head.step(), false, elapsed, context});
    }
}

} // namespace flipbook::detail
