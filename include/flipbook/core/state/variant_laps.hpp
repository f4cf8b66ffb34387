// What an update does where a lap of a state with variants ends. variants.hpp makes the draws.
#pragma once

#include "../timeline/event_replay.hpp"
#include "decide.hpp"
#include "update_in_progress.hpp"
#include "variants.hpp"

namespace flipbook::detail {

template <class Player>
void count_draw(UpdateInProgress<Player>& update) noexcept {
    ++update.machine.random;
    ++update.draws;
    update.segments_without_change = 0;
    update.has_just_drawn = true;
}

/// Follows a variant that has finished with the next one, unless a transition leaves from that one's first step.
template <class Player>
void start_next_variant(UpdateInProgress<Player>& update) noexcept {
    MachineState& machine = update.machine;
    const Playhead next = machine.draws().started_on(update.player);
    count_draw(update);
    const auto* winner = winning_transition(machine, {next.step(), false, update.elapsed(), update.context});
    if (winner && !machine.is_held_by(*winner)) {
        update.apply(follow_transitions(machine, next, winner, update.elapsed(), update.context));
        return;
    }
    if (winner) machine.triggers.consume(winner->trigger);
    PlayerHooks::switch_to(update.player, next, machine.node().blend);
    update.begin_interval();
}

/// Plays all the whole laps of variants that fit in the rest of the update, if no transition can interrupt them. They
/// share one interval of the events, which therefore has room for any number of them.
template <class Player>
FLIPBOOK_DETAIL_NOINLINE void skip_variant_laps(UpdateInProgress<Player>& update) noexcept {
    MachineState& machine = update.machine;
    const Playhead& head = update.head;
    update.has_just_drawn = false;
    VariantDraws draws = machine.draws();
    const auto lap_fits = [&] {
        const bool draws_again = machine.loops_forever(head) && !is_blocked(head, update.backwards());
        return draws_again && update.draws < max_draws && time_of_variant_lap(update.player, draws) <= update.remaining;
    };
    if (update.has_begun_laps() || head.rate() == 0 || !lap_fits()) return;
    if (!is_settled(machine, head, update.elapsed(), update.context)) return;

    update.flush_pending_events();
    update.begin_laps();
    do {
        const Time length = time_of_variant_lap(update.player, draws);
        play_variant_lap(update.player, draws, length);
        update.count_as_played(length);
        ++update.draws;
    } while (head.rate() != 0 && lap_fits());
    machine.random = draws.random;
    update.begin_interval();
}

} // namespace flipbook::detail
