// Moving a playhead through time, at a cost that does not depend on how much time.
#pragma once
#include <cstdint>

#include "../base/config.hpp"
#include "../base/time.hpp"
#include "playhead.hpp"
#include "steering.hpp"

namespace flipbook::detail {

/// A stretch of one track that a playhead covered, having gone round `laps` more times (negative: backwards).
struct Leg {
    Cursor from{};
    Cursor to{};
    std::int64_t laps = 0;
};

/// Covers as much of `distance` (positive) as the current track allows, and takes that much off it.
inline Leg run_forwards(Playhead& head, Fixed& distance) noexcept {
    const Track& track = head.track();
    const Cursor from = head.cursor;
    const Fixed target = head.position() + distance;
    const std::int64_t laps = head.loops() && target >= track.intro ? laps_past(track, target) : 0;
    head.lower(flag::past_start);
    if (head.loops() || target < track.length) {
        head.cursor = head.score->locate(track, target - laps * track.period);
        distance = 0;
    } else {
        head.cursor = head.score->end_of(track);
        head.raise(flag::past_end);
        distance = target - track.length;
    }
    return {from, head.cursor, laps};
}

/// The same towards the start. A loop never re-enters its intro, and an intro stops at zero.
inline Leg run_backwards(Playhead& head, Fixed& distance) noexcept {
    const Track& track = head.track();
    const Cursor from = head.cursor;
    const bool in_lap = track.endless && from.slot >= track.loop;
    const Fixed floor = in_lap ? track.intro : 0;
    const Fixed target = head.position() - distance;
    const bool wraps = target < floor && in_lap && head.loops();
    const bool finishes = target < floor && !wraps && (in_lap || !track.endless);
    const std::int64_t laps = wraps ? laps_past(track, target) : 0;
    head.lower(flag::past_end);
    if (finishes) head.raise(flag::past_start);
    head.cursor = head.score->locate(track, greater(target - laps * track.period, floor));
    distance = finishes ? floor - 1 - target : 0;
    return {from, head.cursor, laps};
}

/// The general update: at most one leg for the current animation and one for each follow-up. `visit` sees each `Leg`.
template <class Visitor>
void travel(Playhead& head, Time dt, const Visitor& visit) noexcept {
    const Fixed signed_distance = to_fixed(dt, head.rate());
    const bool backwards = signed_distance < 0;
    for (Fixed distance = magnitude(signed_distance); distance > 0;) {
        visit(backwards ? run_backwards(head, distance) : run_forwards(head, distance));
        if (!start_follow_up(head, backwards)) break;
    }
    head.lower(flag::owes_any);
}

/// Returns whether there may be events.
FLIPBOOK_DETAIL_NOINLINE inline bool advance_in_general(Playhead& head, Time dt) noexcept {
    const Fixed distance = to_fixed(dt, head.rate());
    const bool owed = head.has(flag::owes_any);
    if (!owed && (distance == 0 || head.has(distance > 0 ? flag::past_end : flag::past_start))) return false;
    if (!owed && !head.finished()) {
        if (const Fixed into = head.cursor.into + distance; into >= 0 && into < head.slot().length) {
            head.cursor.into = into;
            return false;
        }
    }
    travel(head, dt, [](const Leg&) {});
    return true;
}

/// Lets `dt` pass, and returns whether there may be events. To list them, walk a copy made before the call.
///
/// Nearly every update stays in its slot or moves to the next. Which of the two is a coin toss to the CPU's branch
/// predictor, so both are one straight line of arithmetic, and the only branches are those that are rarely taken.
FLIPBOOK_DETAIL_INLINE bool advance(Playhead& head, Time dt) noexcept {
    if (head.flags == 0 && static_cast<std::uint64_t>(dt.count()) <= INT32_MAX) [[likely]] {
        const Slot& slot = head.slot();
        const Fixed into = head.cursor.into + dt.count() * head.speed;
        const Fixed ended = (slot.length - 1 - into) >> 63; // all ones or none; clang makes a comparison a branch
        const Fixed rest = into - (slot.length & ended);
        const int next = head.cursor.slot + static_cast<int>(slot.hop & ended);
        // Unsigned, so that going backwards out of the slot looks like going far past its end.
        if (static_cast<std::uint64_t>(rest) < static_cast<std::uint64_t>(head.score->slot(next).length)) [[likely]] {
            head.cursor.into = rest;
            head.cursor.slot = next;
            return ended != 0;
        }
    }
    return advance_in_general(head, dt);
}

} // namespace flipbook::detail
