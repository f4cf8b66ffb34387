// How do I animate a figure with bones? A puppet of props plays one walk that was made for flat ground. Inverse
// kinematics fits its feet to the hills, and takes its hand to a coin. Hold Space to see the walk without that.
#include <flipbook/flipbook.hpp>
#include <flipbook/rig.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <vector>

#include "stage/animations.hpp"
#include "stage/painter.hpp"

namespace fb = flipbook;
namespace rig = flipbook::rig;

// The skeleton is in pixels with y down, and stands on its origin.
enum Bone { hips, head, far_thigh, far_shin, far_foot, thigh, shin, foot, arm, forearm, hand };
const glm::vec3 up{0, -1, 0};
const glm::vec3 ahead_of_the_knees{100, -10, 0};
constexpr float ankle_height = 3;
constexpr float stride = 32; // in a second, which is two steps

rig::Skeleton make_skeleton() {
    const auto joint = [](int parent, float x, float y) { return rig::Joint{"", parent, {.translation = {x, y, 0}}}; };
    return rig::Skeleton::make({joint(-1, 0, -23), joint(hips, 1, -12),                             //
                                joint(hips, 0, 0), joint(far_thigh, 0, 12), joint(far_shin, 0, 12), //
                                joint(hips, 0, 0), joint(thigh, 0, 12), joint(shin, 0, 12),         //
                                joint(hips, -1, -9), joint(arm, 0, 9), joint(forearm, 0, 9)})
        .value();
}

/// Each foot stands for half of the lap, and swings through an arc in the other. The legs' keys are solved from that.
rig::Clip make_walk(const rig::Skeleton& skeleton) {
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
            pose[ankle].rotation = glm::conjugate(glm::quat_cast(model[ankle - 1U])); // level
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

/// The y of the ground on the screen.
float ground_at(float x) {
    return 74 + 6 * std::sin(x / 17) + 2 * std::sin(x / 9);
}

int main(int argc, char** argv) {
    support::App app(argc, argv, {.title = "Puppet", .size = {160, 90}, .length = fb::seconds(6)});
    stage::Painter painter(app);
    const int slime = art::slime.first_cell;
    const fb::Animation<> wobble{.frames = {slime, slime + 1, slime, slime + 2}, .each = fb::ms(150)};
    const auto still = [](int cell) { return fb::Animation<>{.frames = {cell}, .each = fb::seconds(1)}; };
    const std::vector<fb::Entry<>> drawings{{"slime", wobble},          {"coin", stage::animation_of(art::coin)},
                                            {"bush", still(art::bush)}, {"plank", still(art::plank)},
                                            {"rock", still(art::rock)}, {"ball", still(art::ball)}};
    const auto parts = fb::AnimationSet<>::make(painter.props.sheet, drawings).value();
    const auto limb = [&](Bone bone, float length) {
        const fb::Placement downwards{{-3, length / 2}, {(length + 2) / 16, 0.625f}, glm::half_pi<float>()};
        return rig::Cutout<>{bone, {parts, "plank"}, downwards};
    };
    const auto shoe = [&](Bone bone) { return rig::Cutout<>{bone, {parts, "rock"}, {{2, -1}, {0.625f, 0.625f}}}; };
    std::vector<rig::Cutout<>> pieces{limb(far_thigh, 12),
                                      limb(far_shin, 12),
                                      shoe(far_foot), // back to front
                                      limb(thigh, 12),
                                      limb(shin, 12),
                                      shoe(foot),
                                      {hips, {parts, "bush"}, {{0, -6}}},
                                      {head, {parts, "slime"}, {{0, -5}}},
                                      limb(arm, 9),
                                      limb(forearm, 9),
                                      {hand, {parts, "ball"}, {.scale = {0.75f, 0.75f}}}};
    rig::Cutout<> coin{hand, {parts, "coin"}};
    const glm::vec2 coin_place{108, 28};

    const rig::Skeleton skeleton = make_skeleton();
    const auto clips = rig::ClipSet<>::make(skeleton, {{"walk", make_walk(skeleton)}}).value();
    rig::Player player{clips, "walk"};
    std::vector<rig::Transform> pose = skeleton.rest_pose();
    std::vector<glm::mat4> model(pose.size());
    glm::vec2 position{-16, 0};
    bool holding = false;
    int picked = 0;
    float worst_gap = 0;
    glm::vec2 heights{90, 0};

    const int status = app.run([&](const support::Tick& tick) {
        position.x += player.update(tick.dt).motion().translation.x;
        if (position.x > 178) {
            position.x = std::fmod(position.x + 16, 192.0f) - 16;
            holding = false;
        }
        position.y = ground_at(position.x);
        player.pose(pose);
        skeleton.local_to_model(pose, model);
        const auto on_screen = [&](Bone bone) { return position + glm::vec2(model[bone][3]); };

        if (!tick.keys.held(support::Key::space)) {
            const auto footing = [&](Bone ankle) {
                const float x = on_screen(ankle).x;
                const float slope = (ground_at(x + 4) - ground_at(x - 4)) / 8;
                return rig::Foot{ankle, position.y - ground_at(x), {slope, -1, 0}, ahead_of_the_knees};
            };
            rig::place_feet(skeleton, pose, model, hips, std::array{footing(foot), footing(far_foot)}, 1, up);
            // The hand's target slides from the walk to the coin and back. Fading the solver's `weight` would take the
            // arm the shorter way round, which from a backswing is over the head.
            const glm::vec2 ahead = coin_place - position;
            const float share = glm::smoothstep(-10.0f, 12.0f, ahead.x) - glm::smoothstep(16.0f, 44.0f, ahead.x);
            const glm::vec3 reach{std::max(ahead.x, 12.0f), ahead.y, 0};
            rig::solve_two_bone(skeleton, pose, model, {hand, glm::mix(glm::vec3(model[hand][3]), reach, share)});
        }
        if (!holding && glm::distance(on_screen(hand), coin_place) < 0.5f) {
            holding = true;
            ++picked;
        }
        const auto gap = [&](Bone ankle) { return ground_at(on_screen(ankle).x) - on_screen(ankle).y - ankle_height; };
        worst_gap = std::max(worst_gap, std::abs(std::min(gap(foot), gap(far_foot))));
        heights = {std::min(heights.x, position.y), std::max(heights.y, position.y)};

        painter.backdrop({0, 30, 160, 90});
        for (int column = 0; column < 160; ++column) {
            const glm::vec2 top{column, ground_at(static_cast<float>(column))};
            painter.fill(top, {1, 30}, stage::tint(0x70403f));
            painter.fill(top, {1, 5}, stage::tint(0x4f9f52));
            painter.fill(top, {1, 2}, stage::tint(0xb9e070));
        }
        for (rig::Cutout<>& piece : pieces) {
            const bool shaded = piece.joint >= far_thigh && piece.joint <= far_foot;
            piece.sprite.update(tick.dt);
            painter.draw(painter.props, piece.quad(model, {position}),
                         {.tint = stage::tint(shaded ? 0xa898b8 : 0xffffff)});
        }
        coin.sprite.update(tick.dt);
        painter.draw(painter.props, holding ? coin.quad(model, {position}) : coin.sprite.quad({coin_place}));
        painter.show();
    });
    std::printf("picked %d coin, and kept a foot within %.1f pixels of ground that rose and fell by %.0f\n", picked,
                static_cast<double>(worst_gap), static_cast<double>(heights.y - heights.x));
    return status;
}
