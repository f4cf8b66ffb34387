// Finds the events of an update by playing it again, one segment at a time. advance.hpp has already jumped to the
// result; this runs only if someone reads the events.
#pragma once
#include <string_view>

#include "../base/config.hpp"
#include "../base/end_sentinel.hpp"
#include "../base/time.hpp"
#include "controls.hpp"
#include "playhead.hpp"

namespace flipbook::detail {

/// The distance that the playhead must move to leave its segment.
[[nodiscard]] inline Fixed distance_to_edge(const Playhead& head, bool backwards) noexcept {
    return backwards ? head.cursor.offset + 1 : head.segment().length - head.cursor.offset;
}

/// True if the playhead cannot leave its segment in this direction: it has finished, or it is at the start of an intro.
[[nodiscard]] inline bool is_blocked(const Playhead& head, bool backwards) noexcept {
    if (!backwards) return head.has(flag::past_end);
    const Track& track = head.track();
    return head.has(flag::past_start) || (track.endless && head.cursor.segment == track.first && track.intro > 0);
}

/// True if leaving the segment in this direction ends a lap. Leaving a closing segment counts too.
[[nodiscard]] inline bool at_lap_edge(const Playhead& head, bool backwards) noexcept {
    return backwards ? head.cursor.segment == head.track().loop : head.cursor.segment >= head.track().last;
}

/// Moves the playhead out of its segment. It either enters the next one, whose events become pending, or finishes. It
/// must not be blocked.
inline void cross_edge(Playhead& head, bool backwards) noexcept {
    const Track& track = head.track();
    Cursor& cursor = head.cursor;
    const int way = backwards ? -1 : 1;
    const bool wraps = at_lap_edge(head, backwards) && (track.endless ? head.loops() : cursor.lap + way >= 0);
    const bool finishes = backwards ? !wraps && cursor.segment == (track.endless ? track.loop : track.first)
                                    : !head.loops() && cursor.segment == track.end && cursor.lap == track.end_lap;
    head.clear_flags(flag::finished);
    if (finishes) {
        cursor.offset = backwards ? 0 : head.segment().length;
        head.set_flags(backwards ? flag::past_start : flag::past_end);
    } else if (wraps) {
        const int lap = track.endless ? 0 : cursor.lap + way;
        cursor = entry_of(*head.compiled, backwards ? track.last : track.loop, lap, backwards);
        head.set_flags(track.endless ? flag::pending_looped | flag::pending_step : flag::pending_step);
    } else {
        cursor = entry_of(*head.compiled, cursor.segment + way, cursor.lap, backwards);
        head.set_flags(flag::pending_step);
    }
}

/// Steps through the events of one update. It moves its own copy of the playhead from segment to segment until the
/// update's distance is used up, so it does not depend on the original.
class EventReplay {
public:
    EventReplay() noexcept = default;
    EventReplay(const Playhead& before, Time dt) noexcept
        : head_(before), dt_(saturated(dt, before.rate())), remaining_(magnitude(dt_.count() * before.rate())),
          backwards_(dt_.count() * before.rate() < 0) {}

    /// Moves to the next event, or returns false if there is none.
    FLIPBOOK_DETAIL_INLINE bool next() noexcept {
        // The markers of a step come straight after its `step` event.
        if (kind_ >= EventKind::step) {
            marker_ = kind_ == EventKind::step ? head_.segment().markers : marker_ + 1;
            if (marker_ != 0 && !at(head_.compiled->markers, marker_).empty()) return report(EventKind::marker, 0);
        }
        if (head_.flags == flag::pending_step) return report(EventKind::step, flag::pending_step);
        // The fast path: plain forward playback. It must agree with `advance`, which lists the other copies and the
        // tests.
        if (head_.flags == 0 && !backwards_) [[likely]] {
            const Segment& segment = head_.segment();
            const Fixed to_edge = segment.length - head_.cursor.offset;
            if (remaining_ < to_edge) return false;
            if (const int next = head_.cursor.segment + segment.to_next; next != no_segment) [[likely]] {
                remaining_ -= to_edge;
                head_.cursor = {0, next, head_.cursor.lap};
                if (segment.to_next > 0) return report(EventKind::step, 0);
                head_.set_flags(flag::pending_step);
                return report(EventKind::looped, 0);
            }
        }
        // Calling this on `*this` would take its address, and the compiler could no longer keep it in registers.
        EventReplay copy = *this;
        const bool more = copy.next_general();
        *this = copy;
        return more;
    }

    /// The playhead as it was at the moment of the event.
    [[nodiscard]] const Playhead& playhead() const noexcept { return head_; }
    [[nodiscard]] EventKind kind() const noexcept { return kind_; }

    /// The marker's name, or nothing for the other kinds of event.
    [[nodiscard]] std::string_view name() const noexcept {
        return kind_ == EventKind::marker ? at(head_.compiled->markers, marker_) : std::string_view();
    }

    /// The part of `dt` that came after the event.
    [[nodiscard]] Time ago() const noexcept {
        const Speed rate = magnitude(head_.rate());
        return Time::from_count(rate == 0 ? magnitude(dt_.count()) : remaining_ / rate);
    }

private:
    /// Finds the next event in any situation: reports what is pending, or else crosses one more edge.
    FLIPBOOK_DETAIL_NOINLINE bool next_general() noexcept {
        start_follow_up(head_, backwards_);
        if (!head_.has(flag::pending_any)) {
            if (remaining_ == 0 || remaining_ < distance_to_edge(head_, backwards_) || is_blocked(head_, backwards_))
                return false;
            remaining_ -= distance_to_edge(head_, backwards_);
            cross_edge(head_, backwards_);
            if (head_.finished()) return report(EventKind::finished, 0);
        }
        if (head_.has(flag::pending_looped)) return report(EventKind::looped, flag::pending_looped);
        if (head_.has(flag::pending_started)) return report(EventKind::started, flag::pending_started);
        return report(EventKind::step, flag::pending_step);
    }

    /// Makes this the current event, and clears the flag that said it was pending.
    bool report(EventKind kind, unsigned pending_flag) noexcept {
        kind_ = kind;
        head_.clear_flags(pending_flag);
        return true;
    }

    Playhead head_;
    Time dt_;
    /// The distance that is still to be replayed.
    Fixed remaining_ = 0;
    /// The index of the current marker's name in `CompiledSet::markers`.
    int marker_ = 0;
    bool backwards_ = false;
    /// It starts as `finished` only so that the first `next` looks for no markers.
    EventKind kind_ = EventKind::finished;
};

} // namespace flipbook::detail
