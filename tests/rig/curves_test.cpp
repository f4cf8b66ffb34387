// A set stores channels in several forms, and samples most of them four at a time. These tests mix all the forms.
#include "figures.hpp"

namespace figures {

/// A channel of a random kind. Most are linear and share their times, and a few are constant or turn a long way.
rig::Channel any_channel(Dice& dice, int joint, rig::Property property) {
    rig::Channel channel{joint, property, static_cast<rig::Interpolation>(dice.below(4) > 0 ? 1 : dice.below(3))};
    const bool cubic = channel.interpolation == rig::Interpolation::cubic;
    const int keys = dice.below(5) > 0 ? 9 : 1 + dice.below(3);
    const float pace = std::array{0.0f, 0.01f, 0.1f, 0.4f, 0.4f, 2.0f}[static_cast<std::size_t>(dice.below(6))];
    rig::Transform value = dice.transform();
    for (int key = 0; key < keys; ++key) {
        channel.times.push_back(fb::ms(100 + key * (keys == 9 ? 100 : 400)));
        value.rotation = value.rotation * dice.rotation(pace);
        value.scale += dice.vector() * (pace / 20);
        const glm::quat& q = value.rotation;
        if (cubic) channel.values.emplace_back(dice.vector() * (pace / 4), 0);
        channel.values.push_back(property == rig::Property::rotation ? glm::vec4(q.x, q.y, q.z, q.w)
                                                                     : glm::vec4(value.scale, 0));
        if (cubic) channel.values.emplace_back(0.0f);
    }
    return channel;
}

/// Its joints are all roots, so that one joint's error does not add to another's.
rig::Skeleton loose_joints(int count) {
    return rig::Skeleton::make(std::vector<rig::Joint>(static_cast<std::size_t>(count))).value();
}

/// The channels are in falling order of their joints.
rig::Clip any_clip(Dice& dice, int joints) {
    rig::Clip clip{.length = fb::seconds(1)};
    for (int joint = joints - 1; joint >= 0; --joint)
        for (const rig::Property property : {rig::Property::scale, rig::Property::rotation, rig::Property::translation})
            if (dice.below(5) > 0) clip.channels.push_back(any_channel(dice, joint, property));
    return clip;
}

TEST_CASE("a channel has the same value among many others as it has alone, compressed or not") {
    Dice dice;
    constexpr int joints = 90;
    const rig::Clip clip = any_clip(dice, joints);
    std::vector<rig::Entry<int>> alone;
    for (const rig::Channel& channel : clip.channels)
        alone.push_back({static_cast<int>(alone.size()), {.channels = {channel}, .length = clip.length}});
    const auto reference = rig::ClipSet<int>::make(loose_joints(joints), alone).value();

    for (const float tolerance : {0.0f, 0.002f}) {
        const auto set =
            rig::ClipSet<>::make(loose_joints(joints), {{"clip", clip}}, {.tolerance = tolerance, .skin_depth = 1})
                .value();
        CHECK((set.compression("clip").error > 0) == (tolerance > 0));
        for (const int ms : {0, 125, 300, 475, 850, 900, 999}) {
            const Pose together = sampled(set, "clip", fb::ms(ms));
            for (const auto& [id, one] : alone) {
                Pose pose(static_cast<std::size_t>(one.channels[0].joint) + 1);
                reference.sample(id, fb::ms(ms), pose);
                const rig::Transform& found = together[pose.size() - 1];
                const rig::Property property = one.channels[0].property;
                const float within = 1e-5f + 2 * tolerance;
                if (property == rig::Property::rotation) REQUIRE(close(found.rotation, pose.back().rotation, within));
                if (property == rig::Property::scale) REQUIRE(close(found.scale, pose.back().scale, within));
                if (property == rig::Property::translation)
                    REQUIRE(close(found.translation, pose.back().translation, within));
            }
        }
    }
}

TEST_CASE("a short pose is the start of the whole one, and a fade of a large skeleton is the blend of its clips") {
    Dice dice;
    constexpr int joints = 140;
    const std::vector<rig::Entry<>> entries{{"a", any_clip(dice, joints)}, {"b", any_clip(dice, joints)}};
    for (const float tolerance : {0.0f, 0.02f}) {
        const auto set =
            rig::ClipSet<>::make(loose_joints(joints), entries, {.tolerance = tolerance, .skin_depth = 1}).value();
        rig::Player player{set, "a"};
        player.fade_to("b", fb::seconds(1));
        player.update(fb::ms(430));
        Pose expected = sampled(set, "a", fb::ms(430));
        rig::blend(expected, sampled(set, "b", fb::ms(430)), 0.43f);
        for (const std::size_t length : {0U, 1U, 2U, 7U, 64U, 128U, 129U, 140U}) {
            const Pose pose = shown(player, length);
            for (std::size_t joint = 0; joint < length; ++joint) REQUIRE(close(pose[joint], expected[joint]));
        }
    }
}

TEST_CASE("a spline whose keys are equal still follows its tangents") {
    const glm::vec4 zero(0);
    const rig::Channel arch{0,
                            rig::Property::translation,
                            rig::Interpolation::cubic,
                            {{}, fb::seconds(1)},
                            {zero, zero, {0, 4, 0, 0}, {0, -4, 0, 0}, zero, zero}};
    const auto set = rig::ClipSet<>::make(chain(1), {{"clip", {.channels = {arch}}}}).value();
    CHECK(close(sampled(set, "clip", fb::ms(500))[0].translation, y_axis));
}

} // namespace figures
