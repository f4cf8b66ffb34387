// Carries a machine into a graph and a set that have changed, as a hot reload or an old save does.
#pragma once
#include <cstdint>

#include "../base/id_table.hpp"
#include "machine_state.hpp"
#include "player.hpp"

namespace flipbook::detail {

/// Whether `transition` can lead from the state `from` to the state `to`.
[[nodiscard]] inline bool can_lead(const CompiledGraph& graph, const CompiledTransition& transition, int from,
                                   int to) noexcept {
    bool leaves = transition.from.empty();
    for (const int source : transition.from) leaves = leaves || graph.within(from, source);
    return leaves && graph.within(to, transition.to);
}

/// Finds the same states and triggers in another graph, given the ids that they had in the old one. The old graph
/// itself is not read. The result must go through `carry_on` before it is used.
[[nodiscard]] inline MachineState translated(const MachineState& old, const IdTable& old_states,
                                             const IdTable& old_triggers, const CompiledGraph& graph) noexcept {
    const auto same_state = [&](int state) {
        return static_cast<std::int16_t>(state < 0 ? -1 : graph.states.find(old_states[state]));
    };
    MachineState machine{.graph = &graph, .random = old.random, .speed = old.speed};
    machine.state = same_state(old.state);
    machine.previous = same_state(old.previous);
    for (const int member : old.history) machine.remember(same_state(member));
    for (int index = 0; index < old.triggers.size(); ++index) {
        Trigger trigger = old.triggers[index];
        trigger.id = graph.triggers.find(old_triggers[trigger.id]);
        if (trigger.id >= 0) machine.triggers.put(trigger);
    }

    // Transitions have no ids. So the last change is kept only if the row at its index could still have made it.
    const std::int16_t left = same_state(old.last_state);
    if (left < 0 || machine.state < 0 || old.last_row >= count_of(graph.transitions)) return machine;
    if (old.last_row < 0 || can_lead(graph, at(graph.transitions, old.last_row), left, machine.state)) {
        machine.last_state = left;
        machine.last_row = old.last_row;
    }
    return machine;
}

/// Makes a player of `set` that plays nothing, and that faces and is paused as `old` is.
template <class Player>
[[nodiscard]] Player stopped_in(const typename Player::Set& set, const Player& old) noexcept {
    Player player(set);
    Access::playhead(player).facing = Access::playhead(old).facing;
    Access::playhead(player).set_flags(Access::playhead(old).flags & flag::paused);
    return player;
}

/// Makes a machine whole again after its states were looked up in another graph, and its animation in another set. A
/// state that is gone is -1, and the player is empty if its animation is gone.
template <class Player>
void carry_on(MachineState& machine, Player& player) noexcept {
    const CompiledGraph& graph = *machine.graph;
    const bool state_is_gone = machine.state < 0;
    if (machine.previous >= 0) machine.previous = static_cast<std::int16_t>(machine.leaf_of(machine.previous));
    machine.state = static_cast<std::int16_t>(machine.leaf_of(state_is_gone ? graph.initial : machine.state));
    machine.update_history();

    Playhead head = Access::playhead(player);
    if (!state_is_gone && graph.plays(machine.state, *head.compiled, head.animation())) return;
    machine.start_animation(head, {}, nullptr);
    PlayerHooks::switch_to(player, head, {});
}

} // namespace flipbook::detail
