// How far a state machine's update has got, and the small steps that it is made of.
#pragma once
#include <cstdint>

#include "../timeline/playhead.hpp"
#include "decide.hpp"
#include "machine_events.hpp"
#include "player.hpp"
#include "variants.hpp"

namespace flipbook::detail {

/// What general_update.hpp, lap_ends.hpp and variant_laps.hpp share during one update.
template <class Player>
struct UpdateInProgress {
    UpdateInProgress(MachineState& its_machine, Player& its_player, const void* its_context, Time dt,
                     MachineEvents<Player>& its_events) noexcept
        : machine(its_machine), player(its_player), head(Access::playhead(its_player)), context(its_context),
          remaining(dt), events_(its_events), had_triggers_(!its_machine.triggers.empty()) {
        events_.dt_ = dt;
    }

    MachineState& machine;
    Player& player;
    Playhead& head;
    const void* context;
    /// The part of `dt` that has not been played yet.
    Time remaining;
    /// How many times the state has changed in this update.
    int changes = 0;
    int segments_without_change = 0;
    /// How many variants were drawn at the ends of laps in this update, and whether the last stop was for one.
    int draws = 0;
    bool has_just_drawn = false;

    [[nodiscard]] bool backwards() const noexcept { return head.speed < 0; }
    [[nodiscard]] Time elapsed() const noexcept { return events_.played_; }

    [[nodiscard]] bool is_within_limits() const noexcept {
        return changes < max_changes && draws < max_draws && events_.has_room_for_change();
    }

    /// Whether the playhead covers `distance` before the update ends.
    [[nodiscard]] bool covers_in_time(Fixed distance) const noexcept {
        return distance <= magnitude(to_fixed(remaining, head.speed));
    }

    /// This must follow every change to the player other than the passing of time, so that the events can be replayed.
    void begin_interval() noexcept { events_.begin_interval(player, elapsed()); }

    /// Begins the interval for whole laps of variants. An update can have only one.
    void begin_laps() noexcept { events_.begin_laps(player, elapsed(), machine.draws()); }
    [[nodiscard]] bool has_begun_laps() const noexcept { return events_.laps_interval_ >= 0; }

    void count_as_played(Time span) noexcept {
        remaining -= span;
        events_.played_ += span;
    }

    void play_for(Time span) noexcept {
        player.update(span);
        count_as_played(span);
    }

    /// Clears the playhead's pending events. The current interval reports them, so nothing later may do so again.
    void flush_pending_events() noexcept {
        if (head.has(flag::pending_any)) player.update(Time{});
    }

    void read_mix() noexcept {
        if (machine.node().mix.get()) PlayerHooks::set_mix(player, machine.node().mix->invoke(context));
    }

    /// Takes `winner`, or the state's `next` if it is null, and hands the new animation to the player.
    void take(const CompiledTransition* winner) noexcept {
        // Once this trigger is consumed, another transition may win on the next lap.
        if (winner && winner->trigger >= 0) segments_without_change = 0;
        apply(follow_transitions(machine, head, winner, elapsed(), context));
    }

    void apply(const PlayerChange& change) noexcept {
        if (!change.changed) return;
        has_just_drawn = false;
        PlayerHooks::switch_to(player, change.head, change.blend);
        read_mix();
        begin_interval();
        segments_without_change = 0;
        ++changes;
    }

    /// Ends the update, by working out what the next one may skip.
    void prepare_next() noexcept {
        const StateNode& node = machine.node();
        const bool is_plain = !node.needs_general_update && PlayerHooks::speed_of(player) == machine.speed;
        machine.quiet_guards = is_plain && machine.triggers.empty() ? node.plain_list.data() : nullptr;
        machine.watched_kinds = static_cast<std::uint8_t>(node.watched_kinds);
        machine.is_settled = !had_triggers_ && changes == 0 && draws == 0;
    }

private:
    MachineEvents<Player>& events_;
    bool had_triggers_;
};

} // namespace flipbook::detail
