// Lets time pass for the playheads of a crowd.
#pragma once
#include <cstddef>
#include <cstdint>

#include "../core/base/config.hpp"
#include "byte_words.hpp"
#include "countdown.hpp"
#include "crossings.hpp"
#include "event_log.hpp"
#include "handle_table.hpp"
#include "hints.hpp"
#include "playhead_arrays.hpp"
#include "sprite_list.hpp"

namespace flipbook::detail {

/// One update of some of a crowd's playheads. It works on a block of sprites at a time, in three passes that each list
/// the sprites which need the next:
/// 1. `count_down` counts down every timer. Most sprites stay in their segment, and need nothing more.
/// 2. `enter_next_segments` moves each sprite whose timer expired to its `NextSegment`.
/// 3. `settle` logs the markers that were found there, and hands the sprites that go further to crossings.hpp.
///
/// This must agree with `advance` in core/timeline/advance.hpp, and tests/crowd/playheads_test.cpp holds it to that.
class PlayheadUpdate {
public:
    /// The update lasts for `log.dt`, and puts its events in `log`, which must be empty.
    PlayheadUpdate(PlayheadArrays& heads, const HandleTable& handles, EventLog& log) noexcept
        : heads_(heads), handles_(handles), log_(log) {}

    /// Updates the indices `[first, end)`, and touches no others.
    void run(int first, int end) {
        if (log_.dt.count() >= 0 && log_.dt.count() <= INT32_MAX) { // all that `count_down_eight` takes
            run_in_blocks(first, end);
        } else {
            run_one_by_one(first, end);
        }
        // A start without markers has nothing to report, so it stayed on the fast path with its flags still set.
        clear_bits(heads_.flags.data() + first, end - first, flag::pending_any);
        for (EventRecord& record : log_.records()) {
            record.sprite = handles_[record.index];
            handles_.prefetch_index_of(record.sprite); // most readers of the event will ask for it
        }
    }

private:
    /// How many sprites ahead to prefetch. The CPU cannot predict which sprites will change segment, and in a large
    /// crowd it would wait for the memory of each in turn.
    static constexpr int look_ahead = sprites_per_block;

    FLIPBOOK_DETAIL_INLINE void run_in_blocks(int first, int end) {
        const bool has_markers = heads_.compiled->markers.size() > 1; // the first is a placeholder
        SpriteListRoom expired_room;
        SpriteListRoom noted_room;
        SpriteList noted(noted_room);
        int noted_block = first;
        for (int block = first; block < end; block += min_of(end - block, sprites_per_block)) {
            const SpriteList expired = count_down(block, end, expired_room);
            // A block is settled late, so that the memory which its second pass asked for has had time to arrive.
            if (noted.size() > 0) settle(noted_block, noted);
            noted = has_markers ? enter_next_segments<true>(block, expired, noted_room)
                                : enter_next_segments<false>(block, expired, noted_room);
            noted_block = block;
        }
        if (noted.size() > 0) settle(noted_block, noted);
    }

    /// Returns the sprites whose timers are now negative.
    FLIPBOOK_DETAIL_INLINE SpriteList count_down(int block, int end, SpriteListRoom& room) noexcept {
        Fixed* const timers = &at(heads_.timers, block);
        const std::uint32_t* const rates = &at(heads_.rates, block);
        const int* const directed = &at(heads_.directed, block);
        const UvRect* const uvs = &at(heads_.uvs, block);
        const auto dt = static_cast<std::uint32_t>(log_.dt.count());
        const int count = min_of(end - block, sprites_per_block);
        SpriteList expired(room);
        int i = 0;
        ByteWord places = 0;
        if (end - block >= look_ahead + sprites_per_block) {
            for (; i < sprites_per_block; i += 16, places += in_every_byte(16)) {
                prefetch_items<16>(timers + look_ahead + i);
                prefetch_items<16>(rates + look_ahead + i);
                prefetch_items<16>(directed + look_ahead + i);
                prefetch_items<16>(uvs + look_ahead + i);
                const TimerMask low = count_down_eight(timers + i, rates + i, dt);
                const TimerMask high = count_down_eight(timers + i + 8, rates + i + 8, dt);
                expired.add_eight(places, low);
                expired.add_eight(places + in_every_byte(8), high);
            }
        }
        for (; i + 8 <= count; i += 8, places += in_every_byte(8))
            expired.add_eight(places, count_down_eight(timers + i, rates + i, dt));
        for (; i < count; ++i) expired.add(static_cast<std::size_t>(i), count_down_one(timers, rates, dt, i));
        return expired;
    }

    /// Moves the expired sprites that stop in their next segment. It returns those that find markers there, and also
    /// those that do not stop there, whose timers it leaves negative.
    template <bool SetHasMarkers>
    FLIPBOOK_DETAIL_NOINLINE SpriteList enter_next_segments(int block, SpriteList expired,
                                                            SpriteListRoom& room) noexcept {
        const NextSegment* const next_of = heads_.table->next.data();
        Fixed* const timers = &at(heads_.timers, block);
        int* const directed = &at(heads_.directed, block);
        UvRect* const uvs = &at(heads_.uvs, block);
        SpriteList noted(room);
        for (const std::size_t i : expired) {
            const NextSegment& next = next_of[directed[i]];
            if (const Fixed renewed = timers[i] + next.length; renewed >= 0) [[likely]] {
                timers[i] = renewed;
                directed[i] = next.directed;
                uvs[i] = next.uv;
                if constexpr (SetHasMarkers) noted.add(i, next.marked);
            } else {
                heads_.prefetch_follow_up(block + static_cast<int>(i));
                noted.add(i, 1);
            }
        }
        return noted;
    }

    FLIPBOOK_DETAIL_NOINLINE void settle(int block, SpriteList noted) {
        log_.make_room(noted.size());
        for (const int place : noted) {
            const int index = block + place;
            handles_.prefetch_handle(index);
            if (const Fixed timer = at(heads_.timers, index); timer >= 0) [[likely]] {
                log_markers(heads_, index, log_, segment_of(at(heads_.directed, index)), timer);
            } else {
                go_further(heads_, index, log_);
            }
        }
    }

    /// For a `dt` that is negative or very long. A sprite that rewinds within its segment only counts its timer up.
    void run_one_by_one(int first, int end) {
        const bool rewinds = log_.dt.count() < 0 && log_.dt.count() >= -INT32_MAX;
        const Fixed back = rewinds ? -log_.dt.count() : 0;
        for (int index = first; index < end; ++index) {
            Fixed& timer = at(heads_.timers, index);
            const Fixed distance = back * at(heads_.rates, index);
            if (distance > 0 && timer >= 0 && timer + distance < heads_.segment_at(index).length) {
                timer += distance;
            } else {
                log_.make_room(1);
                advance_as_animator(heads_, index, log_);
            }
        }
    }

    PlayheadArrays& heads_;
    const HandleTable& handles_;
    EventLog& log_;
};

} // namespace flipbook::detail
