// Arcs, which say where a moving thing is on each step. Animators call this spacing.
#pragma once
#include <cstddef>
#include <glm/vec2.hpp>
#include <vector>

#include "ease.hpp"

namespace flipbook {

/// Describes a movement from one point to another, along a straight line or a parabola.
struct Arc {
    /// Where the movement starts.
    glm::vec2 from{0.0f, 0.0f};
    /// Where it ends.
    glm::vec2 to{0.0f, 0.0f};
    /// How far the middle lies off the straight line. If y points down, `{0, -20}` is a hop 20 units high.
    glm::vec2 bulge{0.0f, 0.0f};
    /// How the movement speeds up and slows down.
    Ease ease = Ease::linear;

    /// The position when the fraction `t` of the time has passed. It is exactly `from` up to 0, and `to` from 1 on.
    [[nodiscard]] glm::vec2 at(float t) const noexcept {
        const float part = flipbook::ease(ease, t);
        return detail::between(from, to, part) + bulge * (4 * part * (1 - part));
    }

    /// Lists `count` positions at evenly spaced times. The first is `from`, and the last of two or more is `to`.
    [[nodiscard]] std::vector<glm::vec2> positions(int count) const {
        std::vector<glm::vec2> points;
        points.reserve(static_cast<std::size_t>(detail::max_of(count, 0)));
        for (int index = 0; index < count; ++index) points.push_back(index == 0 ? from : after(index, count - 1));
        return points;
    }

    /// Lists the displacement in each of `steps` steps of equal duration, for `Animation::motion`.
    [[nodiscard]] std::vector<glm::vec2> motion(int steps) const {
        std::vector<glm::vec2> moves;
        moves.reserve(static_cast<std::size_t>(detail::max_of(steps, 0)));
        for (int step = 0; step < steps; ++step) moves.push_back(after(step + 1, steps) - after(step, steps));
        return moves;
    }

    friend bool operator==(const Arc&, const Arc&) = default;

private:
    /// The position after `step` of `steps` equal steps.
    [[nodiscard]] glm::vec2 after(int step, int steps) const noexcept {
        return step == steps ? to : at(static_cast<float>(step) / static_cast<float>(steps));
    }
};

} // namespace flipbook
