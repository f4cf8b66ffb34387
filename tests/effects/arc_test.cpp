#include <cmath>

#include "common.hpp"

TEST_CASE("eased spacing crosses 100 pixels in steps of 10, 25, 30, 25 and 10") {
    std::vector<long> pixels;
    for (const glm::vec2 place : fb::Arc{.to = {100, 0}, .ease = fb::Ease::in_out}.positions(6))
        pixels.push_back(std::lround(place.x));
    CHECK(pixels == std::vector<long>{0, 10, 35, 65, 90, 100});
}

TEST_CASE("an arc is a parabola through its ends and its bulge") {
    const fb::Arc hop{.from = {0.1f, 7}, .to = {40.1f, 7}, .bulge = {0, -16}};
    CHECK(hop.at(-1) == hop.from);
    CHECK(close_to(hop.at(0.25f), {10.1f, -5}));
    CHECK(close_to(hop.at(0.5f), {20.1f, -9}));
    CHECK(hop.at(2) == hop.to);
}

TEST_CASE("an arc with too few steps to travel gives its start, or nothing") {
    const fb::Arc arc{.from = {1, 2}, .to = {3, 4}};
    CHECK(arc.positions(1) == std::vector{arc.from});
    CHECK(arc.positions(-1).empty());
    CHECK(arc.motion(0).empty());
}

TEST_CASE("an arc's motion carries an animator along it") {
    const fb::Arc hop{.to = {24, 0}, .bulge = {0, -8}};
    const auto sheet = fb::Sheet::grid({.image = {64, 16}, .frame = {16, 16}}).value();
    const fb::Animation<> jump{.frames = {0, 1, 2, 3}, .each = ms(100), .passes = 1, .motion = hop.motion(4)};
    const auto clips = fb::AnimationSet<int>::make(sheet, {{0, jump}}).value();
    fb::Animator animator{clips, 0};
    CHECK(close_to(animator.update(ms(200)).motion(), {12, -8}));
    CHECK(close_to(animator.update(ms(900)).motion(), {12, 8}));
}
