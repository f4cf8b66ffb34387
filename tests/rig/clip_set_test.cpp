#include "figures.hpp"

namespace figures {

rig::ClipSet<> set_of(const rig::Clip& clip, int joints = 1) {
    return rig::ClipSet<>::make(chain(joints), {{"clip", clip}}).value();
}

TEST_CASE("a channel holds its end values outside its keys, and other properties stay at rest") {
    rig::Channel channel = slide(1, {0, 2, 0}, {0, 4, 0});
    channel.times = {fb::seconds(1), fb::seconds(2)};
    const auto set = set_of({.channels = {channel}, .length = fb::seconds(3)}, 3);
    CHECK(sampled(set, "clip", fb::ms(500))[1].translation == glm::vec3(0, 2, 0));
    CHECK(close(sampled(set, "clip", fb::ms(1250))[1].translation, {0, 2.5f, 0}));
    CHECK(sampled(set, "clip", fb::ms(2500))[1] == rig::Transform{.translation = {0, 4, 0}});
    CHECK(sampled(set, "clip", fb::ms(2500))[2] == set.skeleton()[2].rest);
}

TEST_CASE("an endless clip wraps, and a finite one holds its last key") {
    rig::Clip clip{.channels = {slide(0, {0, 0, 0}, {8, 0, 0})}};
    CHECK(close(sampled(set_of(clip), "clip", fb::ms(3250))[0].translation, {2, 0, 0}));
    clip.passes = 2;
    CHECK(set_of(clip).length("clip") == fb::seconds(2));
    CHECK(close(sampled(set_of(clip), "clip", fb::ms(1500))[0].translation, {4, 0, 0}));
    CHECK(sampled(set_of(clip), "clip", fb::ms(3250))[0].translation == glm::vec3(8, 0, 0));
    Pose pose(1);
    CHECK_FALSE(set_of(clip).sample("other", {}, pose));
}

TEST_CASE("step keys change exactly at their times, and so do two keys at one time") {
    rig::Channel channel{0,
                         rig::Property::scale,
                         rig::Interpolation::step,
                         {{}, fb::ms(500), fb::ms(500), fb::ms(900)},
                         {glm::vec4(1), glm::vec4(1), glm::vec4(3), glm::vec4(3)}};
    for (const rig::Interpolation kind : {rig::Interpolation::step, rig::Interpolation::linear}) {
        channel.interpolation = kind;
        const auto set = set_of({.channels = {channel}});
        CHECK(sampled(set, "clip", fb::ms(500) - fb::Time::from_count(1))[0].scale == glm::vec3(1));
        CHECK(sampled(set, "clip", fb::ms(500))[0].scale == glm::vec3(3));
    }
}

TEST_CASE("a rotation turns at an even rate along the shorter arc, however wide") {
    for (const float angle : {0.0f, 0.01f, 0.63f, 0.64f, 1.5f, 3.1f}) {
        const auto set =
            set_of({.channels = {{.times = {{}, fb::seconds(1)}, .values = {turn(1) * 2.0f, -turn(1 + angle)}}}});
        for (const float t : {0.1f, 0.25f, 0.5f, 0.9f})
            CHECK(
                close(sampled(set, "clip", fb::seconds(t))[0].rotation, glm::angleAxis(1 + angle * t, z_axis), 3e-6f));
    }
}

TEST_CASE("cubic tangents are per second") {
    // x = t^3 over two seconds: from 0 at a slope of 0, to 8 at a slope of 12. The outer tangents are never used.
    const auto x = [](float value) { return glm::vec4(value, 0, 0, 0); };
    const auto set = set_of({.channels = {{0,
                                           rig::Property::translation,
                                           rig::Interpolation::cubic,
                                           {{}, fb::seconds(2)},
                                           {x(99), x(0), x(0), x(12), x(8), x(99)}}}});
    CHECK(close(sampled(set, "clip", fb::ms(500))[0].translation.x, 0.125f));
    CHECK(close(sampled(set, "clip", fb::ms(1500))[0].translation.x, 3.375f));
}

TEST_CASE("a clip with no keys is the rest pose for one step") {
    const auto set = set_of({}, 2);
    CHECK(set.length("clip") == fb::fps(30));
    CHECK(sampled(set, "clip", fb::seconds(5)) == set.skeleton().rest_pose());
}

TEST_CASE("a bad clip is refused by its name and its channel") {
    const auto refused = [](const rig::Clip& clip, std::string_view words) {
        return says(rig::ClipSet<>::make(chain(2), {{"walk", clip}}), words);
    };
    const rig::Channel good = slide(0, x_axis, y_axis);
    CHECK(refused({.channels = {good, slide(2, x_axis, y_axis)}},
                  "clip \"walk\": channel 1: expected one of the skeleton's 2 joints, found 2"));
    CHECK(refused({.channels = {good, good}}, "found a second"));
    CHECK(refused({.channels = {rig::Channel{}}}, "at least one key"));
    CHECK(refused(
        {.channels = {{.interpolation = rig::Interpolation::cubic, .times = {fb::Time{}}, .values = {turn(0)}}}},
        "expected 3 values for 1 keys, found 1"));
    CHECK(refused({.channels = {slide(0, x_axis, y_axis, fb::ms(-1))}}, "key 1: expected times in order"));
    CHECK(refused({.channels = {slide(0, x_axis, y_axis, fb::seconds(3000))}}, "45 minutes"));
    CHECK(refused({.channels = {slide(0, x_axis, y_axis * not_a_number())}}, "key 1: expected finite numbers"));
    CHECK(refused({.each = {}}, "`each`"));
    CHECK(refused({.length = fb::seconds(100), .each = fb::Time::from_count(1)}, "steps"));
    CHECK(refused({.channels = {good}, .markers = {{30, "late"}}}, "a step from 0 to 29, found 30"));
    CHECK(refused({.root = 2}, "`root`"));
    CHECK(says(rig::ClipSet<>::make(chain(1), {{"a"}, {"a"}}), "twice"));
    CHECK(says(rig::ClipSet<>::make(chain(1), {}, {.tolerance = -1}), "`tolerance`"));
}

TEST_CASE("a bad blend space is refused by its name and its stop") {
    const auto refused = [](const rig::BlendSpace<>& space, std::string_view words) {
        return says(rig::ClipSet<>::make(chain(1), {{"a"}, {"b"}}, {.blend_spaces = {space}}), words);
    };
    CHECK(refused({"move"}, "blend space \"move\": expected at least one stop"));
    CHECK(refused({"move", {{0, "a"}, {1, "c"}}}, "stop 1: expected one of the clips, found \"c\""));
    CHECK(refused({"move", {{1, "a"}, {1, "b"}}}, "stop 1: expected `at` to rise"));
    CHECK(refused({"a", {{0, "b"}}}, "twice"));
}

} // namespace figures
