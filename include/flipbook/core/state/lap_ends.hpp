// Decides whether a state's loop ends with its current lap. That must be known before the lap ends, because an
// animation that is left at its end reports nothing of the next lap.
#pragma once

#include "../timeline/controls.hpp"
#include "../timeline/event_replay.hpp"
#include "decide.hpp"
#include "update_in_progress.hpp"

namespace flipbook::detail {

/// Whether the playhead is in the last segment of an endless track's lap, and either leaves it during this update or
/// has already been told to finish there.
template <class Player>
[[nodiscard]] bool is_about_to_end_lap(const UpdateInProgress<Player>& update) noexcept {
    const Playhead& head = update.head;
    if (!head.track().endless || !at_lap_edge(head, update.backwards())) return false;
    return head.cursor.segment > head.track().last || update.covers_in_time(distance_to_edge(head, update.backwards()));
}

/// Whether the playhead is about to end a lap, and the next draw gives another animation.
template <class Player>
[[nodiscard]] bool changes_variant_at_lap_end(const UpdateInProgress<Player>& update) noexcept {
    const MachineState& machine = update.machine;
    return machine.node().has_variants() && is_about_to_end_lap(update) && machine.draws().next_differs(update.head);
}

/// Whether the playhead is about to end a lap, and a transition will leave the state there.
template <class Player>
[[nodiscard]] bool leaves_at_lap_end(UpdateInProgress<Player>& update) noexcept {
    MachineState& machine = update.machine;
    if (!machine.node().has_at_end || !is_about_to_end_lap(update)) return false;
    const Playhead& head = update.head;
    const Track& track = head.track();
    const Fixed to_edge = distance_to_edge(head, update.backwards());
    const bool in_closing_segment = head.cursor.segment > track.last;

    const Time to_decision = in_closing_segment ? Time{} : time_to_cover(head, to_edge);
    const int last_step = update.backwards() ? head.step() : head.compiled->segment(track.end).step;
    const DecisionPoint lap_end{last_step, true, update.elapsed() + to_decision, update.context};
    const CompiledTransition* winner = winning_transition(machine, lap_end);
    if (!winner) return false;
    const bool holds = machine.is_held_by(*winner);
    if (!winner->at_end) {
        // A winner without `at_end` is normally taken after the wrap. If its window closes at the wrap, neither it nor
        // the `at_end` transition that it outranked would be taken. So finish the lap and take the winner there.
        const bool window_closes = winner->has_window() && !in_closing_segment && last_step == head.step();
        if (holds || !window_closes || !at_end_transition_leaves(machine, lap_end)) return false;
    }

    if (winner->trigger >= 0 && holds) { // the loop goes on, so no later decision will see this transition win
        machine.triggers.consume(winner->trigger);
        update.segments_without_change = 0;
    } else if (winner->trigger >= 0) { // it has won, so its trigger must last through a ping-pong's closing step
        const Fixed to_finish = update.backwards() ? to_edge : track.length - head.position();
        machine.triggers.prolong(winner->trigger, update.elapsed() + time_to_cover(head, to_finish));
    }
    return !holds;
}

/// Tells the playhead whether to finish at the end of this lap or to go on looping.
template <class Player>
void plan_lap_end(UpdateInProgress<Player>& update, bool finishes) noexcept {
    if (finishes == update.head.has(flag::finish_lap)) return;
    update.flush_pending_events();
    if (finishes) {
        finish_lap(update.head);
        update.segments_without_change = 0;
    } else {
        keep_looping(update.head);
    }
    update.begin_interval();
}

} // namespace flipbook::detail
