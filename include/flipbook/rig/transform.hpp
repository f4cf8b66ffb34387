// Where a joint is relative to its parent, and the matrices that come of it.
#pragma once
#include <cmath>
#include <glm/gtc/quaternion.hpp>
#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include "../core/base/numbers.hpp"
#include "float4.hpp"

namespace flipbook::detail {

// glm's settings change the order in which a quaternion stores and takes its members, so they are always named.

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

/// No number in a rig is larger than this, so that squaring one never overflows.
inline constexpr float max_rig_magnitude = 1e12f;

[[nodiscard]] inline bool is_bounded(float value) noexcept {
    return is_finite(static_cast<double>(value)) && magnitude(value) <= max_rig_magnitude;
}

[[nodiscard]] inline bool is_bounded(Float4 v) noexcept {
    return is_bounded(v[0]) && is_bounded(v[1]) && is_bounded(v[2]) && is_bounded(v[3]);
}

} // namespace flipbook::detail

namespace flipbook::rig {

/// Scale, then rotation, then translation. A *pose* is one of these per joint, each relative to the joint's parent.
struct Transform {
    glm::vec3 translation{0.0f, 0.0f, 0.0f};
    /// Of unit length.
    glm::quat rotation = detail::identity_rotation();
    glm::vec3 scale{1.0f, 1.0f, 1.0f};

    friend bool operator==(const Transform&, const Transform&) = default;
};

} // namespace flipbook::rig

namespace flipbook::detail {

/// `out = parent * local`, without ever forming `local`'s own matrix. `out` may be `parent`.
FLIPBOOK_DETAIL_INLINE void compose(const glm::mat4& parent, const rig::Transform& local, glm::mat4& out) noexcept {
    const Float4 a = to_float4(parent[0]);
    const Float4 b = to_float4(parent[1]);
    const Float4 c = to_float4(parent[2]);
    const Float4 origin = to_float4(parent[3]);
    // The nine entries of the rotation matrix are three diagonals, each of them one vector.
    const Float4 q = to_float4(local.rotation);
    const Float4 twice = q + q;
    const Float4 squares = q * twice;
    const Float4 diagonal = Float4{1, 1, 1, 1} - shuffled<1, 2, 0, 3>(squares) - shuffled<2, 0, 1, 3>(squares);
    const Float4 pairs = q * shuffled<1, 2, 0, 3>(twice);
    const Float4 w_terms = shuffled<3, 3, 3, 3>(q) * shuffled<2, 0, 1, 3>(twice);
    const Float4 below = pairs + w_terms;
    const Float4 above = pairs - w_terms;
    const glm::vec3& translation = local.translation;
    const Float4 x = (a * diagonal[0] + b * below[0] + c * above[2]) * local.scale.x;
    const Float4 y = (a * above[0] + b * diagonal[1] + c * below[1]) * local.scale.y;
    const Float4 z = (a * below[2] + b * above[1] + c * diagonal[2]) * local.scale.z;
    const Float4 w = a * translation.x + b * translation.y + (c * translation.z + origin);
    store_float4(x, &out[0].x);
    store_float4(y, &out[1].x);
    store_float4(z, &out[2].x);
    store_float4(w, &out[3].x);
}

[[nodiscard]] inline glm::mat4 matrix_of(const rig::Transform& local) noexcept {
    glm::mat4 matrix(1.0f);
    compose(matrix, local, matrix);
    return matrix;
}

[[nodiscard]] inline glm::vec3 origin_of(const glm::mat4& matrix) noexcept {
    return glm::vec3(matrix[3]);
}

/// `v` at unit length, or `fallback` if it is too short to have a direction.
[[nodiscard]] inline glm::vec3 normalize_or(const glm::vec3& v, const glm::vec3& fallback) noexcept {
    const float squared = glm::dot(v, v);
    return squared > 1e-30f ? v / std::sqrt(squared) : fallback;
}

/// Some unit vector at right angles to the unit vector `v`.
[[nodiscard]] inline glm::vec3 perpendicular_to(const glm::vec3& v) noexcept {
    return glm::normalize(magnitude(v.x) > 0.5f ? glm::vec3(-v.y, v.x, 0.0f) : glm::vec3(0.0f, -v.z, v.y));
}

/// The inverse, or the identity for a matrix that flattens space and so has none.
[[nodiscard]] inline glm::mat4 inverse_or_identity(const glm::mat4& matrix) noexcept {
    return magnitude(glm::determinant(glm::mat3(matrix))) > 1e-30f ? glm::inverse(matrix) : glm::mat4(1.0f);
}

/// The nearest transform to a matrix: shear is lost, and a mirror image becomes a negative x scale.
[[nodiscard]] inline rig::Transform decompose(const glm::mat4& matrix) noexcept {
    const glm::mat3 axes(matrix);
    const float handedness = glm::determinant(axes) < 0 ? -1.0f : 1.0f;
    const glm::vec3 x =
        normalize_or(axes[0] * handedness, normalize_or(glm::cross(axes[1], axes[2]), {1.0f, 0.0f, 0.0f}));
    const glm::vec3 y =
        normalize_or(axes[1] - x * glm::dot(x, axes[1]), normalize_or(glm::cross(axes[2], x), perpendicular_to(x)));
    return {origin_of(matrix), to_quat(normalize_quat(to_float4(glm::quat_cast(glm::mat3(x, y, glm::cross(x, y)))))),
            glm::vec3(glm::length(axes[0]) * handedness, glm::length(axes[1]), glm::length(axes[2]))};
}

/// `a` at 0 and `b` at 1.
[[nodiscard]] FLIPBOOK_DETAIL_INLINE rig::Transform lerp_transforms(const rig::Transform& a, const rig::Transform& b,
                                                                    float t) noexcept {
    return {a.translation + (b.translation - a.translation) * t,
            to_quat(nlerp_quat(to_float4(a.rotation), to_float4(b.rotation), t)), a.scale + (b.scale - a.scale) * t};
}

/// A weight from the caller, held within 0 to 1. NaN and infinity are 0.
[[nodiscard]] inline float clamp_weight(float weight) noexcept {
    return is_finite(static_cast<double>(weight)) ? clamped(weight, 0.0f, 1.0f) : 0.0f;
}

} // namespace flipbook::detail
