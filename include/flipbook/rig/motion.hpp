// Root motion as a value: a move over the ground and a turn.
#pragma once
#include <cmath>
#include <cstdint>
#include <glm/gtc/quaternion.hpp>
#include <glm/vec3.hpp>

#include "../core/base/numbers.hpp"

namespace flipbook::rig {

/// A move over the ground, relative to where the character stood and faced before the move.
struct Motion {
    /// The change of position. Its y is 0.
    glm::vec3 translation{0.0f, 0.0f, 0.0f};
    /// The change of heading, in radians about the y axis, from +z towards +x.
    float turn = 0;

    /// Combines two moves. The second starts where the first ends, facing the way that the first ends.
    friend Motion operator+(const Motion& first, const Motion& second) noexcept {
        const glm::quat turned = glm::angleAxis(first.turn, glm::vec3(0.0f, 1.0f, 0.0f));
        return {first.translation + turned * second.translation, first.turn + second.turn};
    }
    /// Appends a move to this one.
    Motion& operator+=(const Motion& next) noexcept { return *this = *this + next; }

    friend bool operator==(const Motion&, const Motion&) = default;
};

} // namespace flipbook::rig

namespace flipbook::detail {

/// A `Motion` in double precision, so that a whole day of laps is still exact to a millimetre.
struct GroundTransform {
    double x = 0;
    double z = 0;
    double turn = 0;

    /// Returns this move followed by `next`.
    [[nodiscard]] GroundTransform then(const GroundTransform& next) const noexcept {
        if (turn == 0) return {x + next.x, z + next.z, next.turn};
        const double cosine = std::cos(turn);
        const double sine = std::sin(turn);
        return {x + cosine * next.x + sine * next.z, z - sine * next.x + cosine * next.z, turn + next.turn};
    }

    [[nodiscard]] GroundTransform inverse() const noexcept { return GroundTransform{0, 0, -turn}.then({-x, -z, 0}); }

    /// Returns this move made `times` times, which may be negative. Repeated squaring makes the cost logarithmic.
    [[nodiscard]] GroundTransform repeated(std::int64_t times) const noexcept {
        GroundTransform sum;
        GroundTransform power = times < 0 ? inverse() : *this;
        for (std::int64_t left = magnitude(times); left > 0; left /= 2, power = power.then(power))
            if (left % 2 == 1) sum = sum.then(power);
        return sum;
    }

    [[nodiscard]] GroundTransform lerp(const GroundTransform& other, double t) const noexcept {
        return {x + (other.x - x) * t, z + (other.z - z) * t, turn + (other.turn - turn) * t};
    }

    [[nodiscard]] rig::Motion motion() const noexcept {
        return {glm::vec3(static_cast<float>(x), 0.0f, static_cast<float>(z)), static_cast<float>(turn)};
    }
};

} // namespace flipbook::detail
