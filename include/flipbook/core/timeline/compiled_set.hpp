// Every animation of a set laid out in time, as flat tables.
#pragma once
#include <array>
#include <string>
#include <vector>

#include "../base/id_table.hpp"
#include "../base/numbers.hpp"
#include "../base/shared_ptr.hpp"
#include "fixed.hpp"

namespace flipbook::detail {

/// One showing of a step. Order is unrolled into segments, so three steps of ping-pong are the four segments 0 1 2 1,
/// and playback only ever moves to a neighbour.
struct Segment {
    Fixed length = 0;
    /// From the start of the track, on the first lap.
    Fixed start = 0;
    /// Added to this segment's index, it gives the next segment; or segment 0, where what comes next takes more
    /// thought.
    int to_next = 0;
    int step = -1;
    int track = 0;
    /// Where the step's markers start in `CompiledSet::markers`.
    int markers = 0;
};

/// One animation in one variant: `[first, loop)` are the segments of its intro and `[loop, last]` those of a lap.
struct Track {
    int animation = -1;
    int step_count = 0;
    int first = 0;
    int loop = 0;
    int last = 0;
    /// The segment and lap on which it finishes. An endless ping-pong that is told to finish shows its first step once
    /// more, in a *closing segment* after `last`.
    int end = 0;
    int end_lap = 0;
    bool endless = false;
    /// Its first segment shows its last step.
    bool reversed = false;
    /// Some step has a marker.
    bool has_markers = false;
    Fixed intro = 0;
    Fixed period = 0;
    /// Where it finishes: after all its passes or, if it is endless and told to, after one lap and any closing segment.
    Fixed length = 0;
};

/// A place on a track. `lap` stays zero on an endless one, so equal poses are equal values.
struct Cursor {
    Fixed offset = 0;
    int segment = 0;
    int lap = 0;
};

/// An animation has up to this many tracks, of which a playhead picks one by number. Sprites use them for facings.
inline constexpr int variant_count = 8;

/// Segment 0 and track 0 are "nothing". Players derive from this to keep what they show in tables parallel to
/// `segments`.
struct CompiledSet : RefCounted {
    std::vector<Segment> segments;
    std::vector<Track> tracks;
    /// The track of each animation and variant.
    std::vector<std::array<int, variant_count>> variants;
    /// Lists of marker names, each ended by an empty one.
    std::vector<std::string> markers;
    IdTable ids;

    [[nodiscard]] const Segment& segment(int index) const noexcept { return at(segments, index); }
    [[nodiscard]] const Track& track_at(const Cursor& cursor) const noexcept {
        return at(tracks, segment(cursor.segment).track);
    }
    [[nodiscard]] const Track& track_of(int animation, int variant) const noexcept {
        return at(tracks, animation < 0 ? 0 : at(at(variants, animation), variant));
    }

    /// The distance from the start of the track.
    [[nodiscard]] Fixed position_of(const Cursor& cursor) const noexcept {
        return segment(cursor.segment).start + cursor.offset + cursor.lap * track_at(cursor).period;
    }

    /// The inverse of `position_of`, for `0 <= position < track.length`.
    [[nodiscard]] Cursor locate(const Track& track, Fixed position) const noexcept {
        const Fixed lap =
            track.endless || position < track.intro + track.period ? 0 : (position - track.intro) / track.period;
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

    /// Just past the last instant of the track: the only place where `into` reaches its segment's length.
    [[nodiscard]] Cursor end_of(const Track& track) const noexcept {
        return {segment(track.end).length, track.end, track.end_lap};
    }
};

/// The first segment that shows `step`, or the nearest step that there is.
[[nodiscard]] inline int segment_showing(const Track& track, int step) noexcept {
    step = clamped(step, 0, track.step_count - 1);
    return track.first + (track.reversed ? track.step_count - 1 - step : step);
}

/// How many laps `position` lies beyond the first lap of an endless track, rounded down: negative before it.
[[nodiscard]] inline Fixed laps_past(const Track& track, Fixed position) noexcept {
    const Fixed offset = position - track.intro;
    if (offset >= 0 && offset < track.period) return 0;
    return offset / track.period - (offset % track.period < 0 ? 1 : 0);
}

/// Where an endless track is after playing forwards to `position`.
[[nodiscard]] inline Fixed wrapped(const Track& track, Fixed position) noexcept {
    return position < track.intro ? position : position - laps_past(track, position) * track.period;
}

/// `time` from the start of a track, less the whole laps of an endless one. Unlike a `Fixed`, it is exact for any
/// `Time`, such as that since 1970. A negative time wraps only if there is no intro.
[[nodiscard]] inline Time without_laps(const Track& track, Time time) noexcept {
    const Time intro = to_time(track.intro);
    if (!track.endless || (time < intro && track.intro > 0)) return time;
    const Time period = to_time(track.period);
    return intro + ((time - intro) % period + period) % period;
}

} // namespace flipbook::detail
