// The whole state of playback, as a plain value. advance.hpp moves it through time, and controls.hpp changes it.
#pragma once
#include <array>
#include <cstdint>

#include "../base/access.hpp"
#include "../base/time.hpp"
#include "compiled_set.hpp"
#include "fixed.hpp"
#include "flags.hpp"

namespace flipbook::detail {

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

    [[nodiscard]] FLIPBOOK_DETAIL_ACCESSOR bool has(unsigned any_of) const noexcept { return (flags & any_of) != 0; }
    void set_flags(unsigned bits) noexcept { flags = static_cast<std::uint16_t>(flags | bits); }
    void clear_flags(unsigned bits) noexcept { flags = static_cast<std::uint16_t>(flags & ~bits); }

    [[nodiscard]] bool empty() const noexcept { return has(flag::empty); }
    [[nodiscard]] bool finished() const noexcept { return has(flag::finished); }
    [[nodiscard]] int queue_size() const noexcept {
        return static_cast<int>((flags & flag::queued) / flag::one_queued);
    }
    /// The speed at which it is moving now, which is zero while it is paused or empty.
    [[nodiscard]] Speed rate() const noexcept { return has(flag::paused | flag::empty) ? 0 : speed; }

    [[nodiscard]] FLIPBOOK_DETAIL_ACCESSOR const Segment& segment() const noexcept {
        return compiled->segment(cursor.segment);
    }
    [[nodiscard]] const Track& track() const noexcept { return compiled->track_at(cursor); }
    [[nodiscard]] Fixed position() const noexcept { return compiled->position_of(cursor); }
    /// True if the track is endless and neither `finish_lap` nor a follow-up will end it.
    [[nodiscard]] bool loops() const noexcept { return track().endless && !has(flag::finish_lap | flag::queued); }

    [[nodiscard]] int animation() const noexcept { return empty() ? -1 : segment().animation; }
    [[nodiscard]] int step() const noexcept { return empty() ? -1 : segment().step; }
    [[nodiscard]] Time time() const noexcept { return empty() ? Time{} : to_time(position()); }
    [[nodiscard]] Key id() const noexcept { return empty() ? Key{} : compiled->ids[animation()]; }

    /// The index of an animation in the set, or -1.
    [[nodiscard]] int find(const Key& key) const noexcept { return compiled ? compiled->ids.find(key) : -1; }

    /// True if `play` would change nothing, as on most of the ticks on which a game calls it. It needs no look-up.
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE bool already_plays(const Key& key, const PlayOptions& options) const noexcept {
        return !has(flag::empty | flag::finish_lap) && !options.restart &&
               compiled->ids.has_at(segment().animation, key);
    }
};

/// The first whole unit of time by which `head`, whose speed must not be zero, has covered `distance`.
[[nodiscard]] inline Time time_to_cover(const Playhead& head, Fixed distance) noexcept {
    const Fixed rate = magnitude(head.speed);
    return Time::from_count((distance + rate - 1) / rate);
}

} // namespace flipbook::detail
