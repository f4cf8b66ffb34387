// The fast path of playback. advance.hpp has the general one.
#pragma once
#include <cstdint>

#include "../base/config.hpp"
#include "../base/time.hpp"
#include "playhead.hpp"

namespace flipbook::detail {

/// An update that stays in its segment or moves on to the next one, as nearly all do. Animators, rigs and state
/// machines all use this one, and a crowd has its own form of it. The property tests in
/// tests/core/timeline/advance_test.cpp and tests/crowd/playheads_test.cpp hold both to the general path's answers.
struct ShortMove {
    /// The place where it ends.
    Fixed offset = 0;
    int segment = no_segment;
    /// What it reports, which is nothing if it stays in its segment.
    EventKinds kinds = 0;

    /// Whether `dt` is forwards, and small enough to be multiplied by any speed.
    [[nodiscard]] FLIPBOOK_DETAIL_ACCESSOR static bool allows(Time dt) noexcept { return dt.count() >> 31 == 0; }

    /// Works out the move that `dt` makes. Returns false if it is not a short one, or would report an `unwanted` kind.
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE bool plan(const Playhead& head, Time dt, EventKinds unwanted = 0) noexcept {
        if (!head.compiled || !allows(dt)) [[unlikely]]
            return false;
        const Segment& from = head.segment();
        if ((head.flags & from.stopping_flags) != 0) [[unlikely]]
            return false;
        return plan_to(from, head.cursor.offset + dt.count() * head.speed, unwanted);
    }

    /// The same for a playhead with no flags, given the distance from the start of its segment to the end of the move.
    ///
    /// The CPU cannot predict whether the segment ends, so the place is found with no branch. Only `kinds` has one,
    /// which the compiler drops if nobody reads the events, and otherwise merges with the reader's own.
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE bool plan_to(const Segment& from, Fixed target, EventKinds unwanted) noexcept {
        // As unsigned numbers, going backwards out of the segment looks like going too far, so one test covers both.
        if (static_cast<std::uint64_t>(target) >= static_cast<std::uint64_t>(from.reach)) [[unlikely]]
            return false;
        const Fixed past_end = target - from.length;
        // Naming `step` again tells the compiler that the set is not empty.
        if (FLIPBOOK_DETAIL_SOMETIMES(past_end >= 0)) kinds = from.kinds_on_leaving | bit_of(EventKind::step);
        const Fixed stays = past_end >> 63; // all ones or zero; clang would turn a comparison into a branch
        if ((from.kinds_on_leaving & unwanted & ~stays) != 0) [[unlikely]]
            return false;
        offset = past_end + (from.length & stays);
        segment = from.next_or_same[static_cast<std::uint64_t>(past_end) >> 63];
        return true;
    }

    FLIPBOOK_DETAIL_ACCESSOR void apply_to(Playhead& head) const noexcept {
        head.cursor.offset = offset;
        head.cursor.segment = segment;
    }
};

} // namespace flipbook::detail
