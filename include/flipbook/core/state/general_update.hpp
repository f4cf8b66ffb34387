// Any update of a state machine: play up to the next instant that needs a decision, decide, and repeat with the rest.
#pragma once

#include "../timeline/controls.hpp"
#include "../timeline/event_replay.hpp"
#include "decide.hpp"
#include "lap_ends.hpp"
#include "update_in_progress.hpp"
#include "variant_laps.hpp"

namespace flipbook::detail {

/// Applies the state's `speed`, `mix` and `pose` functions.
template <class Player>
void read_context(UpdateInProgress<Player>& update) noexcept {
    Playhead& head = update.head;
    const bool was_backwards = update.backwards();
    const Fixed start_position = was_backwards && !head.track().endless ? head.track().length - 1 : 0;
    const bool at_start = head.has(flag::pending_started) && head.position() == start_position;
    PlayerHooks::set_speed(update.player, update.machine.playback_speed(update.context));
    update.read_mix();
    // `StateGraph::start` and `enter` have no context, so they could not know in which direction the state plays.
    if (at_start && update.backwards() != was_backwards) start(head, head.animation(), {}, update.backwards());
    update.machine.apply_shown_step(head, update.context);
}

/// Whether playback must stop at the end of every segment, in case a window opens or a lap ends there. The context is
/// constant during an update, so once a whole lap has changed nothing, no later lap will. Skipping those laps is what
/// makes an update of a day as cheap as an update of a lap. A lap has fewer segments than twice its steps, even for a
/// ping-pong. Laps of variants differ from each other, and `skip_variant_laps` deals with them.
template <class Player>
[[nodiscard]] bool watches_steps(const UpdateInProgress<Player>& update) noexcept {
    const StateNode& node = update.machine.node();
    if (!node.watches_steps) return false;
    return update.segments_without_change <= 2 * update.head.track().step_count || node.has_variants();
}

/// Whether going from step `from` to step `to` opened a window, or closed one whose transition held the state.
[[nodiscard]] inline bool crossed_window(const MachineState& machine, int from, int to) noexcept {
    const auto matters = [&](const RankedTransition& ranked) {
        const bool is_open = ranked.window.contains(to);
        return is_open != ranked.window.contains(from) && (is_open || machine.is_held_by(*ranked.transition));
    };
    return find_transition(machine.node().transitions, matters) != nullptr;
}

/// Plays up to the next instant that could need a decision, or to the end of the update. It returns true if it stopped
/// at an instant that does need one.
template <class Player>
bool play_to_next_stop(UpdateInProgress<Player>& update) noexcept {
    const Playhead& head = update.head;
    const StateNode& node = update.machine.node();
    const bool backwards = update.backwards();
    const bool moving = head.rate() != 0;
    const bool watching = watches_steps(update);
    if (moving && (node.watches_steps || head.has(flag::finish_lap)))
        plan_lap_end(update, watching && (leaves_at_lap_end(update) || changes_variant_at_lap_end(update)));

    const auto distance_to_stop = [&] {
        if (watching) return distance_to_edge(head, backwards);
        return backwards ? head.position() + 1 : head.track().length - head.position();
    };
    const bool may_stop = moving && (watching || !head.loops()) && !is_blocked(head, backwards);
    if (!may_stop || !update.covers_in_time(distance_to_stop())) {
        update.play_for(update.remaining);
        return false;
    }

    const int step = head.step();
    const bool ends_lap = watching && head.track().endless && at_lap_edge(head, backwards);
    update.play_for(time_to_cover(head, distance_to_stop()));
    ++update.segments_without_change;
    if (ends_lap && head.loops() && node.has_variants()) count_draw(update); // the same one was drawn again
    return head.finished() || (ends_lap && node.has_at_end) || crossed_window(update.machine, step, head.step());
}

/// Takes the transition that wins now, if there is one; or else whatever follows an animation that has finished.
template <class Player>
void decide(UpdateInProgress<Player>& update) noexcept {
    MachineState& machine = update.machine;
    const Playhead& head = update.head;
    const auto* winner = winning_transition(machine, {head.step(), head.finished(), update.elapsed(), update.context});
    const bool stays = !winner || machine.is_held_by(*winner);
    if (head.finished() && stays && machine.node().has_variants() && machine.loops_forever(head)) {
        if (winner) machine.triggers.consume(winner->trigger);
        start_next_variant(update);
    } else if (winner || head.finished()) {
        update.take(winner);
    }
}

/// Does the whole of an update that has just begun.
template <class Player>
void run_to_end(UpdateInProgress<Player>& update) noexcept {
    const Time dt = update.remaining;
    read_context(update);
    update.begin_interval();
    do {
        const bool needs_decision = play_to_next_stop(update);
        if (needs_decision || update.remaining == Time{}) decide(update);
        if (update.has_just_drawn) [[unlikely]]
            skip_variant_laps(update);
    } while (update.remaining > Time{} && update.is_within_limits());
    update.flush_pending_events();
    update.machine.triggers.age(dt);
}

} // namespace flipbook::detail
