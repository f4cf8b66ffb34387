// One update of a state machine: play up to the next instant that needs a decision, decide, and repeat with the rest.
#pragma once
#include <cstdint>

#include "../timeline/controls.hpp"
#include "../timeline/event_replay.hpp"
#include "decide.hpp"
#include "machine_events.hpp"
#include "player.hpp"
#include "variants.hpp"

namespace flipbook::detail {

template <class Player>
class MachineUpdate {
public:
    /// Advances `player` by `dt`, which is not negative, takes the transitions on the way, and fills `events`.
    FLIPBOOK_DETAIL_INLINE static void run(MachineState& machine, Player& player, const void* context, Time dt,
                                           MachineEvents<Player>& events) noexcept {
        const Playhead& head = Access::playhead(player);
        events.dt_ = dt;
        if (!is_quiet_tick(machine, player, dt)) [[unlikely]] {
            MachineUpdate(machine, player, context, events).run_general(dt);
            return;
        }
        events.begin_interval(player, {});
        events.played_ = dt;
        player.update(dt);
        if (const auto* winner = winning_listed_transition(machine.node(), head.segment().step, context)) [[unlikely]]
            MachineUpdate(machine, player, context, events).end_quiet_tick(winner->transition);
    }

private:
    MachineUpdate(MachineState& machine, Player& player, const void* context, MachineEvents<Player>& events) noexcept
        : machine_(machine), player_(player), head_(Access::playhead(player)), context_(context), events_(events) {}

    /// Whether the only decision of this update is the one at its end, as on nearly every tick. That is so if the
    /// playhead stays in its segment, or if it is in a loop whose steps no transition depends on.
    ///
    /// This must agree with `advance` in timeline/advance.hpp, which lists the other copies and the tests.
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE static bool is_quiet_tick(const MachineState& machine, const Player& player,
                                                                   Time dt) noexcept {
        const StateNode& node = machine.node();
        const Playhead& head = Access::playhead(player);
        if (head.flags != 0 || PlayerHooks::speed_of(player) != machine.speed || node.needs_general_update)
            return false;
        if (!machine.triggers.all().empty() || dt.count() > INT32_MAX) return false;

        // The CPU cannot predict either of the two conditions, but it can predict that one of them is true. So they
        // are combined by arithmetic and tested once. `inside` is negative if the playhead leaves its segment, and the
        // shift keeps the product from overflowing.
        const Fixed offset = head.cursor.offset + dt.count() * head.speed;
        const Fixed inside = (offset | (head.segment().length - 1 - offset)) >> 2;
        const int reasons_to_watch = int{!head.track().endless} + int{node.watches_steps};
        return inside * reasons_to_watch >= 0;
    }

    FLIPBOOK_DETAIL_NOINLINE void end_quiet_tick(const CompiledTransition* winner) noexcept {
        take(winner);
        flush_pending_events();
    }

    FLIPBOOK_DETAIL_NOINLINE void run_general(Time dt) noexcept {
        remaining_ = dt;
        read_context();
        events_.begin_interval(player_, {});
        do {
            const bool needs_decision = play_to_next_stop();
            if (needs_decision || remaining_ == Time{}) decide();
            if (has_just_drawn_) [[unlikely]]
                skip_variant_laps();
        } while (remaining_ > Time{} && is_within_limits());
        flush_pending_events();
        machine_.triggers.age(dt);
    }

    [[nodiscard]] bool is_within_limits() const noexcept {
        return changes_ < max_changes && draws_ < max_draws && events_.has_room_for_change();
    }

    /// Clears the playhead's pending events. The current interval reports them, so nothing later may do so again.
    void flush_pending_events() noexcept {
        if (head_.has(flag::pending_any)) player_.update(Time{});
    }

    /// Applies the state's `speed`, `mix` and `pose` functions.
    void read_context() noexcept {
        const bool was_backwards = backwards();
        const Fixed start_position = was_backwards && !head_.track().endless ? head_.track().length - 1 : 0;
        const bool at_start = head_.has(flag::pending_started) && head_.position() == start_position;
        PlayerHooks::set_speed(player_, machine_.playback_speed(context_));
        read_mix();
        // `StateGraph::start` and `enter` have no context, so they could not know in which direction the state plays.
        if (at_start && backwards() != was_backwards) start(head_, head_.animation(), {}, backwards());
        machine_.apply_shown_step(head_, context_);
    }

    void read_mix() noexcept {
        if (machine_.node().mix.get()) PlayerHooks::set_mix(player_, machine_.node().mix->invoke(context_));
    }

    [[nodiscard]] bool backwards() const noexcept { return head_.speed < 0; }
    [[nodiscard]] Time elapsed() const noexcept { return events_.played_; }

