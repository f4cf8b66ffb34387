// Easing curves, which make a movement start or end slowly.
#pragma once
#include <cstdint>
#include <glm/vec2.hpp>

#include "../core/base/numbers.hpp"

namespace flipbook {

/// Chooses how progress speeds up and slows down over time. As in CSS, the name says which end is slow.
enum class Ease : std::uint8_t {
    linear, ///< constant speed: t
    in,     ///< starts slowly: t^2
    out,    ///< ends slowly: 1 - (1 - t)^2
    in_out, ///< starts and ends slowly: 3t^2 - 2t^3
};

namespace detail {

[[nodiscard]] inline float finite_or(float value, float fallback) noexcept {
    return is_finite(static_cast<double>(value)) ? value : fallback;
}

[[nodiscard]] inline glm::vec2 finite_or(glm::vec2 value, glm::vec2 fallback) noexcept {
    return is_finite(static_cast<double>(value.x)) && is_finite(static_cast<double>(value.y)) ? value : fallback;
}

/// Interpolates linearly. The result is exactly `from` at 0 or if the two are equal, and exactly `to` at 1.
template <class T>
[[nodiscard]] T between(const T& from, const T& to, float part) noexcept {
    return part >= 1 ? to : from + (to - from) * part;
}

} // namespace detail

/// Gives the progress along a curve, from 0 to 1, when the fraction `t` of the time has passed. `t` is clamped to
/// between 0 and 1. NaN and infinity count as zero.
[[nodiscard]] inline float ease(Ease curve, float t) noexcept {
    t = detail::clamped(detail::finite_or(t, 0), 0.0f, 1.0f);
    switch (curve) {
    case Ease::in: return t * t;
    case Ease::out: return t * (2 - t);
    case Ease::in_out: return t * t * (3 - 2 * t);
    case Ease::linear: break;
    }
    return t;
}

} // namespace flipbook
