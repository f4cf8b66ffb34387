// Lets time pass for the playheads of a crowd.
#pragma once
#include <cstdint>

#include "../core/base/config.hpp"
#include "../core/timeline/advance.hpp"
#include "../core/timeline/playhead.hpp"
#include "byte_words.hpp"
#include "countdown.hpp"
#include "event_log.hpp"
#include "handle_table.hpp"
#include "playhead_arrays.hpp"
#include "prefetch.hpp"
#include "sprite_list.hpp"

namespace flipbook::detail {

/// One update of some of a crowd's playheads. It works on a block of sprites at a time, in passes that each list the
/// sprites which need the next:
/// 1. It counts down every timer. Most sprites stay in their segment, and need nothing more.
/// 2. Each sprite whose timer expired enters its `NextSegment`.
/// 3. Markers are logged. A sprite that goes further follows the table on, or finishes. Any other is unpacked into a
///    `Playhead` and moved by the code that moves an animator, which is the *general path*.
///
/// This must agree with `advance` in core/timeline/advance.hpp, which lists the other places that work out when a
/// playhead leaves its segment. tests/crowd/playheads_test.cpp holds this one to it.
class PlayheadUpdate {
public:
    /// The update lasts for `log.dt`, and adds its events to `log`.
    PlayheadUpdate(PlayheadArrays& heads, const HandleTable& handles, EventLog& log) noexcept
        : heads_(heads), handles_(handles), log_(log), dt_(log.dt.count()) {}

    /// Updates the indices `[first, end)`, and touches no others.
    void run(int first, int end) {
        if (dt_ < 0 || dt_ > INT32_MAX) { // `count_down_eight` takes neither
            for (int index = first; index < end; ++index)
                if (!rewind_in_segment(index)) advance_as_animator(index);
        } else {
            for (int block = first; block < end; block += min_of(end - block, sprites_per_block)) run_block(block, end);
        }
        clear_pending_events(first, end);
        for (EventRecord& record : log_.records) record.sprite = handles_[record.index];
    }

private:
    /// To cross more segments than this, the general path's search is quicker than following the table.
    static constexpr int max_short_cuts = 8;

    FLIPBOOK_DETAIL_INLINE void run_block(int block, int end) {
        SpriteListRoom expired_room;
        SpriteListRoom noted_room;
        SpriteList expired(expired_room);
        SpriteList noted(noted_room);
        count_down(block, end, expired);
        enter_next_segments(block, expired, noted);
        for (const int place : noted) {
            const int index = block + place;
            if (const Fixed timer = at(heads_.timers, index); timer >= 0) {
                log_markers(index, segment_of(at(heads_.directed, index)), timer);
            } else {
                go_further(index);
            }
        }
    }

    FLIPBOOK_DETAIL_INLINE void count_down(int block, int end, SpriteList& expired) noexcept {
        Fixed* const timers = &at(heads_.timers, block);
        const std::uint32_t* const rates = &at(heads_.rates, block);
        const auto dt = static_cast<std::uint32_t>(dt_);
        const int count = min_of(end - block, sprites_per_block);
        int i = 0;
        ByteWord firsts = 0;
#ifndef AHEAD
#define AHEAD 256
#endif
        if (end - block >= AHEAD + sprites_per_block) {
            const int* const directed = &at(heads_.directed, block);
            const UvRect* const uvs = &at(heads_.uvs, block);
            for (; i < sprites_per_block; i += 16, firsts += in_every_byte(16)) {
                prefetch_items<16>(timers + i + AHEAD);
                prefetch_items<16>(rates + i + AHEAD);
                prefetch_items<16>(directed + i + AHEAD);
                prefetch_items<16>(uvs + i + AHEAD);
                expired.add_eight(firsts, count_down_eight(timers + i, rates + i, dt));
                expired.add_eight(firsts + in_every_byte(8), count_down_eight(timers + i + 8, rates + i + 8, dt));
            }
        }
        for (; i + 8 <= count; i += 8, firsts += in_every_byte(8))
            expired.add_eight(firsts, count_down_eight(timers + i, rates + i, dt));
        for (; i < count; ++i) expired.add(i, static_cast<int>(count_down_one(timers, rates, dt, i)));
    }

    /// Moves the expired sprites that stop in their next segment. It notes those that find markers there, and also
    /// those that do not stop there, whose timers it leaves negative.
    FLIPBOOK_DETAIL_INLINE void enter_next_segments(int block, const SpriteList& expired, SpriteList& noted) noexcept {
        const NextSegment* const next_of = heads_.table->next.data();
        Fixed* const timers = &at(heads_.timers, block);
        int* const directed = &at(heads_.directed, block);
        UvRect* const uvs = &at(heads_.uvs, block);
        for (const int i : expired) {
            const NextSegment& next = next_of[directed[i]];
            if (const Fixed renewed = timers[i] + next.length; renewed >= 0) [[likely]] {
                timers[i] = renewed;
                directed[i] = next.directed;
                uvs[i] = next.uv;
                noted.add(i, next.marked);
            } else {
                noted.add(i);
            }
        }
    }