    /// Whether the playhead covers `distance` before the update ends.
    [[nodiscard]] bool covers_in_time(Fixed distance) const noexcept {
        return distance <= magnitude(to_fixed(remaining_, head_.speed));
    }

    /// Whether playback must stop at the end of every segment, in case a window opens or a lap ends there. The context
    /// is constant during an update, so once a whole lap has changed nothing, no later lap will. Skipping those laps
    /// is what makes an update of a day as cheap as an update of a lap. A lap has fewer segments than twice its steps,
    /// even for a ping-pong. Laps of variants differ from each other, and `skip_variant_laps` deals with them.
    [[nodiscard]] bool watches_steps() const noexcept {
        const StateNode& node = machine_.node();
        return node.watches_steps && (segments_without_change_ <= 2 * head_.track().step_count || node.has_variants());
    }

    /// Plays up to the next instant that could need a decision, or to the end of the update. It returns true if it
    /// stopped at an instant that does need one.
    bool play_to_next_stop() noexcept {
        const bool moving = head_.rate() != 0;
        const bool watching = watches_steps();
        if (moving && (machine_.node().watches_steps || head_.has(flag::finish_lap)))
            plan_lap_end(watching && (leaves_at_lap_end() || changes_variant_at_lap_end()));

        const bool may_stop = moving && (watching || !head_.loops()) && !is_blocked(head_, backwards());
        const Fixed to_finish = backwards() ? head_.position() + 1 : head_.track().length - head_.position();
        const Fixed distance = watching ? distance_to_edge(head_, backwards()) : to_finish;
        if (!may_stop || !covers_in_time(distance)) {
            play_for(remaining_);
            return false;
        }

        const int step = head_.step();
        const bool ends_lap = watching && head_.track().endless && at_lap_edge(head_, backwards());
        play_for(time_to_cover(head_, distance));
        ++segments_without_change_;
        if (ends_lap && head_.loops() && machine_.node().has_variants()) count_draw(); // the same one was drawn again
        return head_.finished() || (ends_lap && machine_.node().has_at_end) || crossed_window(step, head_.step());
    }

    void play_for(Time span) noexcept {
        player_.update(span);
        remaining_ -= span;
        events_.played_ += span;
    }

    /// Whether going from step `from` to step `to` opened a window, or closed one whose transition held the state.
    [[nodiscard]] bool crossed_window(int from, int to) const noexcept {
        const auto matters = [&](const RankedTransition& ranked) {
            const bool is_open = ranked.window.contains(to);
            return is_open != ranked.window.contains(from) && (is_open || machine_.is_held_by(*ranked.transition));
        };
        return find_transition(machine_.node().transitions, matters) != nullptr;
    }

    /// Whether the playhead is in the last segment of an endless track's lap, and either leaves it during this update
    /// or has already been told to finish there.
    [[nodiscard]] bool is_about_to_end_lap() const noexcept {
        if (!head_.track().endless || !at_lap_edge(head_, backwards())) return false;
        return head_.cursor.segment > head_.track().last || covers_in_time(distance_to_edge(head_, backwards()));
    }

    /// Whether the playhead is about to end a lap, and the next draw gives another animation.
    [[nodiscard]] bool changes_variant_at_lap_end() const noexcept {
        return machine_.node().has_variants() && is_about_to_end_lap() && machine_.draws().next_differs(head_);
    }

    /// Whether the playhead is about to end a lap, and a transition will leave the state there. This must be known
    /// before the lap ends, because an animation that is left at its end reports nothing of the next lap.
    [[nodiscard]] bool leaves_at_lap_end() noexcept {
        if (!machine_.node().has_at_end || !is_about_to_end_lap()) return false;
        const Track& track = head_.track();
        const Fixed to_edge = distance_to_edge(head_, backwards());
        const bool in_closing_segment = head_.cursor.segment > track.last;

        const Time to_decision = in_closing_segment ? Time{} : time_to_cover(head_, to_edge);
        const int last_step = backwards() ? head_.step() : head_.compiled->segment(track.end).step;
        const DecisionPoint lap_end{last_step, true, elapsed() + to_decision, context_};
        const CompiledTransition* winner = winning_transition(machine_, lap_end);
        if (!winner) return false;
        const bool holds = machine_.is_held_by(*winner);
        if (!winner->at_end) {
            // A winner without `at_end` is normally taken after the wrap. If its window closes at the wrap, neither it
            // nor the `at_end` transition that it outranked would be taken. So finish the lap and take the winner
            // there.
            const bool window_closes = winner->has_window() && !in_closing_segment && last_step == head_.step();
            if (holds || !window_closes || !at_end_transition_leaves(machine_, lap_end)) return false;
        }

        if (winner->trigger >= 0 && holds) { // the loop goes on, so no later decision will see this transition win
            machine_.triggers.consume(winner->trigger);
            segments_without_change_ = 0;
        } else if (winner->trigger >= 0) { // it has won, so its trigger must last through a ping-pong's closing step
            const Fixed to_finish = backwards() ? to_edge : track.length - head_.position();
            machine_.triggers.prolong(winner->trigger, elapsed() + time_to_cover(head_, to_finish));
        }
        return !holds;
    }

