// Everything that changes a playhead without time passing: starting, queueing, seeking and changing facing.
#pragma once
#include <cstdint>

#include "../base/config.hpp"
#include "../base/numbers.hpp"
#include "playback_types.hpp"
#include "playhead.hpp"

namespace flipbook::detail {

/// The cursor at which playback enters a segment: its start, or its last instant when going backwards.
[[nodiscard]] inline Cursor entry_of(const CompiledSet& compiled, int segment, int lap, bool backwards) noexcept {
    return {backwards ? compiled.segment(segment).length - 1 : 0, segment, lap};
}

/// Finds the place on `to` with the playhead's *phase*, which is the fraction done of a lap, or of a whole finite
/// track.
[[nodiscard]] inline Cursor at_same_phase(const Playhead& head, const Track& to) noexcept {
    const auto cycle_start = [](const Track& track) { return track.endless ? track.intro : 0; };
    const auto cycle = [](const Track& track) { return track.endless ? track.period : track.length; };
    const Track& from = head.track();
    const Fixed done = max_of<Fixed>(head.position() - cycle_start(from), 0) % cycle(from);
    return head.compiled->locate(to, cycle_start(to) + multiply_divide(cycle(to), done, cycle(from)));
}

/// Starts an animation, even if it is the current one. The queue is kept.
inline void start(Playhead& head, int animation, const PlayOptions& options, bool backwards) noexcept {
    const Track& track = head.compiled->track_of(animation, head.facing);
    const bool in_phase = options.keep_phase && !options.step && !head.empty();
    if (in_phase) {
        head.cursor = at_same_phase(head, track);
    } else if (options.step) {
        head.cursor = entry_of(*head.compiled, segment_showing(track, *options.step), 0, backwards);
    } else if (backwards && !track.endless) {
        head.cursor = entry_of(*head.compiled, track.end, track.end_lap, true);
    } else {
        head.cursor = {0, track.first, 0};
    }
    head.clear_flags(flag::empty | flag::finish_lap | flag::finished | flag::pending_any);
    head.set_flags(in_phase ? flag::pending_started : flag::pending_started | flag::pending_step);
}

/// Starts the first queued animation if the current one has finished. Returns true if it did.
inline bool start_follow_up(Playhead& head, bool backwards) noexcept {
    if (!head.has(flag::finished | flag::empty) || !head.has(flag::queued)) return false;
    const int animation = head.queue[0];
    head.queue = {head.queue[1], head.queue[2], 0};
    head.flags = static_cast<std::uint16_t>(head.flags - flag::one_queued);
    start(head, animation, {}, backwards);
    return true;
}

/// Adds an animation to the queue, unless it is already the last one there. Returns false if the queue is full.
inline bool enqueue(Playhead& head, int animation) noexcept {
    const int size = head.queue_size();
    if (size > 0 && at(head.queue, size - 1) == animation) return true;
    if (size == queue_capacity) return false;
    at(head.queue, size) = static_cast<std::uint16_t>(animation);
    head.flags = static_cast<std::uint16_t>(head.flags + flag::one_queued);
    start_follow_up(head, head.speed < 0);
    return true;
}

inline void finish_lap(Playhead& head) noexcept {
    if (!head.empty() && head.track().endless) head.set_flags(flag::finish_lap);
}

/// Cancels `finish_lap`. A playhead that has already passed the end of its lap moves into the next one.
inline void keep_looping(Playhead& head) noexcept {
    if (!head.has(flag::finish_lap)) return;
    head.clear_flags(flag::finish_lap);
    if (!head.loops()) return;
    const Track& track = head.track();
    if (const Fixed position = head.position(); position >= track.intro + track.period) {
        head.cursor = head.compiled->locate(track, position - track.period);
        head.set_flags(head.finished() ? flag::pending_looped | flag::pending_step : flag::pending_looped);
    }
    head.clear_flags(flag::finished);
}

/// Does what `Animator::play` does, for an animation that is known to be in the set.
inline void play(Playhead& head, int animation, const PlayOptions& options) noexcept {
    if (animation == head.animation() && !options.restart) {
        keep_looping(head);
    } else {
        head.clear_flags(flag::queued);
        start(head, animation, options, head.speed < 0);
    }
}

/// Moves to another place on the current track. A pending `started` is kept; the old step's pending events are not.
inline void jump(Playhead& head, const Cursor& cursor) noexcept {
    head.cursor = cursor;
    head.clear_flags(flag::finished | flag::pending_looped | flag::pending_step);
}

/// Does what `Animator::seek` does.
inline void seek(Playhead& head, Time time) noexcept {
    if (head.empty()) return;
    const Track& track = head.track();
    if (const Fixed position = max_of<Fixed>(to_fixed(without_laps(track, time)), 0); position < track.length) {
        jump(head, head.compiled->locate(track, position));
    } else {
        jump(head, head.compiled->end_of(track));
        head.set_flags(flag::past_end);
        start_follow_up(head, head.speed < 0);
    }
}

inline void seek_step(Playhead& head, int step) noexcept {
    if (!head.empty()) jump(head, entry_of(*head.compiled, segment_showing(head.track(), step), 0, head.speed < 0));
}

/// Finds the matching place on another facing of the same animation. Facings have the same order, passes and intro
/// steps, but may differ in their durations and their number of steps.
[[nodiscard]] inline Cursor cursor_on_facing(const Playhead& head, const Track& to) noexcept {
    const CompiledSet& compiled = *head.compiled;
    const Track& from = head.track();
    const auto in_segment = [&](int segment) {
        return Cursor{multiply_divide(compiled.segment(segment).length, head.cursor.offset, head.segment().length),
                      segment, head.cursor.lap};
    };
    if (head.has(flag::past_end)) return compiled.end_of(to);
    if (from.step_count == to.step_count || (from.endless && head.cursor.segment < from.loop))
        return in_segment(to.first + head.cursor.segment - from.first);
    if (head.cursor.segment > from.last) return in_segment(to.end);
    return at_same_phase(head, to);
}

/// The general path of `set_facing`, for facings whose durations differ.
FLIPBOOK_DETAIL_NOINLINE inline void retime_for_facing(Playhead& head) noexcept {
    head.cursor = cursor_on_facing(head, head.compiled->track_of(head.animation(), head.facing));
}

/// Does what `Animator::face` does.
FLIPBOOK_DETAIL_INLINE void set_facing(Playhead& head, int facing) noexcept {
    if (facing == head.facing) [[likely]]
        return;
    head.facing = static_cast<std::uint8_t>(facing);
    if (head.empty()) return;
    const Track& track = head.track();
    if (const int first = at(track.first_when_turned, facing); first != no_segment) [[likely]] {
        head.cursor.segment += first - track.first;
    } else {
        retime_for_facing(head);
    }
}

} // namespace flipbook::detail
