// Arithmetic that gives the same answer under every compiler flag, without the weight of <cmath> and <algorithm>.
#pragma once
#include <cstdint>
#include <cstring>
#include <type_traits>
#ifndef __GNUC__
#include <cmath>
#endif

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

template <class T>
[[nodiscard]] constexpr T magnitude(T value) noexcept {
    return value < 0 ? -value : value;
}

/// Counts and indices are `int` throughout; these two are the only crossings to and from a container's `size_t`.
template <class Container>
[[nodiscard]] constexpr int count_of(const Container& items) noexcept {
    return static_cast<int>(items.size());
}

template <class Container>
[[nodiscard]] constexpr decltype(auto) at(Container& items, int index) noexcept {
    return items[static_cast<std::size_t>(index)];
}

/// `-ffast-math` makes `std::isfinite` always true, so this reads the exponent through a copy it cannot see past.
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

/// `value * factor` rounded to the nearest integer, halves away from zero, and held within `-limit..limit`.
/// NaN and infinity give zero. `factor` is at most 2^64 in size.
[[nodiscard]] constexpr std::int64_t round_product(double value, double factor, std::int64_t limit) noexcept {
    if (!is_finite(value)) return 0;
    const auto bound = static_cast<double>(limit);
    // Doubling and truncating needs no addition, which one CPU would fuse with the product and another would not.
    const double product = clamped(clamped(value, -1e200, 1e200) * factor, -bound, bound);
    const auto halves = static_cast<std::int64_t>(product * 2);
    return halves - halves / 2;
}

/// `whole * part / total` rounded down, exact even where the product passes 64 bits.
/// All three are below 2^62, and `0 <= part <= total`.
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
