// Skinning: moves the vertices of a mesh with the joints of a skeleton.
#pragma once
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "skeleton.hpp"

namespace flipbook::rig {

/// Binds a mesh to a skeleton. It lists the joints that move the mesh, and where they were when it was bound.
struct Skin {
    /// The index in the skeleton of each joint that is used, or -1 for the model itself.
    std::vector<int> joints{};
    /// For each of `joints`, the matrix that converts from the mesh's space to that joint's space.
    std::vector<glm::mat4> inverse_bind{};

    /// Makes the skin of a mesh that was modelled around the rest pose. It has every joint, in the skeleton's order.
    [[nodiscard]] static Skin at_rest(const Skeleton& skeleton) {
        Skin skin;
        for (const glm::mat4& matrix : detail::rest_matrices(skeleton)) {
            skin.joints.push_back(detail::count_of(skin.joints));
            skin.inverse_bind.push_back(detail::inverse_or_identity(matrix));
        }
        return skin;
    }

    /// Returns this skin for a pose that has only the first `joint_count` joints. Each later joint stays at rest on its
    /// nearest ancestor among them. If it has none, it becomes -1 and stays at rest in the model. Meshes need no
    /// change.
    [[nodiscard]] Skin reduced(const Skeleton& skeleton, int joint_count) const {
        Skin skin = *this;
        for (std::size_t index = 0; index < joints.size(); ++index)
            for (int& joint = skin.joints[index]; joint >= joint_count && joint >= 0; joint = skeleton[joint].parent)
                skin.inverse_bind[index] = detail::matrix_of(skeleton[joint].rest) * skin.inverse_bind[index];
        return skin;
    }

    /// Writes the skinning matrix of each of `joints`, for `skin_vertices` or a vertex shader. `model` is from
    /// `Skeleton::local_to_model`.
    void matrices(std::span<const glm::mat4> model, std::span<glm::mat4> out) const noexcept {
        FLIPBOOK_ASSERT(inverse_bind.size() == joints.size(), "Skin: each joint needs an inverse bind matrix");
        FLIPBOOK_ASSERT(out.size() >= joints.size(), "Skin: there are fewer matrices than joints");
        for (std::size_t index = 0; index < joints.size(); ++index) {
            FLIPBOOK_ASSERT(joints[index] < detail::count_of(model), "Skin: no such joint");
            out[index] =
                joints[index] < 0 ? inverse_bind[index] : detail::at(model, joints[index]) * inverse_bind[index];
        }
    }
};

/// The joints that move one vertex, and their weights. It can be uploaded to the GPU as it is.
struct Influence {
    /// Four indices into `Skin::joints`. Each must be valid, even where its weight is 0.
    std::array<std::uint16_t, 4> joints{};
    /// The weight of each joint. The four must add up to 1.
    std::array<float, 4> weights{1.0f, 0.0f, 0.0f, 0.0f};

    friend bool operator==(const Influence&, const Influence&) = default;
};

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
    for (std::size_t vertex = 0; vertex < positions.size(); ++vertex) {
        const Influence& influence = influences[vertex];
        detail::Float4 x{};
        detail::Float4 y{};
        detail::Float4 z{};
        detail::Float4 origin{};
        for (std::size_t i = 0; i < 4; ++i) {
            FLIPBOOK_ASSERT(influence.joints[i] < matrices.size(), "skin_vertices: an influence has no matrix");
            const glm::mat4& matrix = matrices[influence.joints[i]];
            x = x + detail::to_float4(matrix[0]) * influence.weights[i];
            y = y + detail::to_float4(matrix[1]) * influence.weights[i];
            z = z + detail::to_float4(matrix[2]) * influence.weights[i];
            origin = origin + detail::to_float4(matrix[3]) * influence.weights[i];
        }
        const glm::vec3 p = positions[vertex];
        out_positions[vertex] = detail::to_vec3(x * p.x + y * p.y + z * p.z + origin);
        if (normals.empty()) continue;
        // The cofactors are the inverse transpose times the determinant, and need no division.
        const glm::mat3 axes(detail::to_vec3(x), detail::to_vec3(y), detail::to_vec3(z));
        const glm::mat3 cofactors(glm::cross(axes[1], axes[2]), glm::cross(axes[2], axes[0]),
                                  glm::cross(axes[0], axes[1]));
        const float handedness = std::copysign(1.0f, glm::dot(axes[0], cofactors[0]));
        out_normals[vertex] = detail::normalize_or(cofactors * normals[vertex] * handedness, normals[vertex]);
    }
}

} // namespace flipbook::rig
