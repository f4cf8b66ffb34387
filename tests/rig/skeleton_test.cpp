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

TEST_CASE("a mask covers a joint and what hangs from it, and a masked layer moves nothing else") {
    const auto body = rig::Skeleton::make({{"hips"}, {"spine", 0}, {"leg", 0}, {"arm", 1}}).value();
    const std::vector<float> upper = body.mask(body.find("spine"));
    CHECK(upper == std::vector<float>{0, 1, 0, 1});
    CHECK(body.mask(body.find("tail")) == std::vector<float>(4));

    Pose pose = body.rest_pose();
    rig::blend(pose, Pose(4, {{4, 0, 0}, glm::angleAxis(quarter, z_axis), {3, 3, 3}}), 0.5f, upper);
    CHECK(pose[2] == rig::Transform{});
    CHECK(close(pose[3].translation, {2, 0, 0}));
    CHECK(close(pose[3].rotation, glm::angleAxis(quarter / 2, z_axis)));
    CHECK(close(pose[3].scale, {2, 2, 2}));
}

TEST_CASE("a blend takes the shorter arc, and ignores a weight that is not a number") {
    Pose pose(1);
    const Pose layer{{.rotation = -glm::angleAxis(1.0f, y_axis)}};
    rig::blend(pose, layer, not_a_number());
    CHECK(pose[0] == rig::Transform{});
    rig::blend(pose, layer, 0.5f);
    CHECK(close(pose[0].rotation, glm::angleAxis(0.5f, y_axis)));
}

TEST_CASE("a skinned vertex is the weighted mean of where its joints would take it") {
    const rig::Skeleton arm = chain(2);
    const rig::Skin skin = rig::Skin::at_rest(arm);
    Pose pose = arm.rest_pose();
    pose[1].rotation = glm::angleAxis(quarter, z_axis);
    std::vector<glm::mat4> palette(2);
    skin.matrices(matrices(arm, pose), palette);

    const std::vector<rig::Influence> influences{{{1}, {1}}, {{0, 1}, {0.5f, 0.5f}}};
    const std::vector<glm::vec3> positions(2, {2, 0, 0});
    const std::vector<glm::vec3> normals(2, y_axis);
    std::vector<glm::vec3> moved(2);
    std::vector<glm::vec3> turned(2);
    rig::skin_vertices(palette, influences, positions, moved, normals, turned);
    CHECK(close(moved[0], {1, 1, 0}));
    CHECK(close(moved[1], {1.5f, 0.5f, 0}));
    CHECK(close(turned[0], -x_axis));
    CHECK(close(turned[1], glm::normalize(y_axis - x_axis)));
}

TEST_CASE("normals stay at right angles to a surface that is stretched or mirrored") {
    const std::vector palette{glm::scale(glm::mat4(1), {-2, 1, 1})};
    std::vector<glm::vec3> position(1, x_axis);
    std::vector normal{glm::normalize(glm::vec3(1, 1, 0))};
    rig::skin_vertices(palette, std::vector<rig::Influence>(1), position, position, normal, normal);
    CHECK(close(normal[0], glm::normalize(glm::vec3(-1, 2, 0))));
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
