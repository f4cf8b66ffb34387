#include <algorithm>
#include <numeric>
#include <random>

#include "common.hpp"

TEST_CASE("ones, twos and threes are exact at 60 and at 24 frames a second") {
    CHECK(fb::on_ones() * 60 == fb::seconds(1));
    CHECK(fb::on_twos() == fb::fps(30));
    CHECK(fb::on_threes() == ms(50));
    CHECK(fb::on_twos(24) == fb::fps(12));
}

TEST_CASE("a hold lengthens one step and leaves the rest of the animation alone") {
    const auto punch = fb::held({.frames = {4, 5, 6}, .each = ms(30), .passes = 1}, 1, ms(70)).value();
    CHECK(punch == fb::Animation<>{.frames = {4, 5, 6}, .durations = in_ms({30, 100, 30}), .passes = 1});
}

TEST_CASE("retiming says what is wrong with its input") {
    const fb::Animation<> good{.frames = {0, 1}, .each = ms(10)};
    CHECK(fb::held(good, 2, ms(1)).error().message == "held: expected one of the 2 steps, found 2");
    CHECK(fb::held(good, -1, ms(1)).error().message == "held: expected one of the 2 steps, found -1");
    CHECK(fb::held(good, 0, ms(-1)).error().message == "held: expected extra time, found a negative time");

    const auto refusal = [](const fb::Animation<>& bad) { return fb::eased(bad, fb::Ease::in).error().message; };
    CHECK(refusal({.frames = {0, 1}, .durations = {ms(1)}}) == "eased: expected 2 durations, found 1");
    CHECK(refusal({.frames = {0}}) == "eased: step 0: expected a positive duration, found zero or less");
    CHECK(refusal({.frames = {0}, .each = ms(1), .durations = {ms(1)}}) ==
          "eased: expected one of each and durations, found both");
    CHECK(refusal({.frames = {0, 1}, .each = fb::seconds(1e30)}) ==
          "eased: expected a total that a Time holds, found more");
}

TEST_CASE("an eased step ends when the curve reaches the place where it used to end") {
    // The steps ended at 1/16, 4/16 and 9/16 of the time, whose square roots are 1/4, 2/4 and 3/4.
    const fb::Animation<> rising{.frames = {0, 1, 2, 3}, .durations = in_ms({100, 300, 500, 700})};
    const fb::Animation<> falling{.frames = {0, 1, 2, 3}, .durations = in_ms({700, 500, 300, 100})};
    CHECK(fb::eased(rising, fb::Ease::in).value().durations == in_ms({400, 400, 400, 400}));
    for (const fb::Time duration : fb::eased(falling, fb::Ease::out).value().durations)
        CHECK(duration.seconds() == doctest::Approx(0.4).epsilon(1e-5));

    const auto both = fb::eased({.frames = {0, 1, 2, 3, 4}, .each = ms(100)}, fb::Ease::in_out).value().durations;
    CHECK(both[0] > both[1]);
    CHECK(both[1] > both[2]);
    CHECK(both[4].seconds() == doctest::Approx(both[0].seconds()).epsilon(1e-4));
}

TEST_CASE("easing keeps the exact total and every step, from single units to centuries") {
    std::mt19937_64 random(7);
    for (int round = 0; round < 200; ++round) {
        fb::Animation<> animation;
        for (auto steps = 1 + random() % 8; steps > 0; --steps) {
            animation.frames.push_back(0);
            const auto units = 1 + random() % (std::uint64_t{1} << (random() % static_cast<unsigned>(1 + round % 56)));
            animation.durations.push_back(fb::Time::from_count(static_cast<std::int64_t>(units)));
        }
        const auto total = [](const auto& times) { return std::accumulate(times.begin(), times.end(), fb::Time{}); };
        CHECK(fb::eased(animation, fb::Ease::linear).value() == animation);
        for (const auto curve : {fb::Ease::in, fb::Ease::out, fb::Ease::in_out}) {
            const auto durations = fb::eased(animation, curve).value().durations;
            CHECK(total(durations) == total(animation.durations));
            CHECK(*std::min_element(durations.begin(), durations.end()) > fb::Time{});
        }
    }
}
