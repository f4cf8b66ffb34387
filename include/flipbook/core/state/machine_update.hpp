// One update of a state machine: advance to the next instant that matters, decide, and repeat with the time left over.
#pragma once
#include <cstdint>

#include "../timeline/controls.hpp"
#include "../timeline/event_replay.hpp"
#include "decide.hpp"
#include "machine_events.hpp"
#include "player.hpp"

namespace flipbook::detail {

template <class Player>
class MachineUpdate {
public:
    FLIPBOOK_DETAIL_INLINE static void run(Situation& now, Player& player, const void* context, Time dt,
                                           MachineEvents<Player>& events) noexcept {
        const Playhead& head = Access::playhead(player);
        events.dt_ = dt;
        if (!is_uneventful(now, player, dt)) [[unlikely]]
            return MachineUpdate(now, player, context, events).run_in_stretches(dt);
        events.begin_stretch(player, {});
        events.played_ = dt;
        player.update(dt);
        if (const Exit* exit = winning_open_exit(now.node(), head.segment().step, context)) [[unlikely]]
            MachineUpdate(now, player, context, events).end_by(exit);
    }

private:
    MachineUpdate(Situation& now, Player& player, const void* context, MachineEvents<Player>& events) noexcept
        : now_(now), player_(player), head_(Access::playhead(player)), context_(context), events_(events) {}

    /// Whether all that can happen is a guard coming true at the end, as on nearly every tick. Staying on the step and
    /// merely looping are each a coin toss to the branch predictor, so they are multiplied and tested once.
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE static bool is_uneventful(const Situation& now, const Player& player,
                                                                   Time dt) noexcept {
        const Node& node = now.node();
        const Playhead& head = Access::playhead(player);
        if (head.flags != 0 || PlayerHooks::speed_of(player) != now.speed || node.reads_context) return false;
        if (!now.triggers.all().empty() || dt.count() > INT32_MAX) return false;
        const Fixed into = head.cursor.offset + dt.count() * head.speed;
        // Negative if it leaves the segment, and small enough to multiply. Clang would branch on a plain comparison.
        const Fixed inside = (into | (head.segment().length - 1 - into)) >> 2;
        return inside * (int{!head.track().endless} + int{node.has_at_end} + int{node.has_window}) >= 0;
    }

    FLIPBOOK_DETAIL_NOINLINE void end_by(const Exit* exit) noexcept {
        act_on(exit);
        flush_pending_events();
    }

    FLIPBOOK_DETAIL_NOINLINE void run_in_stretches(Time dt) noexcept {
        left_ = dt;
        read_context();
        events_.begin_stretch(player_, {});
        do {
            if (advance() || left_ == Time{}) decide();
        } while (left_ > Time{} && changes_ < most_changes && events_.count_ + 2 <= events_.capacity);
        flush_pending_events();
        now_.triggers.age(dt);
    }

    /// The current stretch reports whatever the playhead owes, so neither a later stretch nor a later update may.
    void flush_pending_events() noexcept {
        if (head_.has(flag::pending_any)) player_.update(Time{});
    }

    void read_context() noexcept {
        const bool was_backwards = backwards();
        const bool at_start =
            head_.has(flag::pending_started) &&
            head_.position() == (was_backwards && !head_.track().endless ? head_.track().length - 1 : 0);
        PlayerHooks::set_speed(player_, now_.speed_in(context_));
        read_mix();
        // `start` and `enter` have no context, so they could not know which way the state plays.
        if (at_start && backwards() != was_backwards) start(head_, head_.animation(), {}, backwards());
        now_.strike_pose(head_, context_);
    }

    void read_mix() noexcept {
        if (now_.node().mix.get()) PlayerHooks::set_mix(player_, now_.node().mix->ask(context_));
    }

    [[nodiscard]] bool backwards() const noexcept { return head_.speed < 0; }
    [[nodiscard]] Time elapsed() const noexcept { return events_.played_; }

    /// The first whole unit of time by which the playhead, which must be moving, has covered `distance`.
    [[nodiscard]] Time time_to_cover(Fixed distance) const noexcept {
        const Fixed rate = magnitude(head_.speed);
        return Time::from_count((distance + rate - 1) / rate);
    }

    [[nodiscard]] bool covers_in_time(Fixed distance) const noexcept {
        return distance <= magnitude(to_fixed(left_, head_.speed));
    }

