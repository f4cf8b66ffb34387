// Inverse kinematics for an arm or a leg, solved exactly.
#pragma once
#include <array>
#include <cmath>
#include <optional>
#include <span>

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
    const glm::vec3 origin = editor.position(hip);
    const glm::vec3 thigh = editor.position(knee) - origin;
    const float upper = glm::length(thigh);
    const float lower = glm::distance(editor.position(goal.end), editor.position(knee));
    const float epsilon = 1e-4f * (upper + lower);

    // The limb lies in a plane, given by the line to its end and the side of that line that the knee is on.
    const auto side_of = [epsilon](const glm::vec3& line, const glm::vec3& offset, const glm::vec3& fallback) {
        const glm::vec3 aside = offset - line * glm::dot(line, offset);
        const bool off_the_line = glm::length(aside) > epsilon + 1e-5f * glm::length(offset);
        return off_the_line ? detail::normalize_or(aside, fallback) : fallback;
    };
    const glm::vec3 thigh_line = detail::normalize_or(thigh, {0.0f, -1.0f, 0.0f});
    const glm::vec3 line = detail::normalize_or(editor.position(goal.end) - origin, thigh_line);
    const glm::vec3 new_line = detail::normalize_or(goal.target - origin, line);
    const glm::quat swing = detail::rotation_between(line, new_line);
    const glm::vec3 pole = goal.pole ? *goal.pole - origin : glm::vec3(0.0f);
    const glm::vec3 side =
        side_of(line, thigh, side_of(line, glm::conjugate(swing) * pole, detail::perpendicular_to(line)));
    const glm::vec3 new_side = side_of(new_line, pole, swing * side);

    // The law of cosines gives how far along the line the knee is.
    const float wanted = glm::distance(goal.target, origin);
    const float reach = detail::clamped(wanted, detail::magnitude(upper - lower), upper + lower);
    const float along =
        reach > epsilon ? detail::clamped(((upper - lower) * (upper + lower) / reach + reach) / 2, -upper, upper) : 0;
    const glm::vec3 new_thigh = new_line * along + new_side * std::sqrt((upper - along) * (upper + along));

    // Turn the whole plane, and then both bones within it, so that the knee stays a hinge.
    const glm::vec3 hinge = glm::cross(new_line, new_side);
    const auto rotation_about = [](const glm::vec3& axis, const glm::vec3& from, const glm::vec3& to) {
        return glm::angleAxis(std::atan2(glm::dot(axis, glm::cross(from, to)), glm::dot(from, to)), axis);
    };
    const glm::quat plane = rotation_about(new_line, swing * side, new_side) * swing;
    const std::array<glm::quat, 2> before{editor.local(hip).rotation, editor.local(knee).rotation};
    editor.rotate(hip, rotation_about(hinge, plane * thigh_line, detail::normalize_or(new_thigh, plane * thigh_line)) *
                           plane);
    editor.update_matrix(knee);
    editor.update_matrix(goal.end);
    editor.rotate(knee, rotation_about(hinge, editor.position(goal.end) - editor.position(knee),
                                       origin + new_line * reach - editor.position(knee)));

    editor.blend_rotation(hip, before[0], detail::clamp_weight(goal.weight));
    editor.blend_rotation(knee, before[1], detail::clamp_weight(goal.weight));
    editor.update_matrices_from(hip);
    return detail::magnitude(wanted - reach) <= epsilon;
}

} // namespace flipbook::rig
