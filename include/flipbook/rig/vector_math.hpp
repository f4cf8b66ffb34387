// Vector arithmetic for rigs, and conversions between glm's types and `Float4`. What runs on every tick is written with
// `Float4`, because g++ leaves glm's operators as calls in a large source file, which can make them 40 times slower.
#pragma once
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <glm/gtc/quaternion.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include "../core/base/numbers.hpp"
#include "float4.hpp"

namespace flipbook::detail {

/// glm's settings can put a quaternion's w first in memory. A `Float4` always has it last.
inline constexpr bool quat_starts_with_x = offsetof(glm::quat, x) == 0;

FLIPBOOK_DETAIL_INLINE void store(Float4 v, glm::quat& q) noexcept {
    store_float4(quat_starts_with_x ? v : shuffled<3, 0, 1, 2>(v), &q);
}

FLIPBOOK_DETAIL_INLINE void store(Float4 v, glm::vec3& out) noexcept {
    out.x = v[0];
    out.y = v[1];
    out.z = v[2];
}

[[nodiscard]] FLIPBOOK_DETAIL_INLINE glm::quat to_quat(Float4 v) noexcept {
    glm::quat q;
    store(v, q);
    return q;
}

[[nodiscard]] FLIPBOOK_DETAIL_INLINE glm::vec3 to_vec3(Float4 v) noexcept {
    return {v[0], v[1], v[2]};
}

[[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4 to_float4(const glm::quat& q) noexcept {
    return quat_starts_with_x ? load_float4(&q) : shuffled<1, 2, 3, 0>(load_float4(&q));
}

[[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4 to_float4(const glm::vec3& v) noexcept {
    return Float4{v.x, v.y, v.z, 0};
}

[[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4 to_float4(const glm::vec4& v) noexcept {
    return load_float4(&v);
}

[[nodiscard]] inline glm::quat identity_rotation() noexcept {
    return to_quat(Float4{0, 0, 0, 1});
}

/// The largest magnitude that a number in a rig may have. It is small enough that its square fits in a float.
inline constexpr float max_rig_magnitude = 1e12f;

/// Returns true if `value` is finite and within `max_rig_magnitude`. Without their signs, floats are in the same order
/// as their bits, and infinity and NaN come last. The `volatile` keeps `-ffast-math` from assuming that away.
[[nodiscard]] FLIPBOOK_DETAIL_INLINE bool is_bounded(float value) noexcept {
    std::uint32_t bits = 0;
    std::uint32_t limit = 0;
    std::memcpy(&bits, &value, sizeof bits);
    std::memcpy(&limit, &max_rig_magnitude, sizeof limit);
    const volatile std::uint32_t opaque = bits;
    return (opaque & 0x7FFFFFFFU) <= limit;
}

[[nodiscard]] inline bool is_bounded(Float4 v) noexcept {
    return is_bounded(v[0]) && is_bounded(v[1]) && is_bounded(v[2]) && is_bounded(v[3]);
}

[[nodiscard]] FLIPBOOK_DETAIL_INLINE bool is_bounded(const glm::vec3& v) noexcept {
    return is_bounded(v.x) && is_bounded(v.y) && is_bounded(v.z);
}

/// A vector has a direction only if its squared length is more than this.
inline constexpr float min_vector_squared = 1e-30f;

/// Returns `v` at unit length, or `fallback` if `v` is too short to have a direction.
[[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4 normalize_or(Float4 v, Float4 fallback) noexcept {
    const Float4 squared = splat_dot4(v, v);
    return squared[0] > min_vector_squared ? v / square_roots(squared) : fallback;
}

[[nodiscard]] inline glm::vec3 normalize_or(const glm::vec3& v, const glm::vec3& fallback) noexcept {
    const float squared = v.x * v.x + v.y * v.y + v.z * v.z;
    return squared > min_vector_squared ? v / std::sqrt(squared) : fallback;
}

[[nodiscard]] FLIPBOOK_DETAIL_INLINE float length4(Float4 v) noexcept {
    return square_roots(splat_dot4(v, v))[0];
}

/// Returns some unit vector at right angles to the unit vector `v`.
[[nodiscard]] inline glm::vec3 perpendicular_to(const glm::vec3& v) noexcept {
    return glm::normalize(magnitude(v.x) > 0.5f ? glm::vec3(-v.y, v.x, 0.0f) : glm::vec3(0.0f, -v.z, v.y));
}

} // namespace flipbook::detail
