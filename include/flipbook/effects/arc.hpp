// Spacing: where a thing is on each step of its way.
#pragma once
#include <cstddef>
#include <glm/vec2.hpp>
#include <vector>

#include "ease.hpp"

namespace flipbook {

/// A way from one point to another, straight or bent into a parabola.
struct Arc {
    glm::vec2 from{0.0f, 0.0f};
    glm::vec2 to{0.0f, 0.0f};
    /// How far the middle lies off the straight line: `{0, -20}` is a hop 20 high where y points down.
    glm::vec2 bulge{0.0f, 0.0f};
    Ease ease = Ease::linear;

    /// The place when the fraction `t` of the time has passed: exactly `from` up to 0, and exactly `to` from 1 on.
    [[nodiscard]] glm::vec2 at(float t) const noexcept {
        const float part = flipbook::ease(ease, t);
        return detail::between(from, to, part) + bulge * (4 * part * (1 - part));
    }

    /// `count` places at even times, the first on `from` and the last on `to`. A single one is on `from`.
    [[nodiscard]] std::vector<glm::vec2> positions(int count) const {
        std::vector<glm::vec2> places;
        places.reserve(static_cast<std::size_t>(detail::max_of(count, 0)));
        for (int index = 0; index < count; ++index) places.push_back(index == 0 ? from : after(index, count - 1));
        return places;
    }

    /// The displacement in each of `steps` steps of equal duration, for `Animation::motion`.
    [[nodiscard]] std::vector<glm::vec2> motion(int steps) const {
        std::vector<glm::vec2> moves;
        moves.reserve(static_cast<std::size_t>(detail::max_of(steps, 0)));
        for (int step = 0; step < steps; ++step) moves.push_back(after(step + 1, steps) - after(step, steps));
        return moves;
    }

    friend bool operator==(const Arc&, const Arc&) = default;

private:
    [[nodiscard]] glm::vec2 after(int step, int steps) const noexcept {
        return step == steps ? to : at(static_cast<float>(step) / static_cast<float>(steps));
    }
};

} // namespace flipbook