    /// The context stands still during an update, so once a whole lap has changed nothing, no later one will. Skipping
    /// them is what lets a day cost no more than a lap.
    [[nodiscard]] bool watches_steps() const noexcept {
        const Node& node = now_.node();
        return (node.has_at_end || node.has_window) && idle_edges_ <= 2 * head_.track().step_count;
    }

    /// Plays to the next instant that could matter, or to the end of `dt`. Returns whether that instant calls for a
    /// decision.
    bool advance() noexcept {
        if (head_.rate() == 0) return play_for(left_), false;
        const bool watching = watches_steps();
        if (now_.node().has_at_end || head_.has(flag::finish_lap)) plan_lap_end(watching && decide_lap_end());
        if ((!watching && head_.loops()) || is_blocked(head_, backwards())) return play_for(left_), false;

        const Fixed to_finish = backwards() ? head_.position() + 1 : head_.track().length - head_.position();
        const Fixed distance = watching ? distance_to_edge(head_, backwards()) : to_finish;
        if (!covers_in_time(distance)) return play_for(left_), false;

        const int step = head_.step();
        const bool ends_lap = now_.node().has_at_end && head_.track().endless && at_lap_edge(head_, backwards());
        play_for(time_to_cover(distance));
        ++idle_edges_;
        return head_.finished() || ends_lap || crossed_window(step, head_.step());
    }

    void play_for(Time span) noexcept {
        player_.update(span);
        left_ -= span;
        events_.played_ += span;
    }

    /// A window opened; or one closed whose transition was holding the others back.
    [[nodiscard]] bool crossed_window(int from, int to) const noexcept {
        for (const Exit& exit : now_.node().exits) {
            const bool inside = exit.edge->window.contains(to);
            if (inside != exit.edge->window.contains(from) && (inside || exit.holds)) return true;
        }
        return false;
    }

    /// Whether the lap's end is at hand and an `at_end` transition will leave there. This has to be known beforehand,
    /// because an animation that ends reports nothing of the next lap.
    [[nodiscard]] bool decide_lap_end() noexcept {
        const Track& track = head_.track();
        if (!track.endless || !at_lap_edge(head_, backwards())) return false;
        const Fixed to_edge = distance_to_edge(head_, backwards());
        const bool closing = head_.cursor.segment > track.last;
        if (!closing && !covers_in_time(to_edge)) return false;
        const Time to_decision = closing ? Time{} : time_to_cover(to_edge);
        const int last_step = backwards() ? head_.step() : head_.compiled->segment(track.end).step;
        const Exit* exit = winning_exit(now_, last_step, true, elapsed() + to_decision, context_);
        // A window on this step would be shut by the next lap, and its transition lost along with those it beat.
        const bool last_chance =
            exit && !exit->holds && exit->edge->windowed() && !closing && last_step == head_.step();
        if (!exit || !(exit->edge->at_end || last_chance)) return false;

        const int trigger = exit->edge->trigger;
        if (trigger >= 0 && exit->holds) { // no later decision will see it win, as the lap goes on
            now_.triggers.consume(trigger);
            idle_edges_ = 0;
        } else if (trigger >= 0) { // it has won, so it must last through a ping-pong's closing step
            now_.triggers.prolong(trigger,
                                  elapsed() + time_to_cover(backwards() ? to_edge : track.length - head_.position()));
        }
        return !exit->holds;
    }

    void plan_lap_end(bool ends) noexcept {
        if (ends == head_.has(flag::finish_lap)) return;
        flush_pending_events();
        if (ends) {
            finish_lap(head_);
            idle_edges_ = 0;
        } else {
            keep_looping(head_);
        }
        events_.begin_stretch(player_, elapsed());
    }

    void decide() noexcept {
        const Exit* exit = winning_exit(now_, head_.step(), head_.finished(), elapsed(), context_);
        if (exit || head_.finished()) act_on(exit);
    }

    void act_on(const Exit* exit) noexcept {
        if (exit && exit->edge->trigger >= 0) idle_edges_ = 0; // with this trigger gone, another may win next lap
        if (const Switch change = follow_exits(now_, head_, exit, elapsed(), context_); change.moved) {
            PlayerHooks::switch_to(player_, change.head, change.blend);
            read_mix();
            events_.begin_stretch(player_, elapsed());
            idle_edges_ = 0;
            ++changes_;
        }
    }

    Situation& now_;
    Player& player_;
    Playhead& head_;
    const void* context_;
    MachineEvents<Player>& events_;
    Time left_;
    int changes_ = 0;
    /// Segment edges crossed since anything changed.
    int idle_edges_ = 0;
};

} // namespace flipbook::detail
