#include "support/allocations.hpp"
#include "support/playback.hpp"
#include "support/random_playback.hpp"

using random_playback::Dice;

namespace {

/// The steps of an animation written out one by one, straight from the rules, for at least `wanted` steps.
std::vector<int> written_out(const fb::Animation<>& animation, std::size_t wanted) {
    const int count = static_cast<int>(animation.frames.size());
    const bool turns =
        count > 1 && (animation.order == fb::Order::ping_pong || animation.order == fb::Order::ping_pong_reverse);
    bool reversed = animation.order == fb::Order::reverse || animation.order == fb::Order::ping_pong_reverse;
    std::vector<int> steps;
    for (int pass = 0; animation.passes == fb::forever ? steps.size() < wanted : pass < animation.passes; ++pass) {
        const int skipped = pass == 0 ? 0 : turns ? 1 : animation.loop_from;
        for (int i = skipped; i < count; ++i) steps.push_back(reversed ? count - 1 - i : i);
        reversed = reversed != turns;
    }
    return steps;
}

fb::AnimationSet<int> random_set(Dice& dice) {
    return fb::AnimationSet<int>::make(grid_8x4(), random_playback::random_entries(dice, 4)).value();
}

} // namespace

TEST_CASE("every step begins exactly when the steps before it add up to") {
    for (int seed = 0; seed < 300; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        const auto animation = random_playback::with_random_steps(dice, random_playback::random_course(dice));
        const auto clips = set_of({{"clip", animation}});
        fb::Animator animator{clips, "clip"};
        fb::Time start;
        for (const int step : written_out(animation, 20)) {
            const fb::Time duration = animation.durations[static_cast<std::size_t>(step)];
            const fb::Time last_unit = duration - fb::Time::from_count(1);
            REQUIRE(animator.step() == step);
            REQUIRE(clips.sample("clip", start).step == step);
            REQUIRE(clips.sample("clip", start + last_unit) == fb::Sample{step, animator.frame_index(), false});
            animator.update(duration);
            start += duration;
        }
        REQUIRE(animator.finished() == (animation.passes != fb::forever));
    }
}

TEST_CASE("update and sample agree, forwards and backwards") {
    for (int seed = 0; seed < 200; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        const auto clips = random_set(dice);
        const Facing facing = dice.facing();
        const int way = dice.one_in(4) ? -1 : 1;
        fb::Animator animator{clips, 0};
        animator.face(facing);
        fb::Time total;
        for (int tick = 0; tick < 40; ++tick) {
            const fb::Time dt = dice.time(dice.one_in(10) ? 3000 : 40) * way;
            animator.update(dt);
            total += dt;
            REQUIRE(clips.sample(0, total, facing) ==
                    fb::Sample{animator.step(), animator.frame_index(), animator.finished()});
        }
    }
}

TEST_CASE("the split rule: two updates give the state, events and motion of their sum") {
    for (int seed = 0; seed < 400; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        const auto clips = random_set(dice);
        fb::Animator whole{clips, 0};
        for (int round = 0; round < 60; ++round) {
            random_playback::meddle(dice, whole, 4);
            fb::Animator split = whole;
            const int way = dice.one_in(4) ? -1 : 1;
            const fb::Time first = dice.time(60);
            const fb::Time second = dice.time(dice.one_in(5) ? 900 : 60);
            const auto at_once = whole.update((first + second) * way);
            const auto early = split.update(first * way);
            const auto late = split.update(second * way);

            std::vector<fb::Event<int>> expected, found;
            gather(expected, at_once);
            gather(found, early, second);
            gather(found, late);
            REQUIRE(found == expected);
            REQUIRE(split.save() == whole.save());
            REQUIRE(early.motion().x + late.motion().x == doctest::Approx(at_once.motion().x).scale(100));
            // The events are replayed and the state jumps, so the two must end up in the same place.
            if (!expected.empty())
                REQUIRE(std::pair(expected.back().id, expected.back().step) ==
                        std::pair(whole.current(), whole.step()));
        }
    }
}

