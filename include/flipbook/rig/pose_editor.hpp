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
        : skeleton_(*skeleton.storage_), pose_(pose), model_(model) {
        FLIPBOOK_ASSERT(count_of(pose) <= skeleton.size() && model.size() >= pose.size(),
                        "IK: the pose must fit the skeleton, and have its matrices");
    }

    /// Returns true if `joint` is in the pose and has at least `bones` joints above it.
    [[nodiscard]] bool has_chain(int joint, int bones) const noexcept {
        if (joint >= count_of(pose_)) return false;
        for (; joint >= 0 && bones > 0; --bones) joint = parent(joint);
        return joint >= 0;
    }

    [[nodiscard]] int parent(int joint) const noexcept { return at(skeleton_.parents, joint); }
    [[nodiscard]] rig::Transform& local(int joint) const noexcept { return at(pose_, joint); }
    [[nodiscard]] glm::vec3 position(int joint) const noexcept { return origin_of(at(model_, joint)); }
    [[nodiscard]] glm::quat orientation(int joint) const noexcept { return decompose(at(model_, joint)).rotation; }

    /// Returns the same as `position`, with 0 in the fourth lane.
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4 position4(int joint) const noexcept {
        return vector_part(columns_of(at(model_, joint)).d);
    }

    /// Rotates a joint by a quaternion that is given in model space, and need not have unit length. It updates no
    /// matrices.
    FLIPBOOK_DETAIL_INLINE void rotate(int joint, Float4 in_model) const noexcept {
        const Float4 in_parent = parent(joint) < 0 ? in_model : to_space_of(at(model_, parent(joint)), in_model);
        glm::quat& rotation = local(joint).rotation;
        store(normalize_quat(multiply_quats(in_parent, to_float4(rotation))), rotation);
    }

    /// Moves a joint by an offset that is given in model space. It updates no matrices.
    void translate(int joint, const glm::vec3& in_model) const noexcept {
        local(joint).translation +=
            parent(joint) < 0 ? in_model : glm::mat3(inverse_or_identity(at(model_, parent(joint)))) * in_model;
    }

    /// Keeps only `weight` of the change in a joint's rotation since it was `before`. It updates no matrices.
    void blend_rotation(int joint, const glm::quat& before, float weight) const noexcept {
        if (weight < 1)
            local(joint).rotation = to_quat(nlerp_quat(to_float4(before), to_float4(local(joint).rotation), weight));
    }

    FLIPBOOK_DETAIL_INLINE void update_matrix(int joint) const noexcept {
        if (parent(joint) < 0)
            at(model_, joint) = matrix_of(local(joint));
        else
            compose(at(model_, parent(joint)), local(joint), at(model_, joint));
    }

    /// Updates the matrices of a joint and of its descendants.
    void update_subtree(int top) const noexcept {
        const PoseEditor editor = *this; // the compiler knows that writing a matrix cannot change this copy
        for (const int joint : at(skeleton_.subtrees, top))
            if (joint < count_of(editor.pose_)) editor.update_matrix(joint);
    }

private:
    /// Expresses a rotation in the space of a matrix. It keeps its angle, and its axis stays the same line.
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE static Float4 to_space_of(const glm::mat4& space, Float4 rotation) noexcept {
        // The cross products are the rows of the inverse, times the determinant. That factor is negative if the space
        // is mirrored, and a rotation does go the other way there.
        const FourVectors m = columns_of(space);
        const Float4 axis = vector_part(rotation);
        const Float4 moved =
            dots({cross3(m.b, m.c), cross3(m.c, m.a), cross3(m.a, m.b), Float4{}}, {axis, axis, axis, axis});
        const Float4 squared = splat_dot4(moved, moved);
        if (squared[0] < 1e-36f) return rotation;
        return make_quat(moved * (square_roots(splat_dot4(axis, axis)) / square_roots(squared)), rotation[3]);
    }

    const rig::Skeleton::Storage& skeleton_;
    std::span<rig::Transform> pose_;
    std::span<glm::mat4> model_;
};

} // namespace flipbook::detail
