#include "support/playback.hpp"

namespace {

/// The events of the first `length` of an animation whose steps last 100 ms each.
std::string first_events(fb::Animation<> animation, int length, float speed = 1) {
    animation.each = ms(100);
    const auto clips = set_of({{"clip", animation}});
    fb::Animator animator{clips};
    animator.set_speed(speed);
    animator.play("clip");
    return told(animator.update(ms(length)));
}

} // namespace

TEST_CASE("every order plays its passes, and a lap of ping-pong is there and back") {
    using fb::Order;
    CHECK(first_events({.frames = {0, 1}, .passes = 2}, 900) == "started 0 1 0 1 finished");
    CHECK(first_events({.frames = {0, 1, 2}, .order = Order::reverse}, 300) == "started 2 1 0 looped 2");
    CHECK(first_events({.frames = {0, 1, 2}, .order = Order::ping_pong}, 400) == "started 0 1 2 1 looped 0");
    CHECK(first_events({.frames = {0, 1, 2}, .order = Order::ping_pong_reverse, .passes = 4}, 2000) ==
          "started 2 1 0 1 2 1 0 1 2 finished");
    CHECK(first_events({.frames = {0, 1}, .order = Order::ping_pong, .passes = 3}, 900) == "started 0 1 0 1 finished");
}

TEST_CASE("a single step repeats in any order, with its markers") {
    CHECK(first_events({.frames = {0}, .order = fb::Order::ping_pong, .markers = {{0, "drip"}}}, 100) ==
          "started 0 drip looped 0 drip");
    CHECK(first_events({.frames = {0}, .order = fb::Order::ping_pong, .passes = 2}, 900) == "started 0 0 finished");
}

TEST_CASE("an intro plays once, whether the rest loops or has passes") {
    CHECK(first_events({.frames = {0, 1, 2}, .loop_from = 1}, 500) == "started 0 1 2 looped 1 2 looped 1");
    CHECK(first_events({.frames = {0, 1, 2}, .passes = 2, .loop_from = 1}, 900) == "started 0 1 2 1 2 finished");
}

TEST_CASE("the markers of one step keep their order") {
    CHECK(first_events({.frames = {0, 1}, .markers = {{1, "b"}, {0, "x"}, {1, "a"}, {1, "b"}}}, 100) ==
          "started 0 x 1 b a b");
}

TEST_CASE("at negative speed a finite animation starts at its end, and every step keeps its length") {
    const fb::Animation<> door{.frames = {0, 1, 2}, .passes = 1, .markers = {{1, "creak"}}};
    CHECK(first_events(door, 99, -1) == "started 2");
    CHECK(first_events(door, 100, -1) == "started 2 1 creak");
    CHECK(first_events(door, 599, -0.5f) == "started 2 1 creak 0");
    CHECK(first_events(door, 600, -0.5f) == "started 2 1 creak 0 finished");
}

TEST_CASE("backwards, a loop never re-enters its intro and an intro stops at zero") {
    const auto clips = set_of({{"clip", {.frames = {0, 1, 2, 3}, .each = ms(100), .loop_from = 2}}});
    fb::Animator animator{clips, "clip"};
    animator.update(ms(250));
    CHECK(told(animator.update(ms(-200))) == "looped 3 2");
    animator.seek(ms(150));
    CHECK(told(animator.update(ms(-900))) == "0");
    CHECK(animator.time() == fb::Time{});
    CHECK_FALSE(animator.finished());
}

TEST_CASE("time in the other direction un-finishes") {
    const auto clips = set_of({{"clip", {.frames = {0, 1}, .each = ms(100), .passes = 1}}});
    fb::Animator animator{clips, "clip"};
    animator.update(ms(5000));
    CHECK(told(animator.update(ms(-50))).empty());
    CHECK_FALSE(animator.finished());
    CHECK(told(animator.update(ms(-150))) == "0");
    CHECK_FALSE(animator.finished());
    CHECK(told(animator.update(ms(-1))) == "finished");
    CHECK(told(animator.update(ms(-1))).empty());
    CHECK(told(animator.update(ms(200))) == "1 finished");
}

TEST_CASE("ago is in the caller's time, whatever the speed and direction") {
    const auto clips = set_of({{"clip", {.frames = {0, 1, 2}, .each = ms(100)}}});
    fb::Animator animator{clips, "clip"};
    animator.update(ms(50));
    animator.set_speed(2);
    CHECK((*animator.update(ms(40)).begin()).ago == ms(15));
    CHECK((*animator.update(ms(-40)).begin()).ago == ms(25) - fb::Time::from_count(1)); // a step owns its start
}

TEST_CASE("a negative dt at a negative speed plays forwards, and ago is still positive") {
    const auto clips = set_of({{"walk", {.frames = {0, 1, 2}, .each = ms(100)}}});
    fb::Animator animator{clips, "walk"};
    animator.update(ms(0));
    animator.set_speed(-2);
    std::vector<fb::Time> agos;
    for (const auto& event : animator.update(ms(-120))) agos.push_back(event.ago);
    CHECK(agos == std::vector{ms(70), ms(20)});
}
