// Arithmetic that gives the same answer under every compiler flag. It avoids <cmath> and <algorithm>, which are slow
// to include, and the names `min` and `max`, which are macros in windows.h.
#pragma once
#include <cstdint>
#include <cstring>
#include <type_traits>
#ifndef __GNUC__
#include <bit>
#include <cmath>
#endif

#include "config.hpp"

namespace flipbook::detail {

template <class T>
concept Number = std::is_arithmetic_v<T> && !std::is_same_v<T, bool>;

template <class T>
[[nodiscard]] constexpr T min_of(T a, T b) noexcept {
    return b < a ? b : a;
}

template <class T>
[[nodiscard]] constexpr T max_of(T a, T b) noexcept {
    return a < b ? b : a;
}

template <class T>
[[nodiscard]] constexpr T clamped(T value, T low, T high) noexcept {
    return min_of(max_of(value, low), high);
}

/// The absolute value.
template <class T>
[[nodiscard]] constexpr T magnitude(T value) noexcept {
    return value < 0 ? -value : value;
}

/// The size of a container as an `int`. flipbook counts and indexes with `int`, and converts only here and in `at`.
template <class Container>
[[nodiscard]] FLIPBOOK_DETAIL_ACCESSOR constexpr int count_of(const Container& items) noexcept {
    return static_cast<int>(items.size());
}

/// The element at an `int` index. The index is not checked.
template <class Container>
[[nodiscard]] FLIPBOOK_DETAIL_ACCESSOR constexpr decltype(auto) at(Container& items, int index) noexcept {
    return items[static_cast<std::size_t>(index)];
}

/// Tests for NaN and infinity by their bits. `-ffast-math` makes `std::isfinite` always true, and would do the same to
/// this test if the bits were not read through a `volatile`.
[[nodiscard]] inline bool has_finite_exponent(double value) noexcept {
    std::uint64_t bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
    const volatile std::uint64_t opaque = bits;
    return ((opaque >> 52U) & 0x7FFU) != 0x7FFU;
}

[[nodiscard]] constexpr bool is_finite(double value) noexcept {
    constexpr double largest = 1.7976931348623157e308;
    return std::is_constant_evaluated() ? value >= -largest && value <= largest : has_finite_exponent(value);
}

/// Multiplies, rounds to the nearest integer with halves away from zero, and clamps to `-limit..limit`. NaN and
/// infinity give zero. The size of `factor` must be at most 2^64.
[[nodiscard]] constexpr std::int64_t round_product(double value, double factor, std::int64_t limit) noexcept {
    if (!is_finite(value)) return 0;
    const auto bound = static_cast<double>(limit);
    // Adding 0.5 would be simpler, but some CPUs fuse that with the multiplication and so round differently.
    const double product = clamped(clamped(value, -1e200, 1e200) * factor, -bound, bound);
    const auto halves = static_cast<std::int64_t>(product * 2);
    return (halves + (halves > 0 ? 1 : 0)) >> 1; // g++ would use a slow division for `halves - halves / 2`
}

/// Computes `whole * part / total`, rounded down. It is exact even where the product needs more than 64 bits. All three
/// must be below 2^62, and `0 <= part <= total`.
[[nodiscard]] constexpr std::int64_t multiply_divide(std::int64_t whole, std::int64_t part,
                                                     std::int64_t total) noexcept {
    if (whole == total) return part;
    std::int64_t quotient = 0;
    std::int64_t remainder = 0;
    const auto carry = [&] {
        if (remainder < total) return;
        remainder -= total;
        ++quotient;
    };
    for (int bit = 61; bit >= 0; --bit) { // long multiplication, reduced by `total` as it goes
        quotient *= 2;
        remainder *= 2;
        carry();
        remainder += ((whole >> bit) & 1) * part;
        carry();
    }
    return quotient;
}

#ifdef __GNUC__
/// The index of the lowest bit that is 1. `bits` must not be zero.
[[nodiscard]] inline int lowest_bit(std::uint64_t bits) noexcept {
    return __builtin_ctzll(bits);
}
[[nodiscard]] inline float round_down(float value) noexcept {
    return __builtin_floorf(value);
}
[[nodiscard]] inline float sine(float radians) noexcept {
    return __builtin_sinf(radians);
}
[[nodiscard]] inline float cosine(float radians) noexcept {
    return __builtin_cosf(radians);
}
[[nodiscard]] inline double square_root(double value) noexcept {
    return __builtin_sqrt(value);
}
#else
[[nodiscard]] inline int lowest_bit(std::uint64_t bits) noexcept {
    return std::countr_zero(bits);
}
[[nodiscard]] inline float round_down(float value) noexcept {
    return std::floor(value);
}
[[nodiscard]] inline float sine(float radians) noexcept {
    return std::sin(radians);
}
[[nodiscard]] inline float cosine(float radians) noexcept {
    return std::cos(radians);
}
[[nodiscard]] inline double square_root(double value) noexcept {
    return std::sqrt(value);
}
#endif

} // namespace flipbook::detail