TEST_CASE("nothing in playback allocates, but save does") {
    Dice dice(1);
    const auto clips = random_set(dice);
    const auto reloaded = random_set(dice);
    fb::Animator animator{clips, 0};
    std::vector<std::uint8_t> bytes;
    CHECK(allocations_in([&] { bytes = animator.save(); }) > 0);
    int events = 0;
    bool all_succeeded = true;
    CHECK(allocations_in([&] {
              for (int tick = 0; tick < 5000; ++tick) {
                  random_playback::meddle(dice, animator, 4);
                  for (const auto& event : animator.update(dice.time(300))) events += event.step >= 0 ? 1 : 0;
                  all_succeeded = all_succeeded && animator.quad().page == 0 && !animator.box("none");
                  if (tick % 100 == 0)
                      all_succeeded = all_succeeded && animator.rebind(reloaded) && animator.restore(bytes);
              }
          }) == 0);
    CHECK(all_succeeded);
    CHECK(events > 1000);
}

TEST_CASE("the remainder of a slow speed is carried, so nothing drifts") {
    const auto clips = set_of({{"clip", {.frames = {0, 1}, .each = fb::seconds(100)}}});
    fb::Animator animator{clips, "clip"};
    animator.set_speed(1.0f / 1024);
    for (int tick = 0; tick < 4096; ++tick) animator.update(fb::Time::from_count(1));
    CHECK(animator.time().count() == 4);
}

TEST_CASE("a year passes in one update, through billions of steps") {
    const auto clips = set_of({{"loop", {.frames = {0, 1, 2, 3, 4, 5, 6}, .each = ms(1)}},
                               {"long", {.frames = {0, 1}, .each = ms(1), .passes = 2'000'000'000}},
                               {"held", {.frames = {0, 1}, .durations = {ms(1), fb::seconds(30 * 86'400)}}}});
    const fb::Time year = fb::seconds(365 * 86'400);
    CHECK(clips.sample("loop", year).step == 31'536'000'000 % 7);
    CHECK(clips.sample("long", ms(3'999'999'999)) == fb::Sample{1, 1, false});
    CHECK(clips.sample("long", year).finished);
    CHECK(clips.sample("held", fb::seconds(29 * 86'400)).step == 1);
}

TEST_CASE("absurd times and speeds saturate") {
    const auto clips = set_of(
        {{"loop", {.frames = {0, 1, 2}, .each = ms(70)}}, {"once", {.frames = {0}, .each = ms(70), .passes = 1}}});
    for (const float speed : {1e30f, -1e30f, 1e-4f}) {
        fb::Animator animator{clips, "once"};
        animator.then("loop");
        animator.set_speed(speed);
        animator.update(1e300);
        animator.update(-1e300);
        CHECK(animator.current() == "loop");
        CHECK(animator.time() < ms(210));
    }
}

TEST_CASE("a loop can be sampled and sought by the time since 1970") {
    const auto clips = set_of({{"water", {.frames = {0, 1, 2}, .each = ms(100)}}});
    const fb::Time now = fb::seconds(1'800'000'000) + ms(250);
    CHECK(clips.sample("water", now).step == 2);
    fb::Animator animator{clips, "water"};
    animator.seek(now);
    CHECK(animator.time() == ms(250));
}

TEST_CASE("the ping-pong that docs/architecture.md works through plays as its table says") {
    const auto set = set_of({{"sway",
                              {.frames = {0, 1, 2},
                               .durations = {ms(100), ms(50), ms(200)},
                               .order = fb::Order::ping_pong,
                               .markers = {{1, "hit"}}}}});
    fb::Animator animator{set, "sway"};
    CHECK(told(animator.update(ms(60))) == "started 0");
    CHECK(told(animator.update(ms(30))).empty());
    CHECK(told(animator.update(ms(30))) == "1 hit");
    const auto events = animator.update(ms(300));
    CHECK(told(events) == "2 1 hit looped 0");
    std::vector<fb::Time> ago;
    for (const auto& event : events) ago.push_back(event.ago);
    CHECK(ago == std::vector{ms(270), ms(70), ms(70), ms(20), ms(20)});
    CHECK(animator.time() == ms(20));
}
