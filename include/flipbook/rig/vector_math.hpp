// Vector and quaternion arithmetic for rigs, and conversions between glm's types and `Float4`.
#pragma once
#include <cmath>
#include <glm/gtc/quaternion.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include "../core/base/numbers.hpp"
#include "float4.hpp"

namespace flipbook::detail {

/// Converts (x, y, z, w) to a quaternion. It sets the members by name, because glm's settings can change the order of
/// the constructor's arguments.
[[nodiscard]] FLIPBOOK_DETAIL_INLINE glm::quat to_quat(Float4 v) noexcept {
    glm::quat q;
    q.x = v[0];
    q.y = v[1];
    q.z = v[2];
    q.w = v[3];
    return q;
}

[[nodiscard]] FLIPBOOK_DETAIL_INLINE glm::vec3 to_vec3(Float4 v) noexcept {
    return {v[0], v[1], v[2]};
}

[[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4 to_float4(const glm::quat& q) noexcept {
    return Float4{q.x, q.y, q.z, q.w};
}

[[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4 to_float4(const glm::vec3& v) noexcept {
    return Float4{v.x, v.y, v.z, 0};
}

[[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4 to_float4(const glm::vec4& v) noexcept {
    return load_float4(&v.x);
}

[[nodiscard]] inline glm::quat identity_rotation() noexcept {
    return to_quat(Float4{0, 0, 0, 1});
}

/// The largest magnitude that a number in a rig may have. It is small enough that its square fits in a float.
inline constexpr float max_rig_magnitude = 1e12f;

/// Returns true if `value` is finite and within `max_rig_magnitude`.
[[nodiscard]] inline bool is_bounded(float value) noexcept {
    return is_finite(static_cast<double>(value)) && magnitude(value) <= max_rig_magnitude;
}

[[nodiscard]] inline bool is_bounded(Float4 v) noexcept {
    return is_bounded(v[0]) && is_bounded(v[1]) && is_bounded(v[2]) && is_bounded(v[3]);
}

[[nodiscard]] inline bool is_bounded(const glm::vec3& v) noexcept {
    return is_bounded(to_float4(v));
}

/// Scales a quaternion to unit length. One that is too short to have a direction becomes the identity.
[[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4 normalize_quat(Float4 q) noexcept {
    const float squared = dot4(q, q);
    return squared > 1e-20f ? q * (1 / std::sqrt(squared)) : Float4{0, 0, 0, 1};
}

/// Interpolates two rotations along the shorter arc. It is faster than `slerp_quat`, but its rate is not quite even.
[[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4 nlerp_quat(Float4 a, Float4 b, float t) noexcept {
    return normalize_quat(a * (1 - t) + b * std::copysign(t, dot4(a, b)));
}

/// Interpolates two unit quaternions at an even rate. It takes the shorter arc if their dot product is not negative.
[[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4 slerp_quat(Float4 a, Float4 b, float t) noexcept {
    const float cosine = dot4(a, b);
    if (cosine < 0.95f) [[unlikely]] {
        const float angle = std::acos(cosine);
        return normalize_quat(a * std::sin((1 - t) * angle) + b * std::sin(t * angle));
    }
    // Each weight is sin(t * angle) / sin(angle), which is a power series in (cosine - 1). For rotations of up to 36
    // degrees, three terms are as precise as a float.
    const Float4 one{1, 1, 1, 1};
    const Float4 weights{1 - t, t, 0, 0};
    const Float4 square = weights * weights;
    const float x = cosine - 1;
    Float4 sum = one + (square - one * 9.0f) * (1.0f / 21) * x;
    sum = one + (square - one * 4.0f) * (1.0f / 10) * x * sum;
    sum = weights * (one + (square - one) * (1.0f / 3) * x * sum);
    return a * shuffled<0, 0, 0, 0>(sum) + b * shuffled<1, 1, 1, 1>(sum);
}

/// Returns `v` at unit length, or `fallback` if `v` is too short to have a direction.
[[nodiscard]] inline glm::vec3 normalize_or(const glm::vec3& v, const glm::vec3& fallback) noexcept {
    const float squared = glm::dot(v, v);
    return squared > 1e-30f ? v / std::sqrt(squared) : fallback;
}

/// Returns some unit vector at right angles to the unit vector `v`.
[[nodiscard]] inline glm::vec3 perpendicular_to(const glm::vec3& v) noexcept {
    return glm::normalize(magnitude(v.x) > 0.5f ? glm::vec3(-v.y, v.x, 0.0f) : glm::vec3(0.0f, -v.z, v.y));
}

/// Returns the smallest rotation that turns the direction `from` into `to`. It is the identity if either has no length.
[[nodiscard]] inline glm::quat rotation_between(const glm::vec3& from, const glm::vec3& to) noexcept {
    const glm::vec3 none(0.0f);
    const glm::vec3 a = normalize_or(from, none);
    const glm::vec3 b = normalize_or(to, none);
    if (a == none || b == none) return identity_rotation();
    // Near a half turn the cross product is mostly rounding error, so the axis is made perpendicular to `a` again.
    const glm::vec3 normal = glm::cross(a, b);
    const glm::vec3 axis = normalize_or(normal - a * glm::dot(a, normal), perpendicular_to(a));
    return glm::angleAxis(std::atan2(glm::length(normal), glm::dot(a, b)), axis);
}

} // namespace flipbook::detail
