// The whole state of playback, as a plain value. advance.hpp moves it through time, and controls.hpp changes it.
#pragma once
#include <array>
#include <cstdint>

#include "../base/access.hpp"
#include "../base/time.hpp"
#include "compiled_set.hpp"
#include "fixed.hpp"

namespace flipbook::detail {

/// The bits of `Playhead::flags`. Each marks something that the fast paths do not handle, so they run only when all are
/// clear. The low seven bits are part of the saved format.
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

inline constexpr int queue_capacity = 3;

/// Where playback is in a set, how fast it moves and what plays next. Every kind of player has one. An `empty` playhead
/// must not be asked for its segment or track. A finished one has nothing in its queue.
struct Playhead {
    Borrowed<CompiledSet> compiled{};
    Cursor cursor{};
    Speed speed = normal_speed;
    std::uint16_t flags = flag::empty;
    /// The indices of the animations that play next.
    std::array<std::uint16_t, queue_capacity> queue{};
    /// Which of each animation's tracks to play.
    std::uint8_t facing = 0;

    [[nodiscard]] bool has(unsigned any_of) const noexcept { return (flags & any_of) != 0; }
    void set_flags(unsigned bits) noexcept { flags = static_cast<std::uint16_t>(flags | bits); }
    void clear_flags(unsigned bits) noexcept { flags = static_cast<std::uint16_t>(flags & ~bits); }

    [[nodiscard]] bool empty() const noexcept { return has(flag::empty); }
    [[nodiscard]] bool finished() const noexcept { return has(flag::finished); }
    [[nodiscard]] int queue_size() const noexcept {
        return static_cast<int>((flags & flag::queued) / flag::one_queued);
    }
    /// The speed at which it is moving now, which is zero while it is paused or empty.
    [[nodiscard]] Speed rate() const noexcept { return has(flag::paused | flag::empty) ? 0 : speed; }

    [[nodiscard]] const Segment& segment() const noexcept { return compiled->segment(cursor.segment); }
    [[nodiscard]] const Track& track() const noexcept { return compiled->track_at(cursor); }
    [[nodiscard]] Fixed position() const noexcept { return compiled->position_of(cursor); }
    /// True if the track is endless and neither `finish_lap` nor a follow-up will end it.
    [[nodiscard]] bool loops() const noexcept { return track().endless && !has(flag::finish_lap | flag::queued); }

    [[nodiscard]] int animation() const noexcept { return empty() ? -1 : track().animation; }
    [[nodiscard]] int step() const noexcept { return empty() ? -1 : segment().step; }
    [[nodiscard]] Time time() const noexcept { return empty() ? Time{} : to_time(position()); }
    [[nodiscard]] Key id() const noexcept { return empty() ? Key{} : compiled->ids[animation()]; }

    /// The index of an animation in the set, or -1.
    [[nodiscard]] int find(const Key& key) const noexcept { return compiled ? compiled->ids.find(key) : -1; }
};

/// The first whole unit of time by which `head`, whose speed must not be zero, has covered `distance`.
[[nodiscard]] inline Time time_to_cover(const Playhead& head, Fixed distance) noexcept {
    const Fixed rate = magnitude(head.speed);
    return Time::from_count((distance + rate - 1) / rate);
}

} // namespace flipbook::detail
