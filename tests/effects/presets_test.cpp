#include "common.hpp"

TEST_CASE("presets have the usual timing of their cycles") {
    CHECK(fb::preset(fb::Cycle::idle, {0, 1, 2, 3}).durations == in_ms({300, 200, 300, 200}));
    CHECK(fb::preset(fb::Cycle::attack, {0, 1, 2, 3}).durations == in_ms({80, 50, 100, 100}));
    CHECK(fb::preset(fb::Cycle::jump, {0, 1, 2}).durations == in_ms({100, 100, 100}));
    CHECK(fb::preset(fb::Cycle::hit, {0}).durations == in_ms({120}));
    CHECK(fb::preset(fb::Cycle::death, {0, 1}).durations == in_ms({150, 150}));
}

TEST_CASE("a walk or a run of fewer drawings holds each for longer, within the usual range") {
    const auto each = [](fb::Cycle cycle, std::size_t steps) {
        return fb::preset(cycle, std::vector<int>(steps)).durations.back();
    };
    CHECK(each(fb::Cycle::walk, 2) == ms(150));
    CHECK(each(fb::Cycle::walk, 4) == ms(150));
    CHECK(each(fb::Cycle::walk, 6) == ms(100));
    CHECK(each(fb::Cycle::walk, 8) == ms(100));
    CHECK(each(fb::Cycle::run, 6) == ms(80));
    CHECK(each(fb::Cycle::run, 8) == ms(60));
}

TEST_CASE("only idle, walk and run loop, and a set takes every preset that has frames") {
    using fb::Cycle;
    const auto sheet = fb::Sheet::grid({.image = {64, 16}, .frame = {16, 16}}).value();
    const auto finishes = [&](Cycle cycle) {
        const auto clips = fb::AnimationSet<Cycle>::make(sheet, {{cycle, fb::preset(cycle, {0, 1, 2})}}).value();
        return clips.sample(cycle, fb::seconds(10)).finished;
    };
    for (const Cycle cycle : {Cycle::idle, Cycle::walk, Cycle::run}) CHECK_FALSE(finishes(cycle));
    for (const Cycle cycle : {Cycle::jump, Cycle::attack, Cycle::hit, Cycle::death}) CHECK(finishes(cycle));
    CHECK_FALSE(fb::AnimationSet<int>::make(sheet, {{0, fb::preset(Cycle::walk, {})}}).has_value());
}
