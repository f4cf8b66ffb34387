// One update of a state machine. Nearly all are quiet ticks, which are done here; general_update.hpp does the rest.
#pragma once

#include "../base/config.hpp"
#include "../timeline/short_move.hpp"
#include "general_update.hpp"
#include "machine_events.hpp"
#include "machine_state.hpp"
#include "player.hpp"

namespace flipbook::detail {

template <class Player>
struct MachineUpdate {
    using Events = MachineEvents<Player>;

    /// Advances `player` by `dt` and takes the transitions on the way. A negative `dt` counts as zero.
    ///
    /// A *quiet tick* has no trigger, is a short move, and passes no instant that the state watches. So its only
    /// decision is the one at its end, at which only a plain transition can win, whichever of the two steps shows.
    FLIPBOOK_DETAIL_INLINE static Events run(MachineState& machine, Player& player, const void* context,
                                             Time dt) noexcept {
        const Playhead& head = Access::playhead(player);
        // As one condition, these would make g++ take the quiet tick for the rare case.
        if (!machine.quiet_guards) [[unlikely]]
            return run_general(machine, player, context, dt);
        if (head.flags != 0) [[unlikely]]
            return run_general(machine, player, context, dt);
        if (!ShortMove::allows(dt)) [[unlikely]]
            return run_general(machine, player, context, dt);
        static_cast<void>(*machine.graph); // a debug build stops here if the graph is gone

        const Segment& segment = head.segment();
        const Fixed target = head.cursor.offset + dt.count() * head.speed;
        if (const GuardLink* winner = machine.quiet_guards->first_enabled(context, segment.step)) [[unlikely]]
            return run_after_guards(machine, player, context, dt, winner->transition);
        ShortMove move;
        if (!move.plan_to(segment, target, machine.watched_kinds)) [[unlikely]]
            return run_after_guards(machine, player, context, dt, nullptr);
        machine.is_settled = true;
        return make_move(player, move, dt);
    }

    /// Does the same for a caller that owns the context, and clears `is_settled` whenever it changes that or the
    /// facing. The state's functions are pure, so most ticks then need not call them at all.
    FLIPBOOK_DETAIL_INLINE static Events run_with_own_context(MachineState& machine, Player& player,
                                                              const void* context, Time dt) noexcept {
        if (ShortMove move; machine.is_settled && move.plan(Access::playhead(player), dt, machine.watched_kinds))
            return make_move(player, move, dt);
        return run(machine, player, context, dt);
    }

private:
    FLIPBOOK_DETAIL_INLINE static Events make_move(Player& player, const ShortMove& move, Time dt) noexcept {
        Events events(player, move, dt);
        PlayerHooks::make_move(player, move, dt);
        return events;
    }

    FLIPBOOK_DETAIL_NOINLINE static Events run_general(MachineState& machine, Player& player, const void* context,
                                                       Time dt) noexcept {
        Events events;
        if (!machine.graph) return events;
        UpdateInProgress<Player> update(machine, player, context, max_of(dt, Time{}), events);
        run_to_end(update);
        update.prepare_next();
        return events;
    }

    /// Finishes a tick that would have been quiet, but for a `winner` or the length of `dt`. If its only decision is
    /// still the one at its end, the guards need not run again.
    FLIPBOOK_DETAIL_NOINLINE static Events run_after_guards(MachineState& machine, Player& player, const void* context,
                                                            Time dt, const CompiledTransition* winner) noexcept {
        Events events;
        UpdateInProgress<Player> update(machine, player, context, dt, events);
        const EventKinds watched = machine.node().watches_steps ? bit_of(EventKind::step) : 0;
        if ((watched == 0 && update.head.track().endless) || ShortMove().plan(update.head, dt, watched)) {
            update.begin_interval();
            update.play_for(dt);
            if (winner) update.take(winner);
            update.flush_pending_events();
        } else {
            run_to_end(update);
        }
        update.prepare_next();
        return events;
    }
};

} // namespace flipbook::detail
