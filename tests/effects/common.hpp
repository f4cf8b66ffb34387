// What the tests of effects share.
#pragma once
#include <flipbook/effects.hpp>
#include <flipbook/flipbook.hpp>

#include <cstdint>
#include <cstring>
#include <doctest/doctest.h>
#include <glm/geometric.hpp>
#include <vector>

namespace fb = flipbook;
using fb::ms;

/// Made from bits at run time, so that `-ffast-math` cannot fold it away.
inline float not_a_number() {
    const volatile std::uint32_t opaque = 0x7FC00000U;
    const std::uint32_t bits = opaque;
    float value = 0;
    std::memcpy(&value, &bits, sizeof value);
    return value;
}

inline bool close_to(glm::vec2 a, glm::vec2 b, float tolerance = 0.001f) {
    return glm::distance(a, b) <= tolerance;
}

inline std::vector<fb::Time> in_ms(const std::vector<int>& counts) {
    std::vector<fb::Time> times;
    times.reserve(counts.size());
    for (const int count : counts) times.push_back(ms(count));
    return times;
}
