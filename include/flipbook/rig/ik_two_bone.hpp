// Inverse kinematics for an arm or a leg, solved exactly.
#pragma once
#include <cmath>
#include <optional>
#include <span>

#include "limb_plane.hpp"
#include "pose_editor.hpp"

namespace flipbook::rig {

/// The goal of `solve_two_bone`. Positions are in model space.
struct TwoBone {
    /// The wrist or ankle. Its parent and grandparent are the joints that rotate.
    int end = -1;
    /// The position that `end` should reach.
    glm::vec3 target{0.0f, 0.0f, 0.0f};
    /// A position that the elbow or knee points towards. By default the limb bends the way that it already does.
    std::optional<glm::vec3> pole{};
    /// How much of the solution is applied, from 0 (nothing changes) to 1.
    float weight = 1;
};

/// Bends an arm or a leg so that its end reaches a target. The solution is exact, and the middle joint stays a hinge.
/// Returns true if the target is within reach. If it is not, the limb gets as near as it can.
///
/// `model` must hold the matrices of `pose`, from `Skeleton::local_to_model`, and both are brought up to date. The
/// joints that rotate must be scaled evenly. If a joint is missing or a position is not finite, nothing changes and the
/// result is false.
inline bool solve_two_bone(const Skeleton& skeleton, std::span<Transform> pose, std::span<glm::mat4> model,
                           const TwoBone& goal) noexcept {
    const detail::PoseEditor editor(skeleton, pose, model);
    const bool finite = detail::is_bounded(goal.target) && detail::is_bounded(goal.pole.value_or(goal.target));
    if (!finite || !editor.has_chain(goal.end, 2)) return false;
    const int knee = editor.parent(goal.end);
    const int hip = editor.parent(knee);
    const detail::Float4 origin = editor.position4(hip);
    const detail::Float4 thigh = editor.position4(knee) - origin;
    const detail::Float4 shin = editor.position4(goal.end) - editor.position4(knee);
    const detail::Float4 target = detail::to_float4(goal.target) - origin;
    const detail::Float4 pole = goal.pole ? detail::to_float4(*goal.pole) - origin : detail::Float4{};
    const float upper = detail::length4(thigh);
    const float lower = detail::length4(shin);
    const float epsilon = 1e-4f * (upper + lower);
    const auto [plane, new_plane] = detail::limb_planes(thigh, thigh + shin, target, pole, epsilon);

    // The law of cosines gives how far along the line the knee is.
    const float wanted = detail::length4(target);
    const float reach = detail::clamped(wanted, detail::magnitude(upper - lower), upper + lower);
    const float along =
        reach > epsilon ? detail::clamped(((upper - lower) * (upper + lower) / reach + reach) / 2, -upper, upper) : 0;
    const detail::PlaneVector new_thigh{static_cast<double>(along),
                                        static_cast<double>(std::sqrt((upper - along) * (upper + along)))};
    const detail::PlaneVector new_shin{static_cast<double>(reach - along), -new_thigh.aside};

    // Turn both bones within their plane, so that the knee stays a hinge, and then turn the whole plane.
    const detail::PlaneVector thigh_turn = plane.project(thigh).turn_to(new_thigh).or_no_turn();
    const detail::PlaneVector knee_turn = thigh_turn.turn_to(plane.project(shin).turn_to(new_shin)).or_no_turn();
    const glm::quat hip_before = editor.local(hip).rotation;
    const glm::quat knee_before = editor.local(knee).rotation;
    editor.rotate(knee, plane.about_hinge(knee_turn));
    editor.rotate(hip, detail::multiply_quats(plane.rotation_to(new_plane), plane.about_hinge(thigh_turn)));

    const float weight = detail::clamp_weight(goal.weight);
    editor.blend_rotation(hip, hip_before, weight);
    editor.blend_rotation(knee, knee_before, weight);
    editor.update_subtree(hip);
    return detail::magnitude(wanted - reach) <= epsilon;
}

} // namespace flipbook::rig
