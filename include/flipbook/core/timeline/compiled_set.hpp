// The timing of every animation of a set, as flat tables. docs/architecture.md works through an example.
#pragma once
#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "../base/id_table.hpp"
#include "../base/numbers.hpp"
#include "../base/shared_ptr.hpp"
#include "../base/vector.hpp"
#include "fixed.hpp"
#include "playback_types.hpp"

namespace flipbook::detail {

/// One showing of a step. An animation's order is unrolled into segments, so that playback only ever moves to a
/// neighbour: a ping-pong of three steps becomes four segments, which show steps 0 1 2 1.
struct Segment {
    Fixed length = 0;
    /// The distance from the start of the track to the start of this segment, on the first lap.
    Fixed start = 0;
    /// Add this to the segment's index to get the index of the segment that plays next. It is 1, or negative at the end
    /// of a loop. Where the track finishes or must count a lap, it leads to `no_segment`.
    int to_next = 0;
    int step = -1;
    /// The index of the track that the segment belongs to.
    int track = 0;
    /// Where the step's marker names start in `CompiledSet::markers`, or 0 if it has none.
    int markers = 0;
    /// The length of this segment and the next one together, which is as far as a `ShortMove` goes.
    Fixed reach = 0;
    /// The segment on which a `ShortMove` ends if it leaves this one, and if it stays. Indexing needs no branch.
    int next_or_same[2]{};
    /// As `Track::animation`.
    int animation = 0;
    /// A playhead with any of these flags must not take the fast path here. A queue matters only where a lap ends.
    std::uint16_t stopping_flags = UINT16_MAX;
    /// The `EventKinds` that following `to_next` reports.
    unsigned kinds_on_leaving = 0;
};

/// The index of a placeholder segment. Its length is zero, so a fast path that is led to it finds that the time does
/// not fit, and hands over to the general path.
inline constexpr int no_segment = 0;

/// One animation in one facing, as a run of segments. The intro is `[first, loop)` and a lap is `[loop, last]`.
struct Track {
    /// The index of the animation's id in `CompiledSet::ids`.
    int animation = -1;
    int step_count = 0;
    int first = 0;
    int loop = 0;
    int last = 0;
    /// The segment on which the track finishes. An endless ping-pong that is told to finish shows its first step once
    /// more, in a *closing segment* that comes after `last`.
    int end = 0;
    /// The lap, counted from 0, on which the track finishes.
    int end_lap = 0;
    /// True if `passes` is `forever`.
    bool endless = false;
    /// True if the first segment shows the last step.
    bool reversed = false;
    bool has_markers = false;
    /// The length of the intro.
    Fixed intro = 0;
    /// The length of a lap.
    Fixed period = 0;
    /// The distance from the start to the finish. For a finite track that is all its passes. For an endless one, which
    /// finishes only when told to, it is the intro, one lap and any closing segment.
    Fixed length = 0;
    /// For each facing, the `first` of its track if that has the same durations as this one, so that turning only
    /// changes the segment. Otherwise it is `no_segment`.
    std::array<int, facing_count> first_when_turned{};
};

/// A place on a track.
struct Cursor {
    /// The distance from the start of the segment.
    Fixed offset = 0;
    int segment = no_segment;
    /// How many laps of a finite track are done. It stays 0 on an endless one, so that every lap has the same state.
    int lap = 0;
};

/// The read-only tables that all the players of a set share. Index 0 of `segments`, `tracks` and `markers` is a
/// placeholder that stands for "none". Sprites and rigs derive from this, and add tables of what each segment shows.
struct CompiledSet : RefCounted {
    Vector<Segment> segments;
    Vector<Track> tracks;
    /// The index of the track for each animation and facing.
    Vector<std::array<int, facing_count>> tracks_by_facing;
    /// The marker names of each step, one list after another. An empty name ends a list.
    std::vector<std::string> markers;
    IdTable ids;

    /// Names the set in the message that a debug build prints when it is used after it was destroyed.
    [[nodiscard]] std::string description() const { return "the set of " + list_first_ids(ids); }

    [[nodiscard]] FLIPBOOK_DETAIL_ACCESSOR const Segment& segment(int index) const noexcept {
        return at(segments, index);
    }
    [[nodiscard]] const Track& track_at(const Cursor& cursor) const noexcept {
        return at(tracks, segment(cursor.segment).track);
    }
    /// An `animation` of -1 gives the placeholder track.
    [[nodiscard]] const Track& track_of(int animation, int facing) const noexcept {
        return at(tracks, animation < 0 ? 0 : at(at(tracks_by_facing, animation), facing));
    }

    /// The distance from the start of the cursor's track to the cursor.
    [[nodiscard]] Fixed position_of(const Cursor& cursor) const noexcept {
        return segment(cursor.segment).start + cursor.offset + cursor.lap * track_at(cursor).period;
    }

    /// Finds the cursor at a position, by binary search. It needs `0 <= position < track.length`.
    [[nodiscard]] Cursor locate(const Track& track, Fixed position) const noexcept {
        if (position < segment(track.first).length) return {position, track.first, 0}; // as after every start
        const bool on_first_lap = track.endless || position < track.intro + track.period;
        const Fixed lap = on_first_lap ? 0 : (position - track.intro) / track.period;
        position -= lap * track.period;
        int low = track.first;
        for (int high = max_of(track.last, track.end); low < high;) {
            const int middle = high - (high - low) / 2;
            if (segment(middle).start <= position) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return {position - segment(low).start, low, static_cast<int>(lap)};
    }

    /// The cursor of a track that has finished. It is the only one whose offset equals its segment's length.
    [[nodiscard]] Cursor end_of(const Track& track) const noexcept {
        return {segment(track.end).length, track.end, track.end_lap};
    }
};

/// The first segment that shows `step`. A step that is out of range counts as the nearest one.
[[nodiscard]] inline int segment_showing(const Track& track, int step) noexcept {
    step = clamped(step, 0, track.step_count - 1);
    return track.first + (track.reversed ? track.step_count - 1 - step : step);
}

/// The number of the lap of an endless track that `position` falls in: 0 for the first, and negative before it.
[[nodiscard]] inline Fixed lap_at(const Track& track, Fixed position) noexcept {
    const Fixed offset = position - track.intro;
    if (offset >= 0 && offset < track.period) return 0;
    return offset / track.period - (offset % track.period < 0 ? 1 : 0);
}

/// Takes whole laps off a position on an endless track, so that it falls in the intro or the first lap.
[[nodiscard]] inline Fixed wrapped(const Track& track, Fixed position) noexcept {
    return position < track.intro ? position : position - lap_at(track, position) * track.period;
}

/// The same for a `Time`, which may be too large for a `Fixed`, as the time since 1970 is. On a finite track nothing is
/// taken off. A negative time wraps only if there is no intro.
[[nodiscard]] inline Time without_laps(const Track& track, Time time) noexcept {
    const Time intro = to_time(track.intro);
    if (!track.endless || (time < intro && track.intro > 0)) return time;
    const Time period = to_time(track.period);
    if (time >= intro && time < intro + period) return time;
    return intro + ((time - intro) % period + period) % period;
}

} // namespace flipbook::detail
