// Moves and rotates joints in model space, for the inverse kinematics solvers.
#pragma once
#include <cmath>
#include <span>

#include "skeleton.hpp"

namespace flipbook::detail {

/// Edits a pose and its model-space matrices together, so that they stay in agreement.
class PoseEditor {
public:
    PoseEditor(const rig::Skeleton& skeleton, std::span<rig::Transform> pose, std::span<glm::mat4> model) noexcept
        : skeleton_(skeleton), pose_(pose), model_(model) {
        FLIPBOOK_ASSERT(count_of(pose) <= skeleton.size() && model.size() >= pose.size(),
                        "IK: the pose must fit the skeleton, and have its matrices");
    }

    /// Returns true if `joint` is in the pose and has at least `bones` joints above it.
    [[nodiscard]] bool has_chain(int joint, int bones) const noexcept {
        if (joint >= count_of(pose_)) return false;
        for (; joint >= 0 && bones > 0; --bones) joint = parent(joint);
        return joint >= 0;
    }

    [[nodiscard]] int parent(int joint) const noexcept { return skeleton_[joint].parent; }
    [[nodiscard]] rig::Transform& local(int joint) const noexcept { return at(pose_, joint); }
    [[nodiscard]] glm::vec3 position(int joint) const noexcept { return origin_of(at(model_, joint)); }
    [[nodiscard]] glm::quat orientation(int joint) const noexcept { return decompose(at(model_, joint)).rotation; }

    /// Rotates a joint by a rotation that is given in model space. It updates the joint's own matrix, but not those of
    /// its descendants.
    void rotate(int joint, const glm::quat& in_model) const noexcept {
        // Bring the axis into the parent's space. If the parent is mirrored, the rotation goes the other way there.
        const glm::mat3 to_parent(inverse_or_identity(parent_matrix(joint)));
        const glm::vec3 axis(in_model.x, in_model.y, in_model.z);
        const glm::vec3 local_axis =
            normalize_or(to_parent * axis, axis) * std::copysign(glm::length(axis), glm::determinant(to_parent));
        glm::quat& rotation = local(joint).rotation;
        rotation = to_quat(normalize_quat(
            to_float4(to_quat(Float4{local_axis.x, local_axis.y, local_axis.z, in_model.w}) * rotation)));
        update_matrix(joint);
    }

    /// Moves a joint by an offset that is given in model space. It updates no matrices.
    void translate(int joint, const glm::vec3& in_model) const noexcept {
        local(joint).translation += glm::mat3(inverse_or_identity(parent_matrix(joint))) * in_model;
    }

    /// Keeps only `weight` of the change in a joint's rotation since it was `before`. It updates no matrices.
    void blend_rotation(int joint, const glm::quat& before, float weight) const noexcept {
        if (weight < 1)
            local(joint).rotation = to_quat(nlerp_quat(to_float4(before), to_float4(local(joint).rotation), weight));
    }

    void update_matrix(int joint) const noexcept { compose(parent_matrix(joint), local(joint), at(model_, joint)); }

    void update_matrices_from(int first) const noexcept {
        for (int joint = first; joint < count_of(pose_); ++joint) update_matrix(joint);
    }

private:
    [[nodiscard]] glm::mat4 parent_matrix(int joint) const noexcept {
        return parent(joint) < 0 ? glm::mat4(1.0f) : at(model_, parent(joint));
    }

    const rig::Skeleton& skeleton_;
    std::span<rig::Transform> pose_;
    std::span<glm::mat4> model_;
};

} // namespace flipbook::detail
