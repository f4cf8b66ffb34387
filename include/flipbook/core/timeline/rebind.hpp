// Moving a playhead to a set whose timing may be different, as a hot reload or an old save does.
#pragma once
#include <cstdint>

#include "../base/result.hpp"
#include "controls.hpp"
#include "playback_types.hpp"
#include "playhead.hpp"

namespace flipbook::detail {

/// A place in an animation, described by its step so that it keeps its meaning when the durations change.
struct StepPosition {
    int step = 0;
    int lap = 0;
    /// True on the way back of a ping-pong.
    bool returning = false;
    /// The part of the step that has played is `offset / length`.
    Fixed offset = 0;
    Fixed length = 1;
};

/// The playhead must not be empty.
[[nodiscard]] inline StepPosition step_position_of(const Playhead& head) noexcept {
    const bool returning = head.cursor.segment - head.track().first >= head.track().step_count;
    return {head.step(), head.cursor.lap, returning, head.cursor.offset, head.segment().length};
}

/// The distance along `track` to the same fraction of the same step. A step that the track lacks counts as its last
/// one. If the track lacks the pass, the result lies past its end.
[[nodiscard]] inline Fixed position_on(const CompiledSet& compiled, const Track& track,
                                       const StepPosition& place) noexcept {
    const int segment_count = track.last - track.first + 1;
    const bool is_ping_pong = segment_count > track.step_count || (place.returning && track.end > track.last);
    int index = segment_showing(track, place.step) - track.first;
    Fixed laps = track.endless || track.first + index < track.loop ? 0 : min_of(place.lap, track.end_lap + 1);
    if (place.returning && is_ping_pong) {
        if (index == 0) ++laps; // the way back ends on the first step, which starts the next lap
        index = (segment_count - index) % segment_count;
    }
    const Segment& segment = compiled.segment(track.first + index);
    return segment.start + laps * track.period + multiply_divide(segment.length, place.offset, place.length);
}

/// Puts a playhead at `position` on an animation, or empties it if `animation` is -1. Its set, flags, queue and facing
/// must already be in place. An animation that had finished stays finished. One that had not is kept short of its end,
/// so that it still reports `finished`.
inline void resume_at(Playhead& head, int animation, Fixed position) noexcept {
    if (animation < 0) {
        head.cursor = {};
        head.flags = static_cast<std::uint16_t>(flag::empty | (head.flags & flag::paused));
        return;
    }
    const CompiledSet& compiled = *head.compiled;
    const Track& track = compiled.track_of(animation, head.facing);
    head.cursor = {0, track.first, 0};
    head.clear_flags(flag::empty);
    if (!track.endless) {
        head.clear_flags(flag::finish_lap | flag::pending_looped);
    } else if (head.finished()) {
        head.set_flags(flag::finish_lap); // the only way in which an endless animation can be finished
    }

    if (head.has(flag::past_end)) {
        head.cursor = compiled.end_of(track);
    } else if (head.has(flag::past_start)) {
        head.cursor.segment = track.endless ? track.loop : track.first;
    } else if (track.endless && (head.loops() || position >= track.length)) {
        head.cursor = compiled.locate(track, wrapped(track, position));
    } else {
        head.cursor = compiled.locate(track, min_of(position, track.length - 1));
    }
}

/// Says why `rebind` would return false.
inline Result<void> can_rebind(const Playhead& head, const CompiledSet& compiled) {
    if (head.empty() || compiled.ids.find(head.id()) >= 0) return {};
    return fail("rebind: expected a set with the current animation, ", head.id(), ", found ", compiled.description());
}

/// Moves a playhead to the animation of the same id in another set, and drops the follow-ups that the set lacks.
/// Returns false, and changes nothing, if it lacks the current animation.
inline bool rebind(Playhead& head, const CompiledSet& compiled, const RetimeOptions& options = {}) noexcept {
    const int animation = head.empty() ? -1 : compiled.ids.find(head.id());
    if (animation < 0 && !head.empty()) return false;
    Playhead moved = head;
    moved.compiled = &compiled;
    moved.clear_flags(flag::queued);
    for (int i = 0; i < head.queue_size(); ++i) {
        const int follow_up = compiled.ids.find(head.compiled->ids[at(head.queue, i)]);
        if (follow_up >= 0) enqueue(moved, follow_up);
    }
    Fixed position = 0;
    if (!head.empty()) {
        const Track& track = compiled.track_of(animation, head.facing);
        position = options.keep_step ? position_on(compiled, track, step_position_of(head)) : head.position();
    }
    resume_at(moved, animation, position);
    head = moved;
    return true;
}

} // namespace flipbook::detail
