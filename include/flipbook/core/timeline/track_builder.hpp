// Validates an animation's timing and unrolls it into a track of segments.
#pragma once
#include <cstdint>
#include <string>
#include <vector>

#include "../base/array_view.hpp"
#include "../base/result.hpp"
#include "../base/time.hpp"
#include "compiled_set.hpp"
#include "flags.hpp"
#include "playback_types.hpp"

namespace flipbook::detail {

/// The members of an animation that are about time. Sprites and rigs both describe themselves with this.
struct Timing {
    ArrayView<Time> durations{};
    Order order = Order::forward;
    int passes = forever;
    int loop_from = 0;
    ArrayView<Marker> markers{};

    [[nodiscard]] int step_count() const noexcept { return count_of(durations); }
    [[nodiscard]] bool reversed() const noexcept {
        return order == Order::reverse || order == Order::ping_pong_reverse;
    }
    /// True if it goes there and back. An animation of one step cannot, so it simply repeats.
    [[nodiscard]] bool is_ping_pong() const noexcept { return order >= Order::ping_pong && step_count() > 1; }
    [[nodiscard]] int segment_count() const noexcept { return is_ping_pong() ? 2 * step_count() - 2 : step_count(); }

    /// The step that a segment shows, given the segment's place in the track.
    [[nodiscard]] int step_in(int segment) const noexcept {
        const int along = segment < step_count() ? segment : 2 * step_count() - 2 - segment;
        return reversed() ? step_count() - 1 - along : along;
    }
};

/// The limit on the ids in a set, because a playhead's queue holds their indices in 16 bits.
inline constexpr int max_animations = 65'535;

/// Adds tracks to a `CompiledSet`, or to a type that derives from it. It is a template only so that a file which builds
/// no set does not compile it.
template <class Compiled>
class TrackBuilder {
public:
    explicit TrackBuilder(Compiled& compiled) : compiled_(compiled) {
        compiled_.segments.resize(1);
        compiled_.tracks.resize(1);
        compiled_.markers.resize(1);
    }

    /// Returns the index of the animation with this id, and adds it first if it is new. The caller fills in its
    /// `tracks_by_facing`.
    Result<int> add_animation(const Key& id) {
        const int index = compiled_.ids.add(id);
        if (index >= max_animations) return fail("expected at most ", max_animations, " ids in a set, found more");
        compiled_.tracks_by_facing.resize(static_cast<std::size_t>(compiled_.ids.size()));
        return index;
    }

    /// Adds a track and returns its index. After an error the set must be thrown away.
    Result<int> add_track(int animation, const Timing& timing) {
        if (Result<void> valid = validate(timing); !valid) return valid.error();
        Track track{.animation = animation, .step_count = timing.step_count(), .first = count_of(compiled_.segments)};
        track.loop = track.first + timing.loop_from;
        track.last = track.first + timing.segment_count() - 1;
        track.endless = timing.passes == forever;
        track.reversed = timing.reversed();
        track.has_markers = !timing.markers.empty();
        if (!add_segments(track, timing) || !place_end(track, timing))
            return fail("expected a length of at most 565 days, all passes included, found more");

        // A loop leads back to its start. Counting a lap and finishing are left to the general path.
        at(compiled_.segments, track.last).to_next = track.endless ? track.loop - track.last : no_segment - track.last;
        if (!track.endless || track.end != track.last)
            at(compiled_.segments, track.end).to_next = no_segment - track.end;
        for (int segment = track.first; segment < count_of(compiled_.segments); ++segment)
            describe_edge(segment, animation);
        compiled_.tracks.push_back(track);
        return count_of(compiled_.tracks) - 1;
    }

    /// Fills in `first_when_turned` for an animation whose `tracks_by_facing` is complete.
    void link_facings(int animation) {
        for (const int from : at(compiled_.tracks_by_facing, animation)) {
            Track& track = at(compiled_.tracks, from);
            for (int facing = 0; facing < facing_count; ++facing)
                if (const Track& to = compiled_.track_of(animation, facing); have_same_durations(track, to))
                    at(track.first_when_turned, facing) = to.first;
        }
    }

private:
    static Result<void> validate(const Timing& timing) {
        const int steps = timing.step_count();
        if (steps == 0) return fail("expected at least one step, found none");
        for (int step = 0; step < steps; ++step)
            if (const Time duration = at(timing.durations, step); duration <= Time{})
                return fail("step ", step, ": expected a positive duration, found ",
                            duration == Time{} ? "zero" : "a negative one");
        if (timing.order > Order::ping_pong_reverse)
            return fail("expected one of the four orders, found ", static_cast<int>(timing.order));
        if (timing.passes < 0) return fail("expected passes to be positive or `forever`, found ", timing.passes);
        if (timing.loop_from < 0 || timing.loop_from >= steps)
            return fail("expected loop_from to be a step from 0 to ", steps - 1, ", found ", timing.loop_from);
        if (timing.loop_from > 0 && timing.order != Order::forward)
            return fail("expected forward order with loop_from, found another");
        for (const Marker& marker : timing.markers) {
            if (marker.name.empty()) return fail("marker on step ", marker.step, ": expected a name, found none");
            if (marker.step < 0 || marker.step >= steps)
                return fail("marker \"", marker.name, "\": expected a step from 0 to ", steps - 1, ", found ",
                            marker.step);
        }
        return {};
    }

