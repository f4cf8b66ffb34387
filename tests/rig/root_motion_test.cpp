#include "player_sets.hpp"

namespace figures {

TEST_CASE("root motion leaves the pose, crosses the ends of laps, and is undone backwards") {
    const rig::Clip hop{.channels = {slide(0, {5, 0, 0}, {5, 1, 2})}, .root = 0};
    const auto set = rig::ClipSet<>::make(chain(1), {{"hop", hop}}).value();
    rig::Player player{set, "hop"};
    CHECK(close(player.update(fb::ms(750)).motion().translation, {0, 0, 1.5f}));
    CHECK(close(shown(player)[0].translation, {5, 0.75f, 0}));
    CHECK(close(player.update(fb::ms(500)).motion().translation, {0, 0, 1}));
    CHECK(close(player.update(fb::ms(-2000)).motion().translation, {0, 0, -4}));
    CHECK(player.update(fb::seconds(86'400)).motion().translation.z == 172'800);
    CHECK(close(set.motion("hop", fb::ms(900), fb::ms(2400)).translation, {0, 0, 3}));
}

TEST_CASE("motion and pose together are the clip, under a parent that is turned and scaled") {
    const auto skeleton =
        rig::Skeleton::make({{"z_up", -1, {{1, 0, 2}, glm::angleAxis(-quarter, x_axis), glm::vec3(0.5f)}},
                             {"hips", 0},
                             {"hand", 1, {x_axis}}})
            .value();
    rig::Clip curve{.channels = {slide(1, {1, 0, 2}, {4, -3, 2}),
                                 {.joint = 1, .times = {{}, fb::seconds(1)}, .values = {turn(0), turn(quarter)}}}};
    const rig::Clip plain = curve;
    curve.root = 1;
    curve.root_turns = true;
    const auto set = rig::ClipSet<>::make(skeleton, {{"plain", plain}, {"curve", curve}}).value();
    rig::Player player{set, "curve"};
    rig::Motion sum;
    for (int tick = 1; tick < 40; ++tick) {
        sum += player.update(fb::ms(25)).motion();
        const glm::vec3 hand =
            sum.translation + glm::angleAxis(sum.turn, y_axis) * place(matrices(skeleton, shown(player, 3)), 2);
        REQUIRE(close(hand, place(matrices(skeleton, sampled(set, "plain", fb::ms(25 * tick))), 2)));
    }
    sum += player.update(fb::ms(3025)).motion(); // four quarter turns close the circle
    CHECK(close(sum.translation, {0, 0, 0}));
    CHECK(close(sum.turn, 4 * quarter));
}

TEST_CASE("root motion is weighted by a fade") {
    const auto set = gaits();
    rig::Player player{set, "walk"};
    player.fade_to("run", fb::ms(400));
    // From 1 to 4 a second over 0.4 s is 1 in all; then 0.6 s at 4.
    CHECK(close(player.update(fb::seconds(1)).motion().translation.z, 3.4f));
}

TEST_CASE("a root under a mirrored parent turns the other way in the model") {
    const auto skeleton = rig::Skeleton::make({{"mirror", -1, {.scale = {-1, 1, 1}}}, {"root", 0}}).value();
    const rig::Channel turning{.joint = 1, .times = {{}, fb::seconds(1)}, .values = {turn(0), turn(quarter, y_axis)}};
    const auto set =
        rig::ClipSet<>::make(skeleton, {{"turn", {.channels = {turning}, .root = 1, .root_turns = true}}}).value();
    CHECK(close(set.motion("turn", {}, fb::ms(500)).turn, -quarter / 2));
}

} // namespace figures
