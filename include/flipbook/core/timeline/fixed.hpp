// The fixed-point numbers in which playback counts. Time is multiplied by speed with no rounding, so nothing drifts.
#pragma once
#include <cstdint>

#include "../base/numbers.hpp"
#include "../base/time.hpp"

namespace flipbook::detail {

/// A distance along an animation, in 1/65,536 of a `Time` unit. That is exactly what a `Time` times a `Speed` gives.
using Fixed = std::int64_t;
/// A playback speed in 16.16 fixed point.
using Speed = std::int32_t;

inline constexpr Speed normal_speed = 1 << 16;
inline constexpr Speed max_speed = INT32_MAX;

/// The longest animation, which is 565 days. With the limit below, it keeps every sum inside 64 bits.
inline constexpr Fixed max_track_length = Fixed{1} << 61;
/// The furthest that one update goes.
inline constexpr Fixed max_distance = Fixed{1} << 62;

/// Rounds a factor to 16.16 fixed point. NaN and infinity give zero.
[[nodiscard]] constexpr Speed to_speed(float factor) noexcept {
    return static_cast<Speed>(round_product(static_cast<double>(factor), normal_speed, max_speed));
}

[[nodiscard]] constexpr float to_factor(Speed speed) noexcept {
    return static_cast<float>(static_cast<double>(speed) / normal_speed);
}

/// Limits `dt` so that multiplying it by `speed` cannot overflow.
[[nodiscard]] constexpr Time saturated(Time dt, Speed speed) noexcept {
    if (magnitude(dt.count()) <= INT32_MAX) return dt; // 49 minutes are safe at any speed, and need no division
    const std::int64_t most = max_distance / max_of<std::int64_t>(magnitude(speed), 1);
    return Time::from_count(clamped(dt.count(), -most, most));
}

/// The distance that playback covers in `dt` at `speed`.
[[nodiscard]] constexpr Fixed to_fixed(Time dt, Speed speed = normal_speed) noexcept {
    return saturated(dt, speed).count() * speed;
}

/// The time that a distance takes at normal speed, rounded down.
[[nodiscard]] constexpr Time to_time(Fixed length) noexcept {
    return Time::from_count(length >> 16);
}

} // namespace flipbook::detail
