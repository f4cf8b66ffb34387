// Finds the events of an update by playing it again, one segment at a time. advance.hpp has already jumped to the
// result; this runs only if someone reads the events, and only if the update was not a `ShortMove`.
#pragma once

#include "../base/config.hpp"
#include "../base/time.hpp"
#include "controls.hpp"
#include "instant.hpp"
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
class EventReplay : public Instant {
public:
    EventReplay() noexcept = default;
    EventReplay(const Playhead& before, Time dt) noexcept
        : head_(before), dt_(saturated(dt, before.rate())), remaining_(magnitude(dt_.count() * before.rate())),
          backwards_(dt_.count() * before.rate() < 0) {}

    /// Moves to the next event, or returns false if there is none.
    FLIPBOOK_DETAIL_INLINE bool next() noexcept {
        return next_event() || (has_more_instants_ && (next_plain_instant() || next_instant()));
    }

    /// Moves to the first event of the next instant that has any, or returns false if there is none.
    FLIPBOOK_DETAIL_NOINLINE bool next_instant() noexcept {
        const EventKinds kinds = find_next_instant();
        const Speed rate = magnitude(head_.rate());
        // A playhead that stands still has only the events that were pending, and those come before all of `dt`.
        static_cast<Instant&>(*this) = {head_.compiled, head_.cursor.segment, kinds,
                                        rate == 0 ? magnitude(dt_.count()) : remaining_, max_of(rate, 1)};
        has_more_instants_ = (head_.finished() && head_.has(flag::queued)) || reaches_edge();
        return kinds != 0;
    }

    /// Makes a replay that is at the first event, if there is one.
    [[nodiscard]] FLIPBOOK_DETAIL_NOINLINE static EventReplay at_first_event(Playhead before, Time dt) noexcept {
        EventReplay replay(before, dt);
        if (!replay.next_plain_instant()) replay.next_instant();
        return replay;
    }

    /// False if `next_instant` is sure to find nothing.
    [[nodiscard]] bool has_more_instants() const noexcept { return has_more_instants_; }

    /// Whether it is at the start of a segment in plain forward playback, so that a copy of its instant can go on
    /// alone.
    [[nodiscard]] bool is_plain() const noexcept { return head_.flags == 0 && !backwards_ && head_.cursor.offset == 0; }

    /// Moves to the place that such a copy has reached.
    void catch_up_with(const Instant& copy) noexcept {
        head_.cursor.segment = copy.segment();
        remaining_ = copy.remaining();
    }

    /// The playhead as it was at the moment of the event.
    [[nodiscard]] const Playhead& playhead() const noexcept { return head_; }

private:
    /// The fast path of `next_instant`, for plain forward playback. Returns false, and does nothing, in any other case.
    FLIPBOOK_DETAIL_INLINE bool next_plain_instant() noexcept {
        if (head_.flags != 0 || backwards_) return false;
        const Segment& from = head_.segment();
        const int next = head_.cursor.segment + from.to_next;
        const Fixed left = remaining_ - (from.length - head_.cursor.offset);
        if (next == no_segment || left < 0) return false;
        remaining_ = left;
        head_.cursor.offset = 0;
        head_.cursor.segment = next;
        has_more_instants_ = from.length + left >= from.reach;
        static_cast<Instant&>(*this) = {head_.compiled, next, from.kinds_on_leaving, left, magnitude(head_.speed)};
        return true;
    }

    [[nodiscard]] bool reaches_edge() const noexcept {
        return remaining_ != 0 && remaining_ >= distance_to_edge(head_, backwards_) && !is_blocked(head_, backwards_);
    }

    /// Takes the events that are pending, after crossing one more edge if there are none.
    EventKinds find_next_instant() noexcept {
        start_follow_up(head_, backwards_);
        if (!head_.has(flag::pending_any)) {
            if (!reaches_edge()) return 0;
            remaining_ -= distance_to_edge(head_, backwards_);
            cross_edge(head_, backwards_);
            if (head_.finished()) return bit_of(EventKind::finished);
        }
        EventKinds kinds = 0;
        if (head_.has(flag::pending_looped)) kinds |= bit_of(EventKind::looped);
        if (head_.has(flag::pending_started)) kinds |= bit_of(EventKind::started);
        if (head_.has(flag::pending_step)) kinds |= bit_of(EventKind::step);
        if (head_.has(flag::pending_step) && head_.segment().markers != 0) kinds |= bit_of(EventKind::marker);
        head_.clear_flags(flag::pending_any);
        return kinds;
    }

    Playhead head_;
    Time dt_;
    /// The distance that is still to be replayed.
    Fixed remaining_ = 0;
    bool backwards_ = false;
    bool has_more_instants_ = true;
};

} // namespace flipbook::detail
