// The transform of a joint relative to its parent, and its conversions to and from matrices.
#pragma once
#include <cmath>
#include <glm/gtc/quaternion.hpp>
#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include "../core/base/numbers.hpp"
#include "vector_math.hpp"

namespace flipbook::rig {

/// Places a joint relative to its parent. Scale applies first, then rotation, then translation. A *pose* has one
/// transform for each joint.
struct Transform {
    /// The joint's position in its parent's space.
    glm::vec3 translation{0.0f, 0.0f, 0.0f};
    /// The joint's rotation, which must have unit length.
    glm::quat rotation = detail::identity_rotation();
    /// The factor along each of the joint's own axes.
    glm::vec3 scale{1.0f, 1.0f, 1.0f};

    friend bool operator==(const Transform&, const Transform&) = default;
};

} // namespace flipbook::rig

namespace flipbook::detail {

/// Computes `out = parent * local` without building the matrix of `local`. `out` may be the same object as `parent`.
FLIPBOOK_DETAIL_INLINE void compose(const glm::mat4& parent, const rig::Transform& local, glm::mat4& out) noexcept {
    const Float4 a = to_float4(parent[0]);
    const Float4 b = to_float4(parent[1]);
    const Float4 c = to_float4(parent[2]);
    const Float4 origin = to_float4(parent[3]);
    // The nine entries of the rotation matrix are computed as three vectors: its diagonal, and the entries below and
    // above that.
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

/// Returns the inverse of `matrix`, or the identity if it has none.
[[nodiscard]] inline glm::mat4 inverse_or_identity(const glm::mat4& matrix) noexcept {
    return magnitude(glm::determinant(glm::mat3(matrix))) > 1e-30f ? glm::inverse(matrix) : glm::mat4(1.0f);
}

/// Returns the transform that is nearest to a matrix. Shear is lost, and a mirror image becomes a negative x scale.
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

/// Interpolates from `a`, where `t` is 0, to `b`, where it is 1.
[[nodiscard]] FLIPBOOK_DETAIL_INLINE rig::Transform lerp_transforms(const rig::Transform& a, const rig::Transform& b,
                                                                    float t) noexcept {
    return {a.translation + (b.translation - a.translation) * t,
            to_quat(nlerp_quat(to_float4(a.rotation), to_float4(b.rotation), t)), a.scale + (b.scale - a.scale) * t};
}

/// Limits a caller's weight to the range from 0 to 1. NaN and infinity become 0.
[[nodiscard]] inline float clamp_weight(float weight) noexcept {
    return is_finite(static_cast<double>(weight)) ? clamped(weight, 0.0f, 1.0f) : 0.0f;
}

} // namespace flipbook::detail
