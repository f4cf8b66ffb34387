// The plane in which an arm or a leg bends, for `solve_two_bone`. Rotations are found without trigonometry.
#pragma once
#include <cmath>
#include <glm/mat3x3.hpp>
#include <optional>
#include <utility>

#include "quaternions.hpp"

namespace flipbook::detail {

/// A vector in the plane of a limb. As a complex number, it also stands for a rotation in that plane.
struct PlaneVector {
    double along = 0;
    double aside = 0;

    [[nodiscard]] double squared_length() const noexcept { return along * along + aside * aside; }

    /// Returns the rotation from this direction to another. Its length is the product of their lengths.
    [[nodiscard]] PlaneVector turn_to(const PlaneVector& other) const noexcept {
        return {along * other.along + aside * other.aside, along * other.aside - aside * other.along};
    }

    /// Returns this rotation, or no rotation if it has no length.
    [[nodiscard]] PlaneVector or_no_turn() const noexcept {
        return squared_length() > 1e-120 ? *this : PlaneVector{1, 0};
    }
};

/// The plane in which a limb lies, as three unit vectors at right angles.
struct LimbPlane {
    /// The direction from the hip to the end of the limb.
    Float4 line;
    /// The side of that line on which the knee is.
    Float4 side;
    Float4 hinge = cross3(line, side);

    [[nodiscard]] FLIPBOOK_DETAIL_INLINE PlaneVector project(Float4 v) const noexcept {
        return {static_cast<double>(dot4(v, line)), static_cast<double>(dot4(v, side))};
    }

    /// Converts a rotation in this plane to a quaternion, which does not have unit length.
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4 about_hinge(const PlaneVector& turn) const noexcept {
        const double scale = 1 / std::sqrt(turn.squared_length());
        const auto cosine = static_cast<float>(turn.along * scale);
        const auto sine = static_cast<float>(turn.aside * scale);
        // The tangent of half the angle is both sine / (1 + cosine) and (1 - cosine) / sine. Each is precise on one
        // side.
        return cosine >= 0 ? make_quat(hinge * sine, 1 + cosine) : make_quat(hinge * (1 - cosine), sine);
    }

    /// Returns the quaternion that turns this plane into another. It does not have unit length.
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4 rotation_to(const LimbPlane& other) const noexcept {
        // The sums of the cross and dot products give the quaternion times 4w, which vanishes near a half turn.
        const float w = 1 + dot4(line * other.line + side * other.side + hinge * other.hinge, splat(1));
        if (w > 0.25f)
            return make_quat(cross3(line, other.line) + cross3(side, other.side) + cross3(hinge, other.hinge), w);
        return multiply_quats(other.orientation(), conjugate_quat(orientation()));
    }

private:
    [[nodiscard]] Float4 orientation() const noexcept {
        return to_float4(glm::quat_cast(glm::mat3(to_vec3(line), to_vec3(side), to_vec3(hinge))));
    }
};

/// Returns the unit vector at right angles to `line` that points towards `offset`. There is none if `offset` is within
/// about `epsilon` of the line.
[[nodiscard]] FLIPBOOK_DETAIL_INLINE std::optional<Float4> side_of(Float4 line, Float4 offset, float epsilon) noexcept {
    const Float4 aside = cross3(cross3(line, offset), line);
    const Float4 squared = splat_dot4(aside, aside);
    if (squared[0] <= epsilon * epsilon + 1e-10f * dot4(offset, offset) + min_vector_squared) return std::nullopt;
    return aside / square_roots(squared);
}

/// Returns the plane that a limb is in, and the one that it should be in. Every argument is relative to the hip, and
/// `pole` is zero if there is none.
[[nodiscard]] FLIPBOOK_DETAIL_INLINE std::pair<LimbPlane, LimbPlane> limb_planes(Float4 knee, Float4 end, Float4 target,
                                                                                 Float4 pole, float epsilon) noexcept {
    const Float4 line = normalize_or(dot4(end, end) > min_vector_squared ? end : knee, Float4{0, -1, 0, 0});
    const Float4 new_line = normalize_or(target, line);
    std::optional<Float4> side = side_of(line, knee, epsilon);
    std::optional<Float4> new_side = side_of(new_line, pole, epsilon);
    if (!side || !new_side) {
        // A side that is not given is chosen so that the limb swings to its new line without twisting.
        const Float4 swing = rotation_between(line, new_line);
        if (!side) side = side_of(line, rotate_vector(conjugate_quat(swing), pole), epsilon);
        if (!side) side = to_float4(perpendicular_to(to_vec3(line)));
        if (!new_side) new_side = rotate_vector(swing, *side);
    }
    return {LimbPlane{line, *side}, LimbPlane{new_line, *new_side}};
}

} // namespace flipbook::detail
