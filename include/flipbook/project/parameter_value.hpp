// The numbers that parameters and expressions hold, and their arithmetic, which is the same on every platform.
#pragma once
#include <array>
#include <cstdint>
#include <cstring>

#include "../core/base/numbers.hpp"
#include "description.hpp"

namespace flipbook::detail {

/// A `float` that is finite and not subnormal, held as an integer that sorts in the same order. Its magnitude is the
/// bits of the float's magnitude. Comparing two is therefore exact, whatever the compiler's flags and the CPU's mode.
using Value = std::int32_t;

inline constexpr Value value_of_true = 0x3F800000;
inline constexpr Value smallest_normal_value = 0x00800000;
inline constexpr Value largest_value = 0x7F7FFFFF;

/// The values of a character's parameters. This is the context of a project's graphs.
using ParameterValues = std::array<Value, max_parameters>;

[[nodiscard]] inline std::uint32_t bits_of_float(float number) noexcept {
    std::uint32_t bits = 0;
    std::memcpy(&bits, &number, sizeof bits);
    return bits;
}

[[nodiscard]] inline float float_with_bits(std::uint32_t bits) noexcept {
    float number = 0;
    std::memcpy(&number, &bits, sizeof number);
    return number;
}

/// NaN and infinity give zero, as they do everywhere in flipbook. So does a subnormal, which some CPU modes read as
/// zero.
[[nodiscard]] inline Value to_value(float number) noexcept {
    const volatile std::uint32_t opaque = bits_of_float(number); // or -ffast-math would assume that it is finite
    const std::uint32_t bits = opaque;
    const auto size = static_cast<Value>(bits & 0x7FFFFFFFU);
    if (size < smallest_normal_value || size > largest_value) return 0;
    return bits >> 31U != 0 ? -size : size;
}

[[nodiscard]] inline float to_float(Value value) noexcept {
    return float_with_bits(static_cast<std::uint32_t>(magnitude(value)) | (value < 0 ? 0x80000000U : 0U));
}

/// Rounds a finite number to the nearest `Value`. One that is too large gives the largest.
///
/// A sum, difference, product or quotient of two floats that is computed in `double` and rounded here is exactly the
/// IEEE result in `float`. The `volatile` keeps the compiler from fusing, reordering or approximating that operation.
[[nodiscard]] inline Value rounded_value(double number) noexcept {
    const volatile double opaque = number;
    const double exact = opaque;
    constexpr double largest = 3.4028234663852886e38;
    constexpr double smallest = 1.1754943508222875e-38;
    if (magnitude(exact) < smallest) return 0;
    return to_value(static_cast<float>(clamped(exact, -largest, largest)));
}

} // namespace flipbook::detail
