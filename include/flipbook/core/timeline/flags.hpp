// The sets of bits that playback works with: the flags of a playhead, and the kinds of event.
#pragma once

#include "../base/config.hpp"
#include "playback_types.hpp"

namespace flipbook::detail {

/// The bits of `Playhead::flags`. All are clear during plain playback, so the fast paths need only one test. The
/// low seven bits are part of the saved format.
namespace flag {
inline constexpr unsigned paused = 1U << 0U;
/// An endless animation has been told to finish at the end of this lap.
inline constexpr unsigned finish_lap = 1U << 1U;
/// The animation has finished by playing forwards.
inline constexpr unsigned past_end = 1U << 2U;
/// The animation has finished by playing backwards.
inline constexpr unsigned past_start = 1U << 3U;
// A pending event has already happened, as when `play` starts an animation, and the next update will report it.
inline constexpr unsigned pending_looped = 1U << 4U;
inline constexpr unsigned pending_started = 1U << 5U;
inline constexpr unsigned pending_step = 1U << 6U;
/// Nothing is playing, and the playhead may have no set.
inline constexpr unsigned empty = 1U << 7U;
/// These two bits count the queued animations (*follow-ups*), so that testing the flags also tests the queue.
inline constexpr unsigned one_queued = 1U << 8U;
inline constexpr unsigned queued = 3 * one_queued;

inline constexpr unsigned finished = past_end | past_start;
inline constexpr unsigned pending_any = pending_looped | pending_started | pending_step;
inline constexpr unsigned saved = empty - 1;
} // namespace flag

/// A set of kinds of event, with one bit for each. The events of one instant come in the order of these bits.
using EventKinds = unsigned;

[[nodiscard]] FLIPBOOK_DETAIL_ACCESSOR constexpr EventKinds bit_of(EventKind kind) noexcept {
    return 1U << static_cast<unsigned>(kind);
}

} // namespace flipbook::detail
