// The events of an update, found by replaying it one segment at a time.
#pragma once
#include <cstdint>
#include <string_view>

#include "../base/config.hpp"
#include "../base/time.hpp"
#include "controls.hpp"
#include "playhead.hpp"

namespace flipbook {

/// Events of one instant come in this order.
enum class EventKind : std::uint8_t {
    finished, ///< the animation ran to its end; one that is interrupted never reports this
    looped,   ///< an endless animation began another lap
    started,  ///< an animation began
    step,     ///< a step was entered
    marker,   ///< the step that was entered has this marker
};

namespace detail {

/// The `end()` of every lazy range here.
struct EndSentinel {};

/// How far the playhead must go to leave its segment.
[[nodiscard]] inline Fixed distance_to_edge(const Playhead& head, bool backwards) noexcept {
    return backwards ? head.cursor.offset + 1 : head.segment().length - head.cursor.offset;
}

/// Whether no amount of time in this direction moves it out of its segment.
[[nodiscard]] inline bool is_blocked(const Playhead& head, bool backwards) noexcept {
    if (!backwards) return head.has(flag::past_end);
    const Track& track = head.track();
    return head.has(flag::past_start) || (track.endless && head.cursor.segment == track.first && track.intro > 0);
}

/// Whether the segment's edge in this direction is the end of a lap. A closing segment's far edge counts too.
[[nodiscard]] inline bool at_lap_edge(const Playhead& head, bool backwards) noexcept {
    return backwards ? head.cursor.segment == head.track().loop : head.cursor.segment >= head.track().last;
}

/// Moves over the segment's edge, which must not be blocked: onto the next segment, owing its events, or else to the
/// finish.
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

/// Owns a copy of the playhead from before the update, so it does not care what becomes of the original.
class EventReplay {
public:
    EventReplay() noexcept = default;
    EventReplay(const Playhead& before, Time dt) noexcept
        : head_(before), dt_(saturated(dt, before.rate())), left_(magnitude(dt_.count() * before.rate())),
          backwards_(dt_.count() * before.rate() < 0) {}

    /// Moves to the next event; false if there is none.
    FLIPBOOK_DETAIL_INLINE bool next() noexcept {
        if (kind_ >= EventKind::step) {
            marker_ = kind_ == EventKind::step ? head_.segment().markers : marker_ + 1;
            if (marker_ != 0 && !at(head_.compiled->markers, marker_).empty()) return report(EventKind::marker, 0);
        }
        if (head_.flags == flag::pending_step) return report(EventKind::step, flag::pending_step);
        if (head_.flags == 0 && !backwards_) [[likely]] {
            const Segment& segment = head_.segment();
            const Fixed to_edge = segment.length - head_.cursor.offset;
            if (left_ < to_edge) return false;
            if (const int next = head_.cursor.segment + segment.to_next; next != 0) [[likely]] {
                left_ -= to_edge;
                head_.cursor = {0, next, head_.cursor.lap};
                if (segment.to_next > 0) return report(EventKind::step, 0);
                head_.set_flags(flag::pending_step);
                return report(EventKind::looped, 0);
            }
        }
        // By way of a copy, because a walk whose address was taken could not be kept in registers.
        EventReplay copy = *this;
        const bool more = copy.next_general();
        *this = copy;
        return more;
    }

    /// Where playback stood at the event.
    [[nodiscard]] const Playhead& playhead() const noexcept { return head_; }
    [[nodiscard]] EventKind kind() const noexcept { return kind_; }

    [[nodiscard]] std::string_view name() const noexcept {
        return kind_ == EventKind::marker ? at(head_.compiled->markers, marker_) : std::string_view();
    }

    /// The part of `dt` that was still to come.
    [[nodiscard]] Time ago() const noexcept {
        const Speed rate = magnitude(head_.rate());
        return Time::from_count(rate == 0 ? magnitude(dt_.count()) : left_ / rate);
    }

private:
    FLIPBOOK_DETAIL_NOINLINE bool next_general() noexcept {
        start_follow_up(head_, backwards_);
        if (!head_.has(flag::pending_any)) {
            if (left_ == 0 || left_ < distance_to_edge(head_, backwards_) || is_blocked(head_, backwards_))
                return false;
            left_ -= distance_to_edge(head_, backwards_);
            cross_edge(head_, backwards_);
            if (head_.finished()) return report(EventKind::finished, 0);
        }
        if (head_.has(flag::pending_looped)) return report(EventKind::looped, flag::pending_looped);
        if (head_.has(flag::pending_started)) return report(EventKind::started, flag::pending_started);
        return report(EventKind::step, flag::pending_step);
    }

    bool report(EventKind kind, unsigned debt) noexcept {
        kind_ = kind;
        head_.clear_flags(debt);
        return true;
    }

    Playhead head_;
    Time dt_;
    Fixed left_ = 0;
    int marker_ = 0;
    bool backwards_ = false;
    EventKind kind_ = EventKind::finished;
};

} // namespace detail

} // namespace flipbook