    /// Tells the playhead whether to finish at the end of this lap or to go on looping.
    void plan_lap_end(bool finishes) noexcept {
        if (finishes == head_.has(flag::finish_lap)) return;
        flush_pending_events();
        if (finishes) {
            finish_lap(head_);
            segments_without_change_ = 0;
        } else {
            keep_looping(head_);
        }
        events_.begin_interval(player_, elapsed());
    }

    void decide() noexcept {
        const auto* winner = winning_transition(machine_, {head_.step(), head_.finished(), elapsed(), context_});
        const bool stays = !winner || machine_.is_held_by(*winner);
        if (head_.finished() && stays && machine_.node().has_variants() && machine_.loops_forever(head_)) {
            if (winner) machine_.triggers.consume(winner->trigger);
            start_next_variant();
        } else if (winner || head_.finished()) {
            take(winner);
        }
    }

    void count_draw() noexcept {
        ++machine_.random;
        ++draws_;
        segments_without_change_ = 0;
        has_just_drawn_ = true;
    }

    /// Follows a variant that has finished with the next one, unless a transition leaves from that one's first step.
    void start_next_variant() noexcept {
        const Playhead next = machine_.draws().started_on(player_);
        count_draw();
        const auto* winner = winning_transition(machine_, {next.step(), false, elapsed(), context_});
        if (winner && !machine_.is_held_by(*winner)) {
            apply(follow_transitions(machine_, next, winner, elapsed(), context_));
            return;
        }
        if (winner) machine_.triggers.consume(winner->trigger);
        PlayerHooks::switch_to(player_, next, machine_.node().blend);
        events_.begin_interval(player_, elapsed());
    }

    /// Plays all the whole laps of variants that fit in the rest of the update, if no transition can interrupt them.
    /// They share one interval of the events, which therefore has room for any number of them.
    FLIPBOOK_DETAIL_NOINLINE void skip_variant_laps() noexcept {
        has_just_drawn_ = false;
        VariantDraws draws = machine_.draws();
        const auto lap_fits = [&] {
            const bool draws_again = machine_.loops_forever(head_) && !is_blocked(head_, backwards());
            return draws_again && draws_ < max_draws && time_of_variant_lap(player_, draws) <= remaining_;
        };
        if (events_.laps_interval_ >= 0 || head_.rate() == 0 || !lap_fits()) return;
        if (!is_settled(machine_, head_, elapsed(), context_)) return;

        flush_pending_events();
        events_.begin_laps(player_, elapsed(), draws);
        do {
            const Time length = time_of_variant_lap(player_, draws);
            play_variant_lap(player_, draws, length);
            remaining_ -= length;
            events_.played_ += length;
            ++draws_;
        } while (head_.rate() != 0 && lap_fits());
        machine_.random = draws.random;
        events_.begin_interval(player_, elapsed());
    }

    /// Takes `winner`, or the state's `next` if it is null, and hands the new animation to the player.
    void take(const CompiledTransition* winner) noexcept {
        // Once this trigger is consumed, another transition may win on the next lap.
        if (winner && winner->trigger >= 0) segments_without_change_ = 0;
        apply(follow_transitions(machine_, head_, winner, elapsed(), context_));
    }

    void apply(const PlayerChange& change) noexcept {
        if (!change.changed) return;
        has_just_drawn_ = false;
        PlayerHooks::switch_to(player_, change.head, change.blend);
        read_mix();
        events_.begin_interval(player_, elapsed());
        segments_without_change_ = 0;
        ++changes_;
    }

    MachineState& machine_;
    Player& player_;
    Playhead& head_;
    const void* context_;
    MachineEvents<Player>& events_;
    /// The part of `dt` that has not been played yet.
    Time remaining_;
    /// How many times the state has changed in this update.
    int changes_ = 0;
    int segments_without_change_ = 0;
    /// How many variants were drawn at the ends of laps in this update, and whether the last stop was for one.
    int draws_ = 0;
    bool has_just_drawn_ = false;
};

} // namespace flipbook::detail
