// The calls that steer by array. playheads_test.cpp holds them to animators on random sets.
#include <array>
#include <climits>
#include <string_view>
#include <vector>

#include "clips.hpp"

namespace {

fb::Crowd<> walkers(int count) {
    fb::Crowd crowd(crowd_clips());
    for (int i = 0; i < count; ++i) crowd.add("walk");
    return crowd;
}

/// One letter for each sprite: l if it faces left, and otherwise a dot.
std::string left_facers(const fb::Crowd<>& crowd) {
    std::string letters;
    for (int index = 0; index < crowd.size(); ++index)
        letters += crowd.animator(crowd.handle_at(index)).facing() == fb::Facing::left ? 'l' : '.';
    return letters;
}

} // namespace

TEST_CASE("face_each turns a run of indices at once, and leaves out elements that have no sprite") {
    fb::Crowd crowd = walkers(12);
    const std::vector lefts(3, fb::Facing::left);
    crowd.face_each(lefts, 4);
    crowd.face_each(lefts, -2);
    crowd.face_each(lefts, 11);
    for (const int first : {INT_MIN, -3, 12, INT_MAX}) crowd.face_each(lefts, first);
    crowd.face_each({});
    CHECK(left_facers(crowd) == "l...lll....l");
    CHECK(crowd.uvs()[0] == crowd_sheet()[0].uv.mirrored());
    CHECK(crowd.uvs()[1] == crowd_sheet()[0].uv);
}

TEST_CASE("a facing that was cast from any integer wraps, as it does for an animator") {
    fb::Crowd crowd = walkers(10);
    const auto left = static_cast<fb::Facing>(static_cast<int>(fb::Facing::left) + 240);
    crowd.face_each(std::vector(9, left));
    crowd.face(crowd.handle_at(9), left);
    CHECK(left_facers(crowd) == "llllllllll");
}

TEST_CASE("play_each starts only what is not playing, and passes over an unknown id") {
    fb::Crowd crowd = walkers(3);
    crowd.update(fb::ms(100));
    const std::array<std::string_view, 4> ids{"walk", "fly", "attack", "swim"};
    CHECK_FALSE(crowd.play_each(ids));
    CHECK(frames_of(crowd) == std::vector{1, 1, 4});
    CHECK(crowd.play_each(ids, {.restart = true}, 2)); // the unknown ids have no sprites
    CHECK(frames_of(crowd) == std::vector{1, 1, 0});
}

TEST_CASE("set_speed_each can slow, stop and reverse sprites") {
    fb::Crowd crowd = walkers(4);
    crowd.set_speed_each(std::array{0.5f, 0.0f, -0.5f}, 1);
    crowd.update(fb::ms(200));
    CHECK(frames_of(crowd) == std::vector{2, 1, 0, 3});
}

TEST_CASE("a sprite keeps its speed while it is paused or finished") {
    fb::Crowd crowd(crowd_clips());
    const fb::CrowdHandle sprite = crowd.add("attack");
    crowd.set_speed(sprite, 2);
    crowd.update(fb::ms(150));
    REQUIRE(crowd.animator(sprite).finished());
    CHECK(crowd.animator(sprite).speed() == 2);
    crowd.pause(sprite);
    crowd.set_speed(sprite, 3);
    crowd.play(sprite, "walk");
    crowd.resume(sprite);
    crowd.update(fb::ms(100));
    CHECK(frames_of(crowd) == std::vector{3});
}
