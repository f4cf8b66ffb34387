// Binds a mesh to a skeleton, and gives the matrices that skin it.
#pragma once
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
            detail::FourVectors product = detail::columns_of(inverse_bind[index]);
            if (joints[index] >= 0) {
                const detail::FourVectors joint = detail::columns_of(detail::at(model, joints[index]));
                product = {joint * product.a, joint * product.b, joint * product.c, joint * product.d};
            }
            detail::store(product, out[index]);
        }
    }
};

} // namespace flipbook::rig
