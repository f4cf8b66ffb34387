// Inverse kinematics that stands a character on uneven ground.
#pragma once
#include <optional>
#include <span>

#include "ik_two_bone.hpp"
#include "pose_editor.hpp"

namespace flipbook::rig {

/// One foot for `place_feet`, and the ground under it, in model space.
struct Foot {
    /// The ankle joint. Its parent and grandparent are the knee and the thigh.
    int ankle = -1;
    /// The height of the ground under the foot. The clip is taken to be made for ground at height 0.
    float ground = 0;
    /// The direction that the ground faces. By default the ground is level.
    glm::vec3 normal{0.0f, 0.0f, 0.0f};
    /// A position that the knee points towards. Give one if the leg can be completely straight.
    std::optional<glm::vec3> pole{};
};

/// Stands a character on uneven ground. It moves `hips` up or down to suit the lowest ground, bends each leg so that
/// the ankle is as far above its own ground as the clip has it above 0, and tilts each foot to the slope. Returns true
/// if every foot reached its position.
///
/// `weight` is how much of this is applied, from 0 to 1. Heights are measured along `up`, which for cut-outs is -y.
/// It treats `pose`, `model` and bad input as `solve_two_bone` does.
inline bool place_feet(const Skeleton& skeleton, std::span<Transform> pose, std::span<glm::mat4> model, int hips,
                       std::span<const Foot> feet, float weight = 1, glm::vec3 up = {0.0f, 1.0f, 0.0f}) noexcept {
    const detail::PoseEditor editor(skeleton, pose, model);
    if (!editor.has_chain(hips, 0) || !detail::is_bounded(up)) return false;
    float lowest = feet.empty() ? 0 : feet.front().ground;
    for (const Foot& foot : feet) {
        const bool finite = detail::is_bounded(foot.ground) && detail::is_bounded(foot.normal) &&
                            detail::is_bounded(foot.pole.value_or(foot.normal));
        if (!finite || !editor.has_chain(foot.ankle, 2)) return false;
        lowest = detail::min_of(lowest, foot.ground);
    }
    up = detail::normalize_or(up, {0.0f, 1.0f, 0.0f});
    weight = detail::clamp_weight(weight);
    if (weight == 0) return true;
    editor.translate(hips, up * (lowest * weight));
    editor.update_subtree(hips);
    bool reached = true;
    for (const Foot& foot : feet) {
        const glm::quat level = editor.orientation(foot.ankle);
        const glm::vec3 target = editor.position(foot.ankle) + up * ((foot.ground - lowest) * weight);
        reached = solve_two_bone(skeleton, pose, model, {foot.ankle, target, foot.pole}) && reached;
        const glm::quat tilt =
            detail::rotation_between(up, glm::mix(up, detail::normalize_or(foot.normal, up), weight));
        editor.rotate(foot.ankle, detail::to_float4(tilt * level * glm::conjugate(editor.orientation(foot.ankle))));
        editor.update_subtree(foot.ankle);
    }
    return reached;
}

} // namespace flipbook::rig
