// What every kind of inverse kinematics does to a pose: turn a joint in model space, and keep the matrices true.
#pragma once
#include <cmath>
#include <span>

#include "skeleton.hpp"

namespace flipbook::detail {

/// The shortest turn from one direction to another; none if either has no length.
[[nodiscard]] inline glm::quat rotation_between(const glm::vec3& from, const glm::vec3& to) noexcept {
    const glm::vec3 none(0.0f);
    const glm::vec3 a = normalize_or(from, none);
    const glm::vec3 b = normalize_or(to, none);
    if (a == none || b == none) return identity_rotation();
    // Near a half turn the cross product is mostly rounding error, and must be put back at right angles.
    const glm::vec3 normal = glm::cross(a, b);
    const glm::vec3 axis = normalize_or(normal - a * glm::dot(a, normal), perpendicular_to(a));
    return glm::angleAxis(std::atan2(glm::length(normal), glm::dot(a, b)), axis);
}

/// A pose and its matrices, changed together.
class PoseEditor {
public:
    PoseEditor(const rig::Skeleton& skeleton, std::span<rig::Transform> pose, std::span<glm::mat4> model) noexcept
        : skeleton_(skeleton), pose_(pose), model_(model) {
        FLIPBOOK_ASSERT(count_of(pose) <= skeleton.size() && model.size() >= pose.size(),
                        "IK: the pose must fit the skeleton, and have its matrices");
    }

    /// Whether `joint` is in the pose and has that many joints above it.
    [[nodiscard]] bool has_chain(int joint, int bones) const noexcept {
        if (joint >= count_of(pose_)) return false;
        for (; joint >= 0 && bones > 0; --bones) joint = parent(joint);
        return joint >= 0;
    }

    [[nodiscard]] int parent(int joint) const noexcept { return skeleton_[joint].parent; }
    [[nodiscard]] rig::Transform& local(int joint) const noexcept { return at(pose_, joint); }
    [[nodiscard]] glm::vec3 place(int joint) const noexcept { return origin_of(at(model_, joint)); }
    [[nodiscard]] glm::quat attitude(int joint) const noexcept { return decompose(at(model_, joint)).rotation; }

    /// Its own matrix follows; those below it wait for `refresh`.
    void turn(int joint, const glm::quat& in_model) const noexcept {
        // An axis keeps its sense only up to a mirror image.
        const glm::mat3 to_parent(inverse_or_identity(above(joint)));
        const glm::vec3 axis(in_model.x, in_model.y, in_model.z);
        const glm::vec3 own =
            normalize_or(to_parent * axis, axis) * std::copysign(glm::length(axis), glm::determinant(to_parent));
        glm::quat& rotation = local(joint).rotation;
        rotation = to_quat(normalize_quat(to_float4(to_quat(Float4{own.x, own.y, own.z, in_model.w}) * rotation)));
        refresh(joint);
    }

    void move(int joint, const glm::vec3& in_model) const noexcept {
        local(joint).translation += glm::mat3(inverse_or_identity(above(joint))) * in_model;
    }

    /// Takes a joint only `weight` of the way from the rotation that it had `before`.
    void soften(int joint, const glm::quat& before, float weight) const noexcept {
        if (weight < 1)
            local(joint).rotation = to_quat(nlerp_quat(to_float4(before), to_float4(local(joint).rotation), weight));
    }

    void refresh(int joint) const noexcept { compose(above(joint), local(joint), at(model_, joint)); }

    void refresh_from(int first) const noexcept {
        for (int joint = first; joint < count_of(pose_); ++joint) refresh(joint);
    }

private:
    [[nodiscard]] glm::mat4 above(int joint) const noexcept {
        return parent(joint) < 0 ? glm::mat4(1.0f) : at(model_, parent(joint));
    }

    const rig::Skeleton& skeleton_;
    std::span<rig::Transform> pose_;
    std::span<glm::mat4> model_;
};

} // namespace flipbook::detail
