// NaN and infinity, for tests of bad input.
#pragma once
#include <cstdint>
#include <cstring>

/// Made from bits at run time, so that `-ffast-math` cannot assume them away.
inline float float_from_bits(std::uint32_t bits) {
    const volatile std::uint32_t opaque = bits;
    const std::uint32_t copy = opaque;
    float value = 0;
    std::memcpy(&value, &copy, sizeof value);
    return value;
}
inline float not_a_number() {
    return float_from_bits(0x7FC00000U);
}
inline float infinite() {
    return float_from_bits(0x7F800000U);
}
