#include <glm/gtc/matrix_transform.hpp>

#include "figures.hpp"

namespace figures {

TEST_CASE("a joint's matrix is its parent's times translation, rotation and scale") {
    const rig::Transform a{{1, 2, 3}, glm::angleAxis(0.7f, glm::normalize(glm::vec3(1, 2, -3))), {2, 1, 0.5f}};
    const rig::Transform b{{-1, 0, 4}, glm::angleAxis(2.9f, glm::normalize(glm::vec3(-2, 1, 1))), {1, -3, 1}};
    const auto skeleton = rig::Skeleton::make({{"a", -1, a}, {"b", 0, b}}).value();
    const auto plain = [](const rig::Transform& t) {
        return glm::translate(glm::mat4(1), t.translation) * glm::mat4_cast(t.rotation) *
               glm::scale(glm::mat4(1), t.scale);
    };
    const glm::mat4 gap = matrices(skeleton, skeleton.rest_pose())[1] - plain(a) * plain(b);
    for (int column = 0; column < 4; ++column) CHECK(glm::length(gap[column]) < 1e-5f);
}

TEST_CASE("a skeleton refuses a parent that does not come first, and numbers that are not finite") {
    CHECK(says(rig::Skeleton::make({{"hip", 1}, {"knee", -1}}), "joint 0 \"hip\": expected an earlier joint or -1"));
    CHECK(says(rig::Skeleton::make({{"hip", 0}}), "found 0"));
    CHECK(says(rig::Skeleton::make({{"hip", -1, {.scale = {1, not_a_number(), 1}}}}), "finite numbers"));
}

TEST_CASE("a cut-out rides on its joint and plays its own frames") {
    const auto sheet = fb::Sheet::grid({.image = {16, 4}, .frame = {8, 4}, .pivot = {0, 0}}).value();
    const auto art = fb::AnimationSet<>::make(sheet, {{"hand", {.frames = {0, 1}, .each = fb::ms(100)}}}).value();
    const rig::Skeleton arm = chain(2, {10, 0, 0});
    Pose pose = arm.rest_pose();
    pose[0].rotation = glm::angleAxis(quarter, z_axis); // the arm hangs down, to (0, 10)
    rig::Cutout<> hand{.joint = 1, .sprite = {art, "hand"}, .placement = {.position = {1, 0}}};
    hand.sprite.update(fb::ms(100));

    const fb::Quad quad = hand.quad(matrices(arm, pose), {.position = {100, 50}, .scale = {2, 2}, .flip_x = true});
    CHECK(close({quad.position[0], 0}, {100, 50 + 2 * 11, 0}));
    CHECK(close({quad.position[2], 0}, {100 + 2 * 4, 50 + 2 * 19, 0}));
    CHECK(quad.uv[0] == glm::vec2(0.5f, 0));
}

} // namespace figures
