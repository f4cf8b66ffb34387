// Where a joint is relative to its parent, and the matrices that come of it.
#pragma once
#include <cmath>
#include <glm/gtc/quaternion.hpp>
#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include "../core/base/numbers.hpp"
#include "lanes.hpp"

namespace flipbook::detail {

// glm's settings change the order in which a quaternion stores and takes its members, so they are always named.

[[nodiscard]] FLIPBOOK_DETAIL_INLINE glm::quat to_quat(Lanes v) noexcept {
    glm::quat q;
    q.x = v[0];
    q.y = v[1];
    q.z = v[2];
    q.w = v[3];
    return q;
}

[[nodiscard]] FLIPBOOK_DETAIL_INLINE glm::vec3 to_vec3(Lanes v) noexcept {
    return {v[0], v[1], v[2]};
}

[[nodiscard]] FLIPBOOK_DETAIL_INLINE Lanes to_lanes(const glm::quat& q) noexcept {
    return Lanes{q.x, q.y, q.z, q.w};
}

[[nodiscard]] FLIPBOOK_DETAIL_INLINE Lanes to_lanes(const glm::vec3& v) noexcept {
    return Lanes{v.x, v.y, v.z, 0};
}

[[nodiscard]] FLIPBOOK_DETAIL_INLINE Lanes to_lanes(const glm::vec4& v) noexcept {
    return load_lanes(&v.x);
}

[[nodiscard]] inline glm::quat no_rotation() noexcept {
    return to_quat(Lanes{0, 0, 0, 1});
}

/// No number in a rig is larger than this, so that squaring one never overflows.
inline constexpr float largest_in_rig = 1e12f;

[[nodiscard]] inline bool is_moderate(float value) noexcept {
    return is_finite(static_cast<double>(value)) && magnitude(value) <= largest_in_rig;
}

[[nodiscard]] inline bool is_moderate(Lanes v) noexcept {
    return is_moderate(v[0]) && is_moderate(v[1]) && is_moderate(v[2]) && is_moderate(v[3]);
}

} // namespace flipbook::detail

namespace flipbook::rig {

/// Scale, then rotation, then translation. A *pose* is one of these per joint, each relative to the joint's parent.
struct Transform {
    glm::vec3 translation{0.0f, 0.0f, 0.0f};
    /// Of unit length.
    glm::quat rotation = detail::no_rotation();
    glm::vec3 scale{1.0f, 1.0f, 1.0f};

    friend bool operator==(const Transform&, const Transform&) = default;
};

} // namespace flipbook::rig

namespace flipbook::detail {

/// `out = parent * local`, without ever forming `local`'s own matrix. `out` may be `parent`.
FLIPBOOK_DETAIL_INLINE void compose(const glm::mat4& parent, const rig::Transform& local, glm::mat4& out) noexcept {
    const Lanes a = to_lanes(parent[0]);
    const Lanes b = to_lanes(parent[1]);
    const Lanes c = to_lanes(parent[2]);
    const Lanes origin = to_lanes(parent[3]);
    // The nine entries of the rotation matrix are three diagonals, each of them one vector.
    const Lanes q = to_lanes(local.rotation);
    const Lanes twice = q + q;
    const Lanes squares = q * twice;
    const Lanes main = Lanes{1, 1, 1, 1} - shuffled<1, 2, 0, 3>(squares) - shuffled<2, 0, 1, 3>(squares);
    const Lanes pairs = q * shuffled<1, 2, 0, 3>(twice);
    const Lanes twists = shuffled<3, 3, 3, 3>(q) * shuffled<2, 0, 1, 3>(twice);
    const Lanes below = pairs + twists;
    const Lanes above = pairs - twists;
    const glm::vec3& move = local.translation;
    const Lanes x = (a * main[0] + b * below[0] + c * above[2]) * local.scale.x;
    const Lanes y = (a * above[0] + b * main[1] + c * below[1]) * local.scale.y;
    const Lanes z = (a * below[2] + b * above[1] + c * main[2]) * local.scale.z;
    const Lanes w = a * move.x + b * move.y + (c * move.z + origin);
    store_lanes(x, &out[0].x);
    store_lanes(y, &out[1].x);
    store_lanes(z, &out[2].x);
    store_lanes(w, &out[3].x);
}

[[nodiscard]] inline glm::mat4 matrix_of(const rig::Transform& local) noexcept {
    glm::mat4 matrix(1.0f);
    compose(matrix, local, matrix);
    return matrix;
}

[[nodiscard]] inline glm::vec3 origin_of(const glm::mat4& matrix) noexcept {
    return glm::vec3(matrix[3]);
}

/// `v` at unit length, or `otherwise` if it is too short to have a direction.
[[nodiscard]] inline glm::vec3 direction_of(const glm::vec3& v, const glm::vec3& otherwise) noexcept {
    const float squared = glm::dot(v, v);
    return squared > 1e-30f ? v / std::sqrt(squared) : otherwise;
}

/// Some unit vector at right angles to the unit vector `v`.
[[nodiscard]] inline glm::vec3 across(const glm::vec3& v) noexcept {
    return glm::normalize(magnitude(v.x) > 0.5f ? glm::vec3(-v.y, v.x, 0.0f) : glm::vec3(0.0f, -v.z, v.y));
}

/// The inverse, or the identity for a matrix that flattens space and so has none.
[[nodiscard]] inline glm::mat4 inverse_of(const glm::mat4& matrix) noexcept {
    return magnitude(glm::determinant(glm::mat3(matrix))) > 1e-30f ? glm::inverse(matrix) : glm::mat4(1.0f);
}

/// The nearest transform to a matrix: shear is lost, and a mirror image becomes a negative x scale.
[[nodiscard]] inline rig::Transform transform_of(const glm::mat4& matrix) noexcept {
    const glm::mat3 axes(matrix);
    const float side = glm::determinant(axes) < 0 ? -1.0f : 1.0f;
    const glm::vec3 x = direction_of(axes[0] * side, direction_of(glm::cross(axes[1], axes[2]), {1.0f, 0.0f, 0.0f}));
    const glm::vec3 y =
        direction_of(axes[1] - x * glm::dot(x, axes[1]), direction_of(glm::cross(axes[2], x), across(x)));
    return {origin_of(matrix), to_quat(unit_lanes(to_lanes(glm::quat_cast(glm::mat3(x, y, glm::cross(x, y)))))),
            glm::vec3(glm::length(axes[0]) * side, glm::length(axes[1]), glm::length(axes[2]))};
}

/// `a` at 0 and `b` at 1.
[[nodiscard]] FLIPBOOK_DETAIL_INLINE rig::Transform mixed(const rig::Transform& a, const rig::Transform& b,
                                                          float t) noexcept {
    return {a.translation + (b.translation - a.translation) * t,
            to_quat(nlerp_lanes(to_lanes(a.rotation), to_lanes(b.rotation), t)), a.scale + (b.scale - a.scale) * t};
}

/// A weight from the caller, held within 0 to 1. NaN and infinity are 0.
[[nodiscard]] inline float as_weight(float weight) noexcept {
    return is_finite(static_cast<double>(weight)) ? clamped(weight, 0.0f, 1.0f) : 0.0f;
}

} // namespace flipbook::detail
