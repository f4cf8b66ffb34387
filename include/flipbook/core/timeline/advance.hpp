// Moves a playhead through time. It jumps to the result, so a long `dt` costs no more than a short one.
#pragma once
#include <cstdint>

#include "../base/config.hpp"
#include "../base/time.hpp"
#include "controls.hpp"
#include "playhead.hpp"
#include "short_move.hpp"

namespace flipbook::detail {

/// The part of one track that an update covered. Root motion is computed from these.
struct TrackSpan {
    Cursor from{};
    Cursor to{};
    /// How many times an endless track wrapped between the two cursors. It is negative when going backwards.
    std::int64_t laps = 0;
};

/// Moves forwards by `distance`, which is positive, or to the track's finish if that comes first. `distance` is left
/// holding what was not used.
inline TrackSpan run_forwards(Playhead& head, Fixed& distance) noexcept {
    const Track& track = head.track();
    const Cursor from = head.cursor;
    const Fixed target = head.position() + distance;
    const std::int64_t laps = head.loops() && target >= track.intro ? lap_at(track, target) : 0;
    head.clear_flags(flag::past_start);
    if (head.loops() || target < track.length) {
        head.cursor = head.compiled->locate(track, target - laps * track.period);
        distance = 0;
    } else {
        head.cursor = head.compiled->end_of(track);
        head.set_flags(flag::past_end);
        distance = target - track.length;
    }
    return {from, head.cursor, laps};
}

/// The same towards the start. A loop never goes back into its intro, and an intro stops at zero.
inline TrackSpan run_backwards(Playhead& head, Fixed& distance) noexcept {
    const Track& track = head.track();
    const Cursor from = head.cursor;
    const bool in_lap = track.endless && from.segment >= track.loop;
    const Fixed lowest = in_lap ? track.intro : 0;
    const Fixed target = head.position() - distance;
    const bool wraps = target < lowest && in_lap && head.loops();
    const bool finishes = target < lowest && !wraps && (in_lap || !track.endless);
    const std::int64_t laps = wraps ? lap_at(track, target) : 0;
    head.clear_flags(flag::past_end);
    if (finishes) head.set_flags(flag::past_start);
    head.cursor = head.compiled->locate(track, max_of(target - laps * track.period, lowest));
    distance = finishes ? lowest - 1 - target : 0;
    return {from, head.cursor, laps};
}

/// Lets `dt` pass in any situation, one track at a time: first the current animation, then each follow-up that is
/// reached. It calls `visit` with each `TrackSpan`.
template <class Visitor>
void advance_by_spans(Playhead& head, Time dt, const Visitor& visit) noexcept {
    const Fixed signed_distance = to_fixed(dt, head.rate());
    const bool backwards = signed_distance < 0;
    for (Fixed distance = magnitude(signed_distance); distance > 0;) {
        visit(backwards ? run_backwards(head, distance) : run_forwards(head, distance));
        if (!start_follow_up(head, backwards)) break;
    }
    head.clear_flags(flag::pending_any);
}

/// The general path of `advance`, for whatever is not a `ShortMove`. Returns true if there may be events.
FLIPBOOK_DETAIL_NOINLINE inline bool advance_general(Playhead& head, Time dt) noexcept {
    if (head.has(flag::pending_any)) {
        head.clear_flags(flag::pending_any);
        if (ShortMove move; move.plan(head, dt)) {
            move.apply_to(head);
            return true;
        }
    } else {
        const Fixed distance = to_fixed(dt, head.rate());
        if (distance == 0 || head.has(distance > 0 ? flag::past_end : flag::past_start)) return false;
        const Fixed offset = head.cursor.offset + distance;
        if (!head.finished() && offset >= 0 && offset < head.segment().length) {
            head.cursor.offset = offset;
            return false;
        }
    }
    advance_by_spans(head, dt, [](const TrackSpan&) {});
    return true;
}

/// Lets `dt` pass, and returns true if there may be events. To list them, give an `EventReplay` a copy of the playhead
/// from before this call.
FLIPBOOK_DETAIL_INLINE bool advance(Playhead& head, Time dt) noexcept {
    if (ShortMove move; move.plan(head, dt)) [[likely]] {
        move.apply_to(head);
        return move.kinds != 0;
    }
    return advance_general(head, dt);
}

} // namespace flipbook::detail
