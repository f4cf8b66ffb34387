// Inverse kinematics: arms and legs that reach for a place, and feet that stand on uneven ground.
//
// Each solver takes a pose with its matrices from `local_to_model`, and brings both up to date. Places are in model
// space, and the joints that it turns must be scaled evenly. Given a joint that is not there, or a place that is not
// finite, it changes nothing and returns false.
#pragma once
#include <array>
#include <cmath>
#include <optional>
#include <span>

#include "pose_editor.hpp"

namespace flipbook::rig {

struct TwoBone {
    /// The wrist or ankle. Its parent and grandparent turn.
    int end = -1;
    glm::vec3 target{0.0f, 0.0f, 0.0f};
    /// A place that the elbow or knee points towards. By default the limb bends the way it already does.
    std::optional<glm::vec3> pole{};
    /// From 0, which changes nothing, to 1.
    float weight = 1;
};

struct BoneChain {
    /// The tip.
    int end = -1;
    /// How many joints above it turn: from 1 to 64.
    int bones = 2;
    glm::vec3 target{0.0f, 0.0f, 0.0f};
    float weight = 1;
    /// How close is close enough, as a fraction of the chain's length.
    float tolerance = 0.001f;
    int max_iterations = 100;
};

struct Foot {
    /// Its parent and grandparent are the knee and the thigh.
    int ankle = -1;
    /// The height of the ground under it, where the clip was made for ground at 0.
    float ground = 0;
    /// Of the ground. By default it is level.
    glm::vec3 normal{0.0f, 0.0f, 0.0f};
    /// As in `TwoBone`. Give one if the leg can be quite straight.
    std::optional<glm::vec3> pole{};
};

/// Solved exactly. Returns whether the target is within reach; if not, the limb gets as near as it can.
inline bool solve_two_bone(const Skeleton& skeleton, std::span<Transform> pose, std::span<glm::mat4> model,
                           const TwoBone& goal) noexcept {
    const detail::PoseEditor posed(skeleton, pose, model);
    if (!posed.has_chain(goal.end, 2) || !detail::is_bounded(detail::to_float4(goal.target)) ||
        !detail::is_bounded(detail::to_float4(goal.pole.value_or(goal.target))))
        return false;
    const int knee = posed.parent(goal.end);
    const int hip = posed.parent(knee);
    const glm::vec3 origin = posed.place(hip);
    const glm::vec3 thigh = posed.place(knee) - origin;
    const float upper = glm::length(thigh);
    const float lower = glm::distance(posed.place(goal.end), posed.place(knee));
    const float slack = 1e-4f * (upper + lower);

    // The limb lies in a plane, given by the line to its end and the side of that line that the knee is on.
    const auto side_of = [slack](const glm::vec3& line, const glm::vec3& offset, const glm::vec3& otherwise) {
        const glm::vec3 aside = offset - line * glm::dot(line, offset);
        return glm::length(aside) > slack + 1e-5f * glm::length(offset) ? detail::normalize_or(aside, otherwise)
                                                                        : otherwise;
    };
    const glm::vec3 thigh_line = detail::normalize_or(thigh, {0.0f, -1.0f, 0.0f});
    const glm::vec3 line = detail::normalize_or(posed.place(goal.end) - origin, thigh_line);
    const glm::vec3 new_line = detail::normalize_or(goal.target - origin, line);
    const glm::quat swing = detail::rotation_between(line, new_line);
    const glm::vec3 pole = goal.pole ? *goal.pole - origin : glm::vec3(0.0f);
    const glm::vec3 side =
        side_of(line, thigh, side_of(line, glm::conjugate(swing) * pole, detail::perpendicular_to(line)));
    const glm::vec3 new_side = side_of(new_line, pole, swing * side);

    // The law of cosines gives how far along the line the knee is.
    const float wanted = glm::distance(goal.target, origin);
    const float span = detail::clamped(wanted, detail::magnitude(upper - lower), upper + lower);
    const float along =
        span > slack ? detail::clamped(((upper - lower) * (upper + lower) / span + span) / 2, -upper, upper) : 0;
    const glm::vec3 new_thigh = new_line * along + new_side * std::sqrt((upper - along) * (upper + along));

    // Turn the whole plane, and then both bones within it, so that the knee stays a hinge.
    const glm::vec3 hinge = glm::cross(new_line, new_side);
    const auto about = [](const glm::vec3& axis, const glm::vec3& from, const glm::vec3& to) {
        return glm::angleAxis(std::atan2(glm::dot(axis, glm::cross(from, to)), glm::dot(from, to)), axis);
    };
    const glm::quat plane = about(new_line, swing * side, new_side) * swing;
    const std::array<glm::quat, 2> before{posed.local(hip).rotation, posed.local(knee).rotation};
    posed.turn(hip, about(hinge, plane * thigh_line, detail::normalize_or(new_thigh, plane * thigh_line)) * plane);
    posed.refresh(knee);
    posed.refresh(goal.end);
    posed.turn(knee,
               about(hinge, posed.place(goal.end) - posed.place(knee), origin + new_line * span - posed.place(knee)));

    posed.soften(hip, before[0], detail::clamp_weight(goal.weight));
    posed.soften(knee, before[1], detail::clamp_weight(goal.weight));
    posed.refresh_from(hip);
    return detail::magnitude(wanted - span) <= slack;
}

/// Solved by FABRIK, for tails, spines and tentacles. Returns whether the tip came within the tolerance.
inline bool solve_chain(const Skeleton& skeleton, std::span<Transform> pose, std::span<glm::mat4> model,
                        const BoneChain& goal) noexcept {
    constexpr int most_bones = 64;
    const detail::PoseEditor posed(skeleton, pose, model);
    const int tip = goal.bones;
    if (tip < 1 || tip > most_bones || !posed.has_chain(goal.end, tip) ||
        !detail::is_bounded(detail::to_float4(goal.target)))
        return false;
    struct Link {
        int joint;
        glm::vec3 place;
        /// Of the bone from here to the next link.
        float length;
        glm::quat before;
    };
    std::array<Link, most_bones + 1> links{};
    const auto link = [&](int index) -> Link& { return detail::at(links, index); };
    float total = 0;
    for (int index = tip, joint = goal.end; index >= 0; --index, joint = posed.parent(joint)) {
        const float length = index == tip ? 0 : glm::distance(posed.place(joint), link(index + 1).place);
        link(index) = {joint, posed.place(joint), length, posed.local(joint).rotation};
        total += length;
    }

    const glm::vec3 base = link(0).place;
    const glm::vec3 line = detail::normalize_or(goal.target - base, {0.0f, 1.0f, 0.0f});
    const auto gap = [&] { return glm::distance(link(tip).place, goal.target); };
    const auto drag = [&](int moved, int anchor, float length) {
        link(moved).place =
            link(anchor).place + detail::normalize_or(link(moved).place - link(anchor).place, line) * length;
    };
    const bool too_far = glm::distance(goal.target, base) >= total;
    for (int index = 0; index < tip && too_far; ++index)
        link(index + 1).place = link(index).place + line * link(index).length;
    for (int round = 0; round < goal.max_iterations && !too_far && gap() > goal.tolerance * total; ++round) {
        // A chain that lies on the line to its target would slide along it for ever, so it is first bowed.
        float bow = 0;
        for (int index = 1; index < tip; ++index) bow += glm::length(glm::cross(link(index).place - base, line));
        for (int index = 1; index < tip && bow < 1e-3f * total; ++index)
            link(index).place +=
                detail::perpendicular_to(line) *
                (0.25f * total * std::sin(glm::pi<float>() * static_cast<float>(index) / static_cast<float>(tip)));
        link(tip).place = goal.target;
        for (int index = tip - 1; index > 0; --index) drag(index, index + 1, link(index).length);
        for (int index = 0; index < tip; ++index) drag(index + 1, index, link(index).length);
    }

    for (int index = 0; index < tip; ++index) {
        const int joint = link(index).joint;
        const int next = link(index + 1).joint;
        posed.refresh(next);
        if (link(index).length > 1e-6f * total)
            posed.turn(joint, detail::rotation_between(posed.place(next) - posed.place(joint),
                                                       link(index + 1).place - posed.place(joint)));
        posed.refresh(next);
    }
    for (int index = 0; index < tip; ++index)
        posed.soften(link(index).joint, link(index).before, detail::clamp_weight(goal.weight));
    posed.refresh_from(link(0).joint);
    return gap() <= goal.tolerance * total;
}

/// Lowers or raises `hips` to suit the lowest ground, bends each leg so that its ankle is as far above its own ground
/// as the clip has it above 0, and tilts each foot to the slope. Returns whether every foot got there.
/// Heights are measured along `up`, which for cut-outs is -y.
inline bool place_feet(const Skeleton& skeleton, std::span<Transform> pose, std::span<glm::mat4> model, int hips,
                       std::span<const Foot> feet, float weight = 1, glm::vec3 up = {0.0f, 1.0f, 0.0f}) noexcept {
    const detail::PoseEditor posed(skeleton, pose, model);
    if (!posed.has_chain(hips, 0) || !detail::is_bounded(detail::to_float4(up))) return false;
    float lowest = feet.empty() ? 0 : feet.front().ground;
    for (const Foot& foot : feet) {
        if (!posed.has_chain(foot.ankle, 2) ||
            !detail::is_bounded(detail::to_float4(glm::vec4(foot.normal, foot.ground))) ||
            !detail::is_bounded(detail::to_float4(foot.pole.value_or(foot.normal))))
            return false;
        lowest = detail::min_of(lowest, foot.ground);
    }
    up = detail::normalize_or(up, {0.0f, 1.0f, 0.0f});
    weight = detail::clamp_weight(weight);
    if (weight == 0) return true;
    posed.move(hips, up * (lowest * weight));
    posed.refresh_from(hips);
    bool reached = true;
    for (const Foot& foot : feet) {
        const glm::quat level = posed.attitude(foot.ankle);
        const glm::vec3 target = posed.place(foot.ankle) + up * ((foot.ground - lowest) * weight);
        reached = solve_two_bone(skeleton, pose, model, {foot.ankle, target, foot.pole}) && reached;
        const glm::quat tilt =
            detail::rotation_between(up, glm::mix(up, detail::normalize_or(foot.normal, up), weight));
        posed.turn(foot.ankle, tilt * level * glm::conjugate(posed.attitude(foot.ankle)));
        posed.refresh_from(foot.ankle);
    }
    return reached;
}

} // namespace flipbook::rig
