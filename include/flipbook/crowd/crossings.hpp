// Moves the few sprites of a crowd's update that do more than stay in their segment or enter the next one.
#pragma once
#include <cstdint>

#include "../core/base/config.hpp"
#include "../core/timeline/advance.hpp"
#include "../core/timeline/playhead.hpp"
#include "event_log.hpp"
#include "playhead_arrays.hpp"

namespace flipbook::detail {

// Each of these adds at most one record to the log, which must have room for it.

/// Logs the markers of a segment that a sprite has entered. `timer` counts to the end of that segment.
FLIPBOOK_DETAIL_INLINE void log_markers(const PlayheadArrays& heads, int index, EventLog& log, int segment,
                                        Fixed timer) noexcept {
    log.add({.index = index,
             .segment = segment,
             .kinds = bit_of(EventKind::marker),
             .rate = at(heads.rates, index),
             .distance = heads.compiled->segment(segment).length - 1 - timer});
}

/// The *general path*: unpacks a sprite, and lets the update's time pass with the code that moves an animator.
FLIPBOOK_DETAIL_NOINLINE inline void advance_as_animator(PlayheadArrays& heads, int index, EventLog& log) {
    const Playhead before = heads.load(index);
    Playhead head = before;
    const bool may_have_events = advance(head, log.dt);
    heads.store(index, head);
    if (may_have_events && (before.track().has_markers || before.has(flag::queued) || head.finished())) {
        log.snapshots.push_back(before);
        log.add({.index = index});
    }
}

/// Finishes a finite animation that has run forwards out of its last segment, and starts any follow-up. If anything
/// else has happened, or the follow-up has more to do than show its first step, it returns false instead.
inline bool finish_track(PlayheadArrays& heads, int index, EventLog& log) noexcept {
    const Track& track = heads.track_at(index);
    const bool at_end = at(heads.directed, index) == directed_segment(track.end, false);
    if (!at_end || track.endless || heads.lap_of(index) != track.end_lap) return false;

    const EventRecord finish{.index = index,
                             .segment = track.end,
                             .kinds = bit_of(EventKind::finished),
                             .rate = at(heads.rates, index),
                             .distance = -1 - at(heads.timers, index)};
    if ((at(heads.flags, index) & PlayheadArrays::has_follow_up) != 0) {
        const Track& follow_up = heads.track_for(index, at(heads.follow_ups, index));
        const Segment& first = heads.compiled->segment(follow_up.first);
        if (finish.distance >= first.length || first.markers != 0) return false;
        heads.enter_track(index, follow_up, finish.distance, 0);
    } else {
        at(heads.stopped_speeds, index) = heads.speed_of(index);
        at(heads.timers, index) = heads.segment_at(index).length;
        at(heads.rates, index) = 0;
        at(heads.directed, index) = directed_segment(track.end, true);
        at(heads.flags, index) = flag::past_end;
    }
    log.add(finish);
    return true;
}

/// Follows the table across a few segments. If the sprite does not stop in one of them, or more than one of them has
/// markers, it returns false instead.
inline bool cross_segments(PlayheadArrays& heads, int index, EventLog& log) noexcept {
    constexpr int most_crossed = 8; // beyond this, the general path's search is quicker
    Fixed timer = at(heads.timers, index);
    int marked = no_segment;
    Fixed marked_timer = 0;
    const NextSegment* next = &at(heads.table->next, at(heads.directed, index));
    for (int crossed = 0; crossed < most_crossed && next->length != 0; ++crossed) {
        timer += next->length;
        if (next->marked != 0) {
            if (marked != no_segment) return false;
            marked = segment_of(next->directed);
            marked_timer = timer;
        }
        if (timer >= 0) {
            at(heads.timers, index) = timer;
            at(heads.directed, index) = next->directed;
            at(heads.uvs, index) = next->uv;
            if (marked != no_segment) log_markers(heads, index, log, marked, marked_timer);
            return true;
        }
        next = &at(heads.table->next, next->directed);
    }
    return false;
}

/// Moves a sprite whose timer has been counted down and has expired, but which does not stop in its next segment.
FLIPBOOK_DETAIL_INLINE void go_further(PlayheadArrays& heads, int index, EventLog& log) {
    const Fixed before = at(heads.timers, index) + log.dt.count() * at(heads.rates, index);
    const bool needs_general_path = before < 0;
    if (!needs_general_path && (cross_segments(heads, index, log) || finish_track(heads, index, log))) return;
    at(heads.timers, index) = before;
    advance_as_animator(heads, index, log);
}

} // namespace flipbook::detail
