#include "figures.hpp"

namespace figures {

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

/// The rule for one joint, in plain glm.
rig::Transform blended(const rig::Transform& a, const rig::Transform& b, float weight) {
    const glm::quat nearer = glm::dot(a.rotation, b.rotation) < 0 ? -b.rotation : b.rotation;
    return {glm::mix(a.translation, b.translation, weight), glm::normalize(a.rotation * (1 - weight) + nearer * weight),
            glm::mix(a.scale, b.scale, weight)};
}

TEST_CASE("every joint of a pose of any length is blended by its own weight, and none past its end") {
    Dice dice;
    for (std::size_t length = 0; length < 14; ++length) {
        for (const bool masked : {false, true}) {
            Pose before(length + 1);
            Pose layer(length);
            std::vector<float> mask;
            for (rig::Transform& joint : before) joint = dice.transform();
            for (rig::Transform& joint : layer) joint = dice.transform();
            // After the 0 and the weight that counts as 1 comes a run of partial weights.
            for (std::size_t joint = 0; masked && joint < length; ++joint)
                mask.push_back(joint == 1 ? 0 : joint == 4 ? 3 : 0.6f + 0.3f * dice.number());
            Pose pose = before;
            rig::blend(std::span(pose).first(length), layer, 0.7f, mask);
            for (std::size_t joint = 0; joint < length; ++joint) {
                const float weight = masked ? std::min(0.7f * mask[joint], 1.0f) : 0.7f;
                CHECK(close(pose[joint], blended(before[joint], layer[joint], weight)));
            }
            CHECK(pose.back() == before.back());
        }
    }
}

TEST_CASE("a blend of rotations that have no length gives no rotation, and leaves their neighbours right") {
    Pose pose(4);
    Pose layer(4, {.rotation = glm::angleAxis(1.0f, y_axis)});
    pose[2].rotation = layer[2].rotation = pose[2].rotation * 0.0f;
    rig::blend(pose, layer, 0.5f);
    CHECK(pose[2] == rig::Transform{});
    CHECK(close(pose[3].rotation, glm::angleAxis(0.5f, y_axis)));
}

} // namespace figures
