// Moving a playhead through time, at a cost that does not depend on how much time.
#pragma once
#include <cstdint>

#include "../base/config.hpp"
#include "../base/time.hpp"
#include "controls.hpp"
#include "playhead.hpp"

namespace flipbook::detail {

/// A stretch of one track that a playhead covered, having gone round `laps` more times (negative: backwards).
struct TrackSpan {
    Cursor from{};
    Cursor to{};
    std::int64_t laps = 0;
};

/// Covers as much of `distance` (positive) as the current track allows, and takes that much off it.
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

/// The same towards the start. A loop never re-enters its intro, and an intro stops at zero.
inline TrackSpan run_backwards(Playhead& head, Fixed& distance) noexcept {
    const Track& track = head.track();
    const Cursor from = head.cursor;
    const bool in_lap = track.endless && from.segment >= track.loop;
    const Fixed floor = in_lap ? track.intro : 0;
    const Fixed target = head.position() - distance;
    const bool wraps = target < floor && in_lap && head.loops();
    const bool finishes = target < floor && !wraps && (in_lap || !track.endless);
    const std::int64_t laps = wraps ? lap_at(track, target) : 0;
    head.clear_flags(flag::past_end);
    if (finishes) head.set_flags(flag::past_start);
    head.cursor = head.compiled->locate(track, max_of(target - laps * track.period, floor));
    distance = finishes ? floor - 1 - target : 0;
    return {from, head.cursor, laps};
}

/// The general update: at most one leg for the current animation and one for each follow-up. `visit` sees each
/// `TrackSpan`.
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

/// Returns whether there may be events.
FLIPBOOK_DETAIL_NOINLINE inline bool advance_general(Playhead& head, Time dt) noexcept {
    const Fixed distance = to_fixed(dt, head.rate());
    const bool owed = head.has(flag::pending_any);
    if (!owed && (distance == 0 || head.has(distance > 0 ? flag::past_end : flag::past_start))) return false;
    if (!owed && !head.finished()) {
        if (const Fixed offset = head.cursor.offset + distance; offset >= 0 && offset < head.segment().length) {
            head.cursor.offset = offset;
            return false;
        }
    }
    advance_by_spans(head, dt, [](const TrackSpan&) {});
    return true;
}

/// Lets `dt` pass, and returns whether there may be events. To list them, walk a copy made before the call.
///
/// Nearly every update stays in its segment or moves to the next. Which of the two is a coin toss to the CPU's branch
/// predictor, so both are one straight line of arithmetic, and the only branches are those that are rarely taken.
FLIPBOOK_DETAIL_INLINE bool advance(Playhead& head, Time dt) noexcept {
    if (head.flags == 0 && static_cast<std::uint64_t>(dt.count()) <= INT32_MAX) [[likely]] {
        const Segment& segment = head.segment();
        const Fixed offset = head.cursor.offset + dt.count() * head.speed;
        const Fixed ended = (segment.length - 1 - offset) >> 63; // all ones or none; clang makes a comparison a branch
        const Fixed rest = offset - (segment.length & ended);
        const int next = head.cursor.segment + static_cast<int>(segment.to_next & ended);
        // Unsigned, so that going backwards out of the segment looks like going far past its end.
        if (static_cast<std::uint64_t>(rest) < static_cast<std::uint64_t>(head.compiled->segment(next).length))
            [[likely]] {
            head.cursor.offset = rest;
            head.cursor.segment = next;
            return ended != 0;
        }
    }
    return advance_general(head, dt);
}

} // namespace flipbook::detail
