// The transform of a joint relative to its parent, and its conversions to and from matrices.
#pragma once
#include <cmath>
#include <cstddef>
#include <glm/gtc/quaternion.hpp>
#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <type_traits>

#include "../core/base/numbers.hpp"
#include "four_vectors.hpp"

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

// A translation or a scale is moved quickest as four floats, together with its neighbour on the side of the rotation.

/// Returns the address of four floats, of which the first three are the translation.
template <class SomeTransform>
[[nodiscard]] FLIPBOOK_DETAIL_INLINE auto* translation_lanes(SomeTransform& transform) noexcept {
    using Byte = std::conditional_t<std::is_const_v<SomeTransform>, const unsigned char, unsigned char>;
    return reinterpret_cast<Byte*>(&transform);
}

/// Returns the address of four floats, of which the last three are the scale.
template <class SomeTransform>
[[nodiscard]] FLIPBOOK_DETAIL_INLINE auto* scale_lanes(SomeTransform& transform) noexcept {
    return translation_lanes(transform) + offsetof(rig::Transform, scale) - sizeof(float);
}

[[nodiscard]] FLIPBOOK_DETAIL_INLINE FourVectors columns_of(const glm::mat4& matrix) noexcept {
    const auto* bytes = reinterpret_cast<const unsigned char*>(&matrix);
    return {load_float4(bytes), load_float4(bytes + 16), load_float4(bytes + 32), load_float4(bytes + 48)};
}

FLIPBOOK_DETAIL_INLINE void store(const FourVectors& columns, glm::mat4& matrix) noexcept {
    auto* bytes = reinterpret_cast<unsigned char*>(&matrix);
    store_float4(columns.a, bytes);
    store_float4(columns.b, bytes + 16);
    store_float4(columns.c, bytes + 32);
    store_float4(columns.d, bytes + 48);
}

/// Computes `out = parent * local` without building the matrix of `local`. `out` may be the same object as `parent`.
FLIPBOOK_DETAIL_INLINE void compose(const glm::mat4& parent, const rig::Transform& local, glm::mat4& out) noexcept {
    // The nine entries of rotation times scale are computed as three vectors: the diagonal, and the entries one place
    // below and above it.
    const Float4 q = to_float4(local.rotation);
    const Float4 twice = q + q;
    const Float4 squares = q * twice;
    const Float4 pairs = q * shuffled<1, 2, 0, 3>(twice);
    const Float4 w_terms = splat<3>(q) * shuffled<2, 0, 1, 3>(twice);
    const Float4 scale_at_end = load_float4(scale_lanes(local));
    const Float4 scale = shuffled<1, 2, 3, 3>(scale_at_end);
    const Float4 diagonal = (splat(1) - shuffled<1, 2, 0, 3>(squares) - shuffled<2, 0, 1, 3>(squares)) * scale;
    const Float4 below = (pairs + w_terms) * scale;
    const Float4 above = (pairs - w_terms) * shuffled<2, 3, 1, 3>(scale_at_end);
    const Float4 move = load_float4(translation_lanes(local));
    const FourVectors p = columns_of(parent);
    store({p.a * splat<0>(diagonal) + p.b * splat<0>(below) + p.c * splat<2>(above),
           p.a * splat<0>(above) + p.b * splat<1>(diagonal) + p.c * splat<1>(below),
           p.a * splat<2>(below) + p.b * splat<1>(above) + p.c * splat<2>(diagonal),
           p.a * splat<0>(move) + p.b * splat<1>(move) + (p.c * splat<2>(move) + p.d)},
          out);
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

/// Limits a caller's weight to the range from 0 to 1. NaN and infinity become 0.
[[nodiscard]] inline float clamp_weight(float weight) noexcept {
    return is_finite(static_cast<double>(weight)) ? clamped(weight, 0.0f, 1.0f) : 0.0f;
}

} // namespace flipbook::detail
