// The whole state of playback, as a plain value. Functions in the neighbouring headers move and steer it.
#pragma once
#include <array>
#include <cstdint>

#include "../base/time.hpp"
#include "compiled_set.hpp"
#include "fixed.hpp"

namespace flipbook::detail {

/// Anything that makes an update unusual. The low seven bits are part of the saved format.
namespace flag {
inline constexpr unsigned paused = 1U << 0U;
inline constexpr unsigned finish_lap = 1U << 1U;
inline constexpr unsigned past_end = 1U << 2U;
inline constexpr unsigned past_start = 1U << 3U;
// Events that have happened and that the next update reports.
inline constexpr unsigned pending_looped = 1U << 4U;
inline constexpr unsigned pending_started = 1U << 5U;
inline constexpr unsigned pending_step = 1U << 6U;
/// Nothing is playing, and there may be no compiled set.
inline constexpr unsigned empty = 1U << 7U;
/// The number of follow-ups is kept in two bits of the flags, so that one test rules out every special case.
inline constexpr unsigned one_queued = 1U << 8U;
inline constexpr unsigned queued = 3 * one_queued;

inline constexpr unsigned finished = past_end | past_start;
inline constexpr unsigned pending_any = pending_looped | pending_started | pending_step;
inline constexpr unsigned saved = empty - 1;
} // namespace flag

inline constexpr int queue_capacity = 3;

/// Only a playhead that is not `empty` may be asked for its segment or track. A finished one has an empty queue.
struct Playhead {
    Borrowed<CompiledSet> compiled{};
    Cursor cursor{};
    Speed speed = normal_speed;
    std::uint16_t flags = flag::empty;
    std::array<std::uint16_t, queue_capacity> queue{};
    std::uint8_t variant = 0;

    [[nodiscard]] bool has(unsigned any_of) const noexcept { return (flags & any_of) != 0; }
    void set_flags(unsigned bits) noexcept { flags = static_cast<std::uint16_t>(flags | bits); }
    void clear_flags(unsigned bits) noexcept { flags = static_cast<std::uint16_t>(flags & ~bits); }

    [[nodiscard]] bool empty() const noexcept { return has(flag::empty); }
    [[nodiscard]] bool finished() const noexcept { return has(flag::finished); }
    [[nodiscard]] int queue_size() const noexcept {
        return static_cast<int>((flags & flag::queued) / flag::one_queued);
    }
    /// The speed at which it is really moving.
    [[nodiscard]] Speed rate() const noexcept { return has(flag::paused | flag::empty) ? 0 : speed; }

    [[nodiscard]] const Segment& segment() const noexcept { return compiled->segment(cursor.segment); }
    [[nodiscard]] const Track& track() const noexcept { return compiled->track_at(cursor); }
    [[nodiscard]] Fixed position() const noexcept { return compiled->position_of(cursor); }
    /// Whether the end of a lap leads to another.
    [[nodiscard]] bool loops() const noexcept { return track().endless && !has(flag::finish_lap | flag::queued); }

    [[nodiscard]] int animation() const noexcept { return empty() ? -1 : track().animation; }
    [[nodiscard]] int step() const noexcept { return empty() ? -1 : segment().step; }
    [[nodiscard]] Time time() const noexcept { return empty() ? Time{} : to_time(position()); }
    [[nodiscard]] Key id() const noexcept { return empty() ? Key{} : compiled->ids[animation()]; }

    /// The index of an animation, or -1.
    [[nodiscard]] int find(const Key& key) const noexcept { return compiled ? compiled->ids.find(key) : -1; }
};

/// The door through which the library's other parts reach a player's playhead and a set's compiled set.
struct Access {
    template <class Player>
    [[nodiscard]] static auto& playhead(Player& player) noexcept {
        return player.playhead_;
    }

    template <class Set>
    [[nodiscard]] static const auto* compiled(const Set& set) noexcept {
        return set.compiled_.get();
    }

    /// Calls a private constructor.
    template <class T, class... Arguments>
    [[nodiscard]] static T make(const Arguments&... arguments) noexcept {
        return T(arguments...);
    }
};

} // namespace flipbook::detail
