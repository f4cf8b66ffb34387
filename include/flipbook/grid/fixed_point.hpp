// Whole-number arithmetic for weighing evidence, so that every platform makes the same guess.
#pragma once
#include <cstdint>

#include "../core/base/numbers.hpp"

namespace flipbook::detail::grid_search {

/// The value that stands for 1. Shares and logarithms are counted in thousandths.
inline constexpr int one = 1000;

/// Returns `part / whole` in thousandths, from 0 to `one`. It is 0 if `whole` is 0.
[[nodiscard]] constexpr int share_of(std::int64_t part, std::int64_t whole) noexcept {
    return whole > 0 ? static_cast<int>(clamped<std::int64_t>(part, 0, whole) * one / whole) : 0;
}

/// Returns how many times `base` must be doubled to reach `value`, in thousandths. Between two doublings it follows a
/// straight line, which is within 0.09 of the logarithm. It is 0 if `value` is the smaller. `base` must be positive.
[[nodiscard]] constexpr int doublings(std::int64_t value, std::int64_t base) noexcept {
    int result = 0;
    for (; value >= 2 * base; base *= 2) result += one;
    return result + share_of(value - base, base);
}

} // namespace flipbook::detail::grid_search
