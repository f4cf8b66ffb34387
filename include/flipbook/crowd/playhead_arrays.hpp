// Stores many playheads as a structure of arrays, so that a tick reads as little memory as it can.
#pragma once
#include <cstddef>
#include <cstdint>
#include <vector>

#include "../core/animation/compiled_sprites.hpp"
#include "../core/base/config.hpp"
#include "../core/timeline/playhead.hpp"
#include "hints.hpp"
#include "segment_table.hpp"

namespace flipbook::detail {

/// The playheads of a crowd. In place of an offset into its segment, each has a timer that counts down the distance to
/// the segment's end. playheads.hpp moves them through time, and steering.hpp changes them.
struct PlayheadArrays {
    /// This is subtracted from the timer of a sprite that needs the general path on its next tick. The timer then stays
    /// negative whatever segment's length is added to it, so the inner loop needs no flag to find such sprites.
    /// Between ticks, no other timer is negative.
    static constexpr Fixed general_path_bias = 2 * max_track_length;
    /// The bit of `flags` that says that a follow-up is waiting. The others are those of `flag::saved`.
    static constexpr unsigned has_follow_up = flag::saved + 1;

    const CompiledSprites* compiled;
    const SegmentTable* table;
    /// How much further each sprite can go and still be in its segment.
    std::vector<Fixed> timers;
    /// The magnitude of each sprite's speed, or zero if it is paused or has finished.
    std::vector<std::uint32_t> rates;
    /// Each sprite's directed segment.
    std::vector<int> directed;
    std::vector<UvRect> uvs;
    std::vector<std::uint8_t> flags;
    std::vector<Facing> facings;

    // A tick does not read the arrays below, so they are seldom in the cache. Each is used only for the sprites that
    // need it, and holds old values for the others.

    /// For a sprite with `has_follow_up`.
    std::vector<std::uint16_t> follow_ups;
    /// For a sprite whose rate is zero.
    std::vector<Speed> stopped_speeds;
    /// For a sprite on a finite track of several laps.
    std::vector<int> laps;

    /// The set must outlive this object.
    explicit PlayheadArrays(const CompiledSprites& set) : compiled(&set), table(&SegmentTable::of(set)) {}

    [[nodiscard]] int size() const noexcept { return count_of(facings); }
    [[nodiscard]] int capacity() const noexcept { return static_cast<int>(facings.capacity()); }

    /// Whether a playhead can be stored: it plays an animation of this set, and has at most one follow-up.
    [[nodiscard]] bool can_hold(const Playhead& head) const noexcept {
        return !head.empty() && head.compiled == compiled && head.queue_size() <= 1;
    }

    void reserve(int count) {
        for_each_array([&](auto& array) { array.reserve(static_cast<std::size_t>(count)); });
    }

    void clear() noexcept {
        for_each_array([](auto& array) { array.clear(); });
    }

    void push_back(const Playhead& head) {
        for_each_array([](auto& array) { array.emplace_back(); });
        store(size() - 1, head);
    }

    /// Removes a playhead, and moves the last one to its index.
    void remove(int index) noexcept {
        store(index, load(size() - 1));
        for_each_array([](auto& array) { array.pop_back(); });
    }

    [[nodiscard]] const Segment& segment_at(int index) const noexcept {
        return compiled->segment(segment_of(at(directed, index)));
    }

    [[nodiscard]] const Track& track_at(int index) const noexcept {
        return at(compiled->tracks, segment_at(index).track);
    }

    [[nodiscard]] int lap_of(int index) const noexcept { return track_at(index).end_lap == 0 ? 0 : at(laps, index); }

    [[nodiscard]] Speed speed_of(int index) const noexcept {
        const auto rate = static_cast<Speed>(at(rates, index));
        if (rate == 0) return at(stopped_speeds, index);
        return runs_backwards(at(directed, index)) ? -rate : rate;
    }

    /// Puts a sprite that is moving forwards on the first segment of a track, with these flags and this much played.
    FLIPBOOK_DETAIL_INLINE void enter_track(int index, const Track& track, Fixed offset, unsigned new_flags) noexcept {
        at(timers, index) = compiled->segment(track.first).length - 1 - offset;
        at(directed, index) = directed_segment(track.first, false);
        at(uvs, index) = at(compiled->uvs, track.first);
        if (track.end_lap != 0) at(laps, index) = 0;
        at(flags, index) = static_cast<std::uint8_t>(new_flags);
    }

    /// The track that an animation has for a sprite's facing.
    [[nodiscard]] const Track& track_for(int index, int animation) const noexcept {
        return compiled->track_of(animation, static_cast<int>(at(facings, index)));
    }

    /// Asks for the memory that starting a sprite's follow-up will read.
    FLIPBOOK_DETAIL_INLINE void prefetch_follow_up(int index) const noexcept {
        prefetch(&at(flags, index));
        prefetch(&at(facings, index));
        prefetch(&at(follow_ups, index));
    }

    /// Unpacks one playhead from the arrays.
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE Playhead load(int index) const noexcept {
        const int place = at(directed, index);
        const Fixed timer = at(timers, index) + (at(timers, index) < 0 ? general_path_bias : 0);
        const unsigned bits = at(flags, index);
        Playhead head{.compiled = compiled};
        head.cursor.offset = runs_backwards(place) ? timer : segment_at(index).length - 1 - timer;
        head.cursor.segment = segment_of(place);
        head.cursor.lap = lap_of(index);
        head.speed = speed_of(index);
        head.flags = static_cast<std::uint16_t>((bits & flag::saved) | (bits / has_follow_up * flag::one_queued));
        if (head.has(flag::queued)) head.queue[0] = at(follow_ups, index);
        head.facing = static_cast<std::uint8_t>(at(facings, index));
        return head;
    }

    /// Packs a playhead that `can_hold` accepts into the arrays.
    FLIPBOOK_DETAIL_INLINE void store(int index, const Playhead& head) noexcept {
        const bool stopped = head.rate() == 0 || head.has(head.speed < 0 ? flag::past_start : flag::past_end);
        // A stopped sprite is stored as running backwards, because forwards a finished one's timer would be negative.
        const bool backwards = stopped || head.speed < 0;
        const bool ends_its_lap = head.track().endless && !head.loops();
        const bool owes_markers = head.has(flag::pending_step) && head.segment().markers != 0;
        const bool needs_general_path = owes_markers || (!stopped && (head.finished() || ends_its_lap));
        const Fixed timer = backwards ? head.cursor.offset : head.segment().length - 1 - head.cursor.offset;
        at(timers, index) = timer - (needs_general_path ? general_path_bias : 0);
        at(rates, index) = stopped ? 0 : static_cast<std::uint32_t>(magnitude(head.speed));
        at(directed, index) = directed_segment(head.cursor.segment, backwards);
        at(uvs, index) = at(compiled->uvs, head.cursor.segment);
        if (head.has(flag::queued)) at(follow_ups, index) = head.queue[0];
        if (stopped) at(stopped_speeds, index) = head.speed;
        if (head.track().end_lap != 0) at(laps, index) = head.cursor.lap;
        at(facings, index) = static_cast<Facing>(head.facing);
        at(flags, index) =
            static_cast<std::uint8_t>((head.flags & flag::saved) | (head.has(flag::queued) ? has_follow_up : 0));
    }

private:
    template <class Action>
    void for_each_array(const Action& action) {
        action(timers);
        action(rates);
        action(directed);
        action(uvs);
        action(flags);
        action(follow_ups);
        action(stopped_speeds);
        action(laps);
        action(facings);
    }
};

} // namespace flipbook::detail
