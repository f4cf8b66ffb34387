// What the tests of effects share.
#pragma once
#include <flipbook/effects.hpp>
#include <flipbook/flipbook.hpp>

#include <cstdint>
#include <cstring>
#include <doctest/doctest.h>
#include <glm/geometric.hpp>
#include <vector>

#include "support/odd_floats.hpp"

namespace fb = flipbook;
using fb::ms;

inline bool close_to(glm::vec2 a, glm::vec2 b, float tolerance = 0.001f) {
    return glm::distance(a, b) <= tolerance;
}

inline std::vector<fb::Time> in_ms(const std::vector<int>& counts) {
    std::vector<fb::Time> times;
    times.reserve(counts.size());
    for (const int count : counts) times.push_back(ms(count));
    return times;
}
