// Lets time pass for the playheads of a crowd.
#pragma once
#include <cstdint>

#include "../core/timeline/advance.hpp"
#include "../core/timeline/playhead.hpp"
#include "countdown.hpp"
#include "playhead_arrays.hpp"

namespace flipbook::detail {

/// The playheads of a crowd, with the code that advances them.
///
/// Advancing has three paths, from the fastest to the most general:
/// 1. It counts down every timer. Most sprites stay in their segment, and need nothing more.
/// 2. A sprite whose timer expires looks up its `NextSegment`, or a few in a row.
/// 3. Any other sprite is unpacked into a `Playhead` and moved by the code that moves an animator.
///
/// This must agree with `advance` in core/timeline/advance.hpp, which lists the other places that work out when a
/// playhead leaves its segment. tests/crowd/playheads_test.cpp holds this one to it.
class Playheads : public PlayheadArrays {
public:
    using PlayheadArrays::PlayheadArrays;

    /// Lets `dt` pass for the indices `[first, end)`, and touches no others. For each playhead that may have passed a
    /// marker or finished, it calls `report(index, playhead)` with the playhead as it was before.
    template <class Report>
    void advance(int first, int end, Time dt, const Report& report) {
        if (dt.count() < 0 || dt.count() > INT32_MAX) { // `count_down` takes neither
            const bool may_stay = magnitude(dt.count()) <= INT32_MAX;
            for (int index = first; index < end; ++index)
                if (!may_stay || !rewind_in_segment(index, dt)) advance_as_animator(index, dt, report);
            return;
        }
        const NextSegment* const next_of = table_->next.data();
        for (int block = first; block < end; block += timers_per_block) {
            Fixed* const remaining = &at(remaining_, block);
            int* const directed = &at(directed_, block);
            UvRect* const uvs = &at(uvs_, block);
            if (end - block >= look_ahead + timers_per_block) prefetch_sprites(block + look_ahead);
            TimerMask expired = count_down(remaining, &at(rates_, block), static_cast<std::uint32_t>(dt.count()),
                                           min_of(end - block, timers_per_block));
            for (; expired != 0; expired &= expired - 1) {
                const int i = first_timer_in(expired);
                const NextSegment& next = next_of[directed[i]];
                if (const Fixed renewed = remaining[i] + next.length; renewed >= 0) [[likely]] {
                    remaining[i] = renewed;
                    directed[i] = next.directed;
                    uvs[i] = next.uv;
                } else {
                    cross_segments(block + i, dt, report);
                }
            }
        }
    }

private:
    /// To cross more segments than this, the general path's search is quicker than following the table.
    static constexpr int max_short_cuts = 8;

    /// How many sprites ahead to prefetch. The CPU cannot predict which sprites will change segment, and in a large
    /// crowd it would wait for the memory of each in turn.
    static constexpr int look_ahead = 4 * timers_per_block;

    FLIPBOOK_DETAIL_INLINE void prefetch_sprites(int first) const noexcept {
        prefetch_block(&at(remaining_, first));
        prefetch_block(&at(rates_, first));
        prefetch_block(&at(directed_, first));
        prefetch_block(&at(uvs_, first));
    }

    /// Moves a sprite whose timer has expired, but which passes a marker or does not stop in the next segment.
    template <class Report>
    FLIPBOOK_DETAIL_NOINLINE void cross_segments(int index, Time dt, const Report& report) {
        Fixed remaining = at(remaining_, index);
        at(remaining_, index) += dt.count() * at(rates_, index); // as it was before the tick
        // It was negative before the tick only if `general_path_bias` had been subtracted from it.
        const bool always_general = at(remaining_, index) < 0;
        const NextSegment* next = &at(table_->next, at(directed_, index));
        bool passed_marker = false;
        for (int crossed = 0; crossed < max_short_cuts && next->directed != 0 && !always_general; ++crossed) {
            passed_marker = passed_marker || next->length == 0; // the table gives 0 for a segment with a marker
            remaining += length_of(next->directed);
            if (remaining >= 0) {
                if (passed_marker) report(index, load(index));
                at(remaining_, index) = remaining;
                at(directed_, index) = next->directed;
                at(uvs_, index) = next->uv;
                return;
            }
            next = &at(table_->next, next->directed);
        }
        advance_as_animator(index, dt, report);
    }

    /// Counts a timer up again, for a negative `dt`. If the sprite would leave its segment, it returns false instead.
    bool rewind_in_segment(int index, Time dt) noexcept {
        Fixed& remaining = at(remaining_, index);
        const Fixed rate = at(rates_, index);
        if (remaining < 0 || rate == 0 || remaining - dt.count() * rate >= length_of(at(directed_, index)))
            return false;
        remaining -= dt.count() * rate;
        return true;
    }

    template <class Report>
    void advance_as_animator(int index, Time dt, const Report& report) {
        const Playhead before = load(index);
        Playhead head = before;
        const bool may_have_events = detail::advance(head, dt);
        store(index, head);
        if (!may_have_events) return;
        const bool may_mark_or_finish = before.track().has_markers || before.has(flag::queued) || head.finished();
        if (may_mark_or_finish) report(index, before);
    }
};

} // namespace flipbook::detail