    /// Adds a record to the log. Its sprite's handle is seldom in the cache, so that is only asked for here.
    FLIPBOOK_DETAIL_INLINE void log(int index, int segment, int marker, Fixed distance) {
        handles_.prefetch(index);
        EventRecord& record = log_.records.emplace_back();
        record = {{}, segment, marker, distance, at(heads_.rates, index), index};
    }

    /// Logs the markers of a segment that a sprite has entered. `timer` counts to the end of that segment.
    FLIPBOOK_DETAIL_INLINE void log_markers(int index, int segment, Fixed timer) {
        const Segment& entered = heads_.compiled->segment(segment);
        log(index, segment, entered.markers, entered.length - 1 - timer);
    }

    /// Moves a sprite whose timer has expired, but which does not stop in its next segment.
    FLIPBOOK_DETAIL_NOINLINE void go_further(int index) {
        const Fixed before = at(heads_.timers, index) + dt_ * at(heads_.rates, index);
        if (before >= 0 && (finish(index) || cross_segments(index))) return;
        at(heads_.timers, index) = before;
        advance_as_animator(index);
    }

    /// Finishes a finite animation that has run forwards out of its last segment, and starts any follow-up. If anything
    /// else has happened, or the follow-up has more to do than show its first step, it returns false instead.
    bool finish(int index) {
        const Track& track = heads_.track_at(index);
        const bool at_end = at(heads_.directed, index) == directed_segment(track.end, false);
        if (!at_end || track.endless || heads_.lap_of(index) != track.end_lap) return false;

        const Fixed beyond = -1 - at(heads_.timers, index);
        if ((at(heads_.flags, index) & PlayheadArrays::has_follow_up) != 0) {
            const Track& follow_up = heads_.track_for(index, at(heads_.follow_ups, index));
            const Segment& first = heads_.compiled->segment(follow_up.first);
            if (beyond >= first.length || first.markers != 0) return false;
            log(index, track.end, 0, beyond);
            heads_.enter_track(index, follow_up, beyond, 0);
        } else {
            log(index, track.end, 0, beyond);
            at(heads_.stopped_speeds, index) = heads_.speed_of(index);
            at(heads_.timers, index) = heads_.segment_at(index).length;
            at(heads_.rates, index) = 0;
            at(heads_.directed, index) = directed_segment(track.end, true);
            at(heads_.flags, index) = flag::past_end;
        }
        return true;
    }

    /// Follows the table across a few segments. If the sprite does not stop in one of them, or more than one of them
    /// has markers, it returns false instead.
    bool cross_segments(int index) {
        Fixed timer = at(heads_.timers, index);
        int marked = no_segment;
        Fixed marked_timer = 0;
        const NextSegment* next = &at(heads_.table->next, at(heads_.directed, index));
        for (int crossed = 0; crossed < max_short_cuts && next->length != 0; ++crossed) {
            timer += next->length;
            if (next->marked != 0) {
                if (marked != no_segment) return false;
                marked = segment_of(next->directed);
                marked_timer = timer;
            }
            if (timer >= 0) {
                at(heads_.timers, index) = timer;
                at(heads_.directed, index) = next->directed;
                at(heads_.uvs, index) = next->uv;
                if (marked != no_segment) log_markers(index, marked, marked_timer);
                return true;
            }
            next = &at(heads_.table->next, next->directed);
        }
        return false;
    }

    /// Counts a timer up again, for a negative `dt`. If the sprite might leave its segment, it returns false instead.
    bool rewind_in_segment(int index) noexcept {
        Fixed& timer = at(heads_.timers, index);
        const Fixed rate = at(heads_.rates, index);
        if (magnitude(dt_) > INT32_MAX || timer < 0 || rate == 0) return false;
        if (timer - dt_ * rate >= heads_.segment_at(index).length) return false;
        timer -= dt_ * rate;
        return true;
    }

    FLIPBOOK_DETAIL_NOINLINE void advance_as_animator(int index) {
        const Playhead before = heads_.load(index);
        Playhead head = before;
        const bool may_have_events = advance(head, log_.dt);
        heads_.store(index, head);
        if (may_have_events && (before.track().has_markers || before.has(flag::queued) || head.finished())) {
            log_.snapshots.push_back(before);
            log(index, no_segment, 0, 0);
        }
    }

    /// A crowd reports nothing for most starts, so they need not leave the fast path; only their flags must be cleared.
    void clear_pending_events(int first, int end) noexcept {
        std::uint8_t* const flags = heads_.flags.data();
        int i = first;
        for (; end - i >= bytes_per_word; i += bytes_per_word)
            store_word(flags + i, load_word(flags + i) & ~in_every_byte(flag::pending_any));
        for (; i < end; ++i) flags[i] = static_cast<std::uint8_t>(flags[i] & ~flag::pending_any);
    }

    PlayheadArrays& heads_;
    const HandleTable& handles_;
    EventLog& log_;
    std::int64_t dt_;
};

} // namespace flipbook::detail
