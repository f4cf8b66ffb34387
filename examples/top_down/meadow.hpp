// The level, and how to move through it.
#pragma once
#include <glm/geometric.hpp>
#include <string_view>

#include "stage/terrain.hpp"

// clang-format off
inline const stage::Map meadow{{
    ".,..*...,..*..,.",
    "...,..b.T..,..mt",
    "T.###..,.~~i*...",
    ".*.:::i~~~~...,.",
    "::::::.~~o~,....",
    "::::::.~~~~..,..",
    ".,.:::.~~~i....*",
    "b.f..,*~o~....r.",
    ".,..r...,.fb...,",
}};
// clang-format on
inline const glm::vec2 dummy_place(78, 72);

/// Returns `at` moved by `step`. It does not move along an axis on which the dummy or a tile in `solid` is in the way.
inline glm::vec2 moved(glm::vec2 at, glm::vec2 step, std::string_view solid) {
    for (const glm::vec2 part : {glm::vec2(step.x, 0), glm::vec2(0, step.y)})
        if (!meadow.has(solid, at + part) && glm::distance(at + part, dummy_place) > 10) at += part;
    return glm::clamp(at, {6, 20}, {250, 142});
}

/// Returns `way` with a length of one, or zero if it is zero.
inline glm::vec2 unit(glm::vec2 way) {
    return way == glm::vec2(0) ? way : glm::normalize(way);
}
