// Arithmetic on rotations. Each is a quaternion in a `Float4`, as (x, y, z, w).
#pragma once
#include <cmath>

#include "vector_math.hpp"

namespace flipbook::detail {

/// Returns the x, y and z of `v`, with 0 in the fourth lane.
[[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4 vector_part(Float4 v) noexcept {
    return v * Float4{1, 1, 1, 0};
}

/// Makes a quaternion from `vector`, whose fourth lane must be 0, and `w`.
[[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4 make_quat(Float4 vector, float w) noexcept {
    return vector + Float4{0, 0, 0, 1} * w;
}

/// Returns the opposite rotation.
[[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4 conjugate_quat(Float4 q) noexcept {
    return q * Float4{-1, -1, -1, 1};
}

/// Returns the rotation that does `b` and then `a`.
[[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4 multiply_quats(Float4 a, Float4 b) noexcept {
    return (splat<3>(a) * b + splat<0>(a) * (shuffled<3, 2, 1, 0>(b) * Float4{1, -1, 1, -1})) +
           (splat<1>(a) * (shuffled<2, 3, 0, 1>(b) * Float4{1, 1, -1, -1}) +
            splat<2>(a) * (shuffled<1, 0, 3, 2>(b) * Float4{-1, 1, 1, -1}));
}

/// Rotates a vector, whose fourth lane must be 0, by a unit quaternion.
[[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4 rotate_vector(Float4 q, Float4 v) noexcept {
    const Float4 twice = cross3(q, v + v);
    return v + twice * splat<3>(q) + cross3(q, twice);
}

/// A quaternion has a direction only if its squared length is more than this.
inline constexpr float min_quat_squared = 1e-20f;

/// Scales a quaternion to unit length. One that is too short to have a direction becomes the identity.
[[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4 normalize_quat(Float4 q) noexcept {
    const Float4 squared = splat_dot4(q, q);
    return squared[0] > min_quat_squared ? q * inverse_square_roots(squared) : Float4{0, 0, 0, 1};
}

/// Interpolates two rotations along the shorter arc. It is faster than `slerp_quat`, but its rate is not quite even.
[[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4 nlerp_quat(Float4 a, Float4 b, float t) noexcept {
    return normalize_quat(a * (1 - t) + b * std::copysign(t, dot4(a, b)));
}

/// `slerp_weights` is as precise as a float down to this dot product, which is that of rotations 36 degrees apart.
inline constexpr float min_series_cosine = 0.95f;

/// Returns sin(t * angle) / sin(angle) in each lane. It sums the first terms of its power series in (cosine - 1).
[[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4 slerp_weights(Float4 t, Float4 cosines) noexcept {
    const Float4 first = t * (t * t - splat(1)) * (1.0f / 3);
    const Float4 second = first * (t * t - splat(4)) * (1.0f / 10);
    const Float4 third = second * (t * t - splat(9)) * (1.0f / 21);
    const Float4 x = cosines - splat(1);
    return (t + first * x) + (second + third * x) * (x * x);
}

/// Does `slerp_quat` by trigonometry, for rotations that are too far apart for the series.
[[nodiscard]] FLIPBOOK_DETAIL_NOINLINE inline Float4 wide_slerp_quat(Float4 a, Float4 b, float t) noexcept {
    const float angle = std::acos(dot4(a, b));
    return normalize_quat(a * std::sin((1 - t) * angle) + b * std::sin(t * angle));
}

/// Interpolates two unit quaternions at an even rate. It takes the shorter arc if their dot product is not negative.
[[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4 slerp_quat(Float4 a, Float4 b, float t) noexcept {
    const Float4 cosine = splat_dot4(a, b);
    if (cosine[0] < min_series_cosine) [[unlikely]]
        return wide_slerp_quat(a, b, t);
    const Float4 weights = slerp_weights(Float4{1 - t, t, 0, 0}, cosine);
    return a * splat<0>(weights) + b * splat<1>(weights);
}

/// Returns the smallest rotation that turns the unit vector `a` into the unit vector `b`.
[[nodiscard]] inline Float4 rotation_between(Float4 a, Float4 b) noexcept {
    // Near a half turn the cross product is mostly rounding error, so the axis is made perpendicular to `a` again.
    const Float4 normal = cross3(a, b);
    Float4 axis = normal - a * splat_dot4(a, normal);
    if (dot4(axis, axis) <= min_vector_squared) axis = to_float4(perpendicular_to(to_vec3(a)));
    // The diagonals of the rhombus on `a` and `b` are twice the sine and the cosine of half the angle between them.
    return make_quat(axis * (length4(a - b) / length4(axis)), length4(a + b)) * 0.5f;
}

/// Returns the smallest rotation that turns the direction `from` into `to`. It is the identity if either has no length.
[[nodiscard]] inline glm::quat rotation_between(const glm::vec3& from, const glm::vec3& to) noexcept {
    const Float4 a = normalize_or(to_float4(from), Float4{});
    const Float4 b = normalize_or(to_float4(to), Float4{});
    if (dot4(a, a) == 0 || dot4(b, b) == 0) return identity_rotation();
    return to_quat(rotation_between(a, b));
}

} // namespace flipbook::detail
