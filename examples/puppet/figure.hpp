// The puppet: its skeleton, its walk, and the sprites that are pinned to its bones.
#pragma once
#include <flipbook/flipbook.hpp>
#include <flipbook/rig.hpp>

#include <algorithm>
#include <cmath>
#include <vector>

#include "stage/animations.hpp"

namespace fb = flipbook;
namespace rig = flipbook::rig;

// The skeleton is in pixels with y down, and stands on its origin.
enum Bone { hips, head, far_thigh, far_shin, far_foot, thigh, shin, foot, arm, forearm, hand };
inline const glm::vec3 up{0, -1, 0};
/// The direction in which the knees bend.
inline const glm::vec3 ahead_of_the_knees{100, -10, 0};
inline constexpr float ankle_height = 3;
/// How far it walks in one lap, which takes a second.
inline constexpr float stride = 32;

inline rig::Skeleton make_skeleton() {
    const auto joint = [](int parent, float x, float y) { return rig::Joint{"", parent, {.translation = {x, y, 0}}}; };
    return rig::Skeleton::make({joint(-1, 0, -23), joint(hips, 1, -12),                             //
                                joint(hips, 0, 0), joint(far_thigh, 0, 12), joint(far_shin, 0, 12), //
                                joint(hips, 0, 0), joint(thigh, 0, 12), joint(shin, 0, 12),         //
                                joint(hips, -1, -9), joint(arm, 0, 9), joint(forearm, 0, 9)})
        .value();
}

/// Makes a walk for flat ground. Each foot rests for half of the lap, and swings through an arc in the other half.
/// Inverse kinematics turns those positions into keys for the legs.
inline rig::Clip make_walk(const rig::Skeleton& skeleton) {
    rig::Clip walk{.channels = {{hips, rig::Property::translation}}, .root = hips};
    for (int bone = head; bone <= hand; ++bone) walk.channels.push_back({bone, rig::Property::rotation});
    std::vector<glm::mat4> model(skeleton.rest_pose().size());
    for (int key = 0; key <= 30; ++key) {
        const float lap = static_cast<float>(key) / 30;
        const float angle = lap * glm::two_pi<float>();
        std::vector<rig::Transform> pose = skeleton.rest_pose();
        const auto turn = [&](Bone bone, float by) { pose[bone].rotation = glm::angleAxis(by, glm::vec3(0, 0, 1)); };
        pose[hips].translation += glm::vec3(stride * lap, std::cos(2 * angle) - 1, 0);
        turn(arm, 0.3f + 0.6f * std::cos(angle));
        turn(forearm, -0.9f);
        for (const Bone knee : {shin, far_shin}) turn(knee, 0.1f);
        skeleton.local_to_model(pose, model);
        for (const Bone ankle : {foot, far_foot}) {
            const float own = ankle == foot ? lap : lap + 0.5f;
            const float swing = std::max(0.0f, 2 * glm::fract(own) - 1);
            const float x = std::floor(own) + glm::smoothstep(0.0f, 1.0f, swing) + lap - own + 0.25f;
            const glm::vec3 target{x * stride, -ankle_height - 5 * std::sin(swing * glm::pi<float>()), 0};
            rig::solve_two_bone(skeleton, pose, model, {ankle, target, target + ahead_of_the_knees});
            pose[ankle].rotation = glm::conjugate(glm::quat_cast(model[ankle - 1U])); // keeps the foot level
        }
        for (rig::Channel& channel : walk.channels) {
            const glm::quat q = pose[static_cast<std::size_t>(channel.joint)].rotation;
            channel.times.push_back(fb::fps(30) * key);
            channel.values.push_back(channel.joint == hips ? glm::vec4(pose[hips].translation, 0)
                                                           : glm::vec4(q.x, q.y, q.z, q.w));
        }
    }
    return walk;
}

inline fb::AnimationSet<> make_sprites(const fb::Sheet& props) {
    const int slime = art::slime.first_cell;
    const fb::Animation<> wobble{.frames = {slime, slime + 1, slime, slime + 2}, .each = fb::ms(150)};
    const auto still = [](int cell) { return fb::Animation<>{.frames = {cell}, .each = fb::seconds(1)}; };
    const std::vector<fb::Entry<>> entries{{"slime", wobble},          {"coin", stage::animation_of(art::coin)},
                                           {"bush", still(art::bush)}, {"plank", still(art::plank)},
                                           {"rock", still(art::rock)}, {"ball", still(art::ball)}};
    return fb::AnimationSet<>::make(props, entries).value();
}

/// Pins a sprite to each bone. The pieces are listed from back to front.
inline std::vector<rig::Cutout<>> make_pieces(const fb::AnimationSet<>& sprites) {
    const auto limb = [&](Bone bone, float length) {
        const fb::Placement downwards{{-3, length / 2}, {(length + 2) / 16, 0.625f}, glm::half_pi<float>()};
        return rig::Cutout<>{bone, {sprites, "plank"}, downwards};
    };
    const auto shoe = [&](Bone bone) { return rig::Cutout<>{bone, {sprites, "rock"}, {{2, -1}, {0.625f, 0.625f}}}; };
    return {limb(far_thigh, 12),
            limb(far_shin, 12),
            shoe(far_foot),
            limb(thigh, 12),
            limb(shin, 12),
            shoe(foot),
            {hips, {sprites, "bush"}, {{0, -6}}},
            {head, {sprites, "slime"}, {{0, -5}}},
            limb(arm, 9),
            limb(forearm, 9),
            {hand, {sprites, "ball"}, {.scale = {0.75f, 0.75f}}}};
}
