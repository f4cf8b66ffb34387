// Skinning on the CPU: moves the vertices of a mesh with the joints of a skeleton.
#pragma once
#include <array>
#include <cstdint>
#include <cstring>
#include <span>

#include "transform.hpp"

namespace flipbook::rig {

/// The joints that move one vertex, and their weights. It can be uploaded to the GPU as it is.
struct Influence {
    /// Four indices into `Skin::joints`. Each must be valid, even where its weight is 0.
    std::array<std::uint16_t, 4> joints{};
    /// The weight of each joint. The four must add up to 1.
    std::array<float, 4> weights{1.0f, 0.0f, 0.0f, 0.0f};

    friend bool operator==(const Influence&, const Influence&) = default;
};

} // namespace flipbook::rig

namespace flipbook::detail {

/// Returns the matrix of one of a vertex's joints, times its weight.
template <int Index>
[[nodiscard]] FLIPBOOK_DETAIL_INLINE FourVectors weighted_matrix(std::span<const glm::mat4> matrices,
                                                                 const rig::Influence& influence) noexcept {
    const FourVectors m = columns_of(matrices[influence.joints[Index]]);
    const Float4 weight = splat<Index>(load_float4(influence.weights.data()));
    return {m.a * weight, m.b * weight, m.c * weight, m.d * weight};
}

/// Skins one position, and returns the blend of matrices that moved it.
FLIPBOOK_DETAIL_INLINE FourVectors skin_position(std::span<const glm::mat4> matrices, const rig::Influence& influence,
                                                 const glm::vec3& position, glm::vec3& out) noexcept {
    for (const std::uint16_t joint : influence.joints)
        FLIPBOOK_ASSERT(joint < matrices.size(), "skin_vertices: an influence has no matrix");
    FourVectors m = weighted_matrix<0>(matrices, influence) + weighted_matrix<1>(matrices, influence);
    // Many vertices follow only one or two joints. They lie in runs, so the processor predicts this branch well.
    std::uint64_t last_two_weights = 0;
    std::memcpy(&last_two_weights, &influence.weights[2], sizeof last_two_weights);
    if (last_two_weights != 0)
        m = m + weighted_matrix<2>(matrices, influence) + weighted_matrix<3>(matrices, influence);
    store((m.a * position.x + m.b * position.y) + (m.c * position.z + m.d), out);
    return m;
}

/// A normal that has been skinned, but still has the wrong length, and points backwards if its matrix mirrors.
struct RawNormal {
    Float4 direction;
    /// The lanes add up to the matrix's determinant.
    Float4 determinant_terms;
};

/// Multiplies a normal by the cofactors of a matrix. They are its inverse transpose times its determinant, and need no
/// division.
[[nodiscard]] FLIPBOOK_DETAIL_INLINE RawNormal skin_normal(const FourVectors& m, const glm::vec3& n) noexcept {
    // This is n.x (b x c) + n.y (c x a) + n.z (a x b), with one cross product fewer.
    const Float4 ab = cross3(m.a, m.b);
    return {cross3(m.b * n.x - m.a * n.y, m.c) + ab * n.z, ab * m.c};
}

/// Writes `count` normals at unit length. One that has no direction is left as it was before skinning.
inline void finish_normals(const RawNormal* raw, const glm::vec3* originals, glm::vec3* out,
                           std::size_t count) noexcept {
    std::size_t index = 0;
    for (; index + 4 <= count; index += 4) {
        const RawNormal* four = raw + index;
        const FourVectors directions{four[0].direction, four[1].direction, four[2].direction, four[3].direction};
        const Float4 squared = dots(directions, directions);
        if (!all_greater(squared, splat(min_vector_squared))) break;
        const Float4 determinants = sums({four[0].determinant_terms, four[1].determinant_terms,
                                          four[2].determinant_terms, four[3].determinant_terms});
        const FourVectors units = scaled(directions, with_signs_of(splat(1), determinants) / square_roots(squared));
        store(units.a, out[index]);
        store(units.b, out[index + 1]);
        store(units.c, out[index + 2]);
        store(units.d, out[index + 3]);
    }
    for (; index < count; ++index) {
        const Float4 sign = with_signs_of(splat(1), splat_dot4(raw[index].determinant_terms, splat(1)));
        store(normalize_or(raw[index].direction * sign, to_float4(originals[index])), out[index]);
    }
}

} // namespace flipbook::detail

namespace flipbook::rig {

/// Does linear blend skinning on the CPU. It writes each of `positions` in model space, and each of `normals` if there
/// are any. `matrices` is from `Skin::matrices`. Normals come out at unit length, and stay at right angles to the
/// surface under uneven scale.
inline void skin_vertices(std::span<const glm::mat4> matrices, std::span<const Influence> influences,
                          std::span<const glm::vec3> positions, std::span<glm::vec3> out_positions,
                          std::span<const glm::vec3> normals = {}, std::span<glm::vec3> out_normals = {}) noexcept {
    FLIPBOOK_ASSERT(influences.size() >= positions.size() && out_positions.size() >= positions.size(),
                    "skin_vertices: each position needs an influence and a place to go");
    FLIPBOOK_ASSERT(normals.empty() || (normals.size() == positions.size() && out_normals.size() >= normals.size()),
                    "skin_vertices: give no normals, or one and a place for it for each position");
    if (normals.empty()) {
        for (std::size_t vertex = 0; vertex < positions.size(); ++vertex)
            detail::skin_position(matrices, influences[vertex], positions[vertex], out_positions[vertex]);
        return;
    }
    // Normals wait in a buffer, so that four at a time can share a square root and a division.
    std::array<detail::RawNormal, 64> raw;
    for (std::size_t first = 0; first < positions.size(); first += raw.size()) {
        const std::size_t count = detail::min_of(raw.size(), positions.size() - first);
        for (std::size_t vertex = first; vertex < first + count; ++vertex) {
            const detail::FourVectors matrix =
                detail::skin_position(matrices, influences[vertex], positions[vertex], out_positions[vertex]);
            raw[vertex - first] = detail::skin_normal(matrix, normals[vertex]);
        }
        detail::finish_normals(raw.data(), &normals[first], &out_normals[first], count);
    }
}

} // namespace flipbook::rig