    /// Adds the marker names, and returns where each step's list starts. The markers of a step keep their order.
    std::vector<int> add_markers(const Timing& timing) {
        std::vector<int> counts(timing.durations.size());
        for (const Marker& marker : timing.markers) ++at(counts, marker.step);
        std::vector<int> ends(counts.size());
        int size = count_of(compiled_.markers);
        for (int step = 0; step < timing.step_count(); ++step) {
            if (at(counts, step) == 0) continue;
            at(ends, step) = size + at(counts, step);
            size = at(ends, step) + 1;
        }
        compiled_.markers.resize(static_cast<std::size_t>(size));
        for (int i = count_of(timing.markers) - 1; i >= 0; --i)
            at(compiled_.markers, --at(ends, at(timing.markers, i).step)) = at(timing.markers, i).name;
        return ends; // each list was filled from its back, so these now point at the starts
    }

    /// Returns false if the track is too long.
    bool add_segments(Track& track, const Timing& timing) {
        const std::vector<int> markers = add_markers(timing);
        const int closing = track.endless && timing.is_ping_pong() ? 1 : 0;
        Fixed start = 0;
        for (int segment = 0; segment < timing.segment_count() + closing; ++segment) {
            const int step = timing.step_in(segment);
            const Fixed length = to_fixed(at(timing.durations, step));
            if (length > max_track_length - start) return false;
            compiled_.segments.push_back({length, start, 1, step, count_of(compiled_.tracks), at(markers, step)});
            start += length;
        }
        track.intro = compiled_.segment(track.loop).start;
        track.period = compiled_.segment(track.last).start + compiled_.segment(track.last).length - track.intro;
        return true;
    }

    /// Works out in advance what the fast path must know to leave a segment by its `to_next`.
    void describe_edge(int index, int animation) {
        Segment& segment = at(compiled_.segments, index);
        const int next = index + segment.to_next;
        const bool loops = segment.to_next <= 0 && next != no_segment;
        EventKinds kinds = bit_of(EventKind::step);
        if (loops) kinds |= bit_of(EventKind::looped);
        if (compiled_.segment(next).markers != 0) kinds |= bit_of(EventKind::marker);
        segment.reach = segment.length + compiled_.segment(next).length;
        segment.animation = animation;
        segment.next_or_same[0] = next;
        segment.next_or_same[1] = index;
        segment.kinds_on_leaving = kinds;
        segment.stopping_flags = static_cast<std::uint16_t>(loops ? UINT16_MAX : ~flag::queued);
    }

    [[nodiscard]] bool have_same_durations(const Track& a, const Track& b) const noexcept {
        bool same = a.step_count == b.step_count;
        for (int step = 0; same && a.first != b.first && step < a.step_count; ++step)
            same = compiled_.segment(a.first + step).length == compiled_.segment(b.first + step).length;
        return same;
    }

    /// Works out where the track finishes. Returns false if that is too far.
    bool place_end(Track& track, const Timing& timing) const {
        if (track.endless) {
            track.end = count_of(compiled_.segments) - 1;
        } else if (timing.is_ping_pong()) {
            // A lap is two passes. An odd pass ends on the far step, and an even one on the first step of the next lap.
            track.end = track.first + (timing.passes % 2 == 1 ? timing.step_count() - 1 : 0);
            track.end_lap = timing.passes / 2;
        } else {
            track.end = track.last;
            track.end_lap = timing.passes - 1;
        }
        const Fixed first_lap_end = compiled_.segment(track.end).start + compiled_.segment(track.end).length;
        if (track.end_lap > (max_track_length - first_lap_end) / track.period) return false;
        track.length = first_lap_end + track.end_lap * track.period;
        return true;
    }

    Compiled& compiled_;
};

} // namespace flipbook::detail
