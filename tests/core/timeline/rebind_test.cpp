#include "support/playback.hpp"
#include "support/random_playback.hpp"

namespace {

constexpr fb::RetimeOptions keep_step{.keep_step = true};

/// A swing with a hit on step 3.
fb::AnimationSet<> swing(int step_ms, int steps = 6, int passes = 1, fb::Order order = fb::Order::forward) {
    return set_of({{"swing",
                    {.frames = grid_8x4().row(0, steps),
                     .each = ms(step_ms),
                     .order = order,
                     .passes = passes,
                     .markers = {{3, "hit"}}}}});
}

/// The rest of a swing that was `at` milliseconds into `before` when it moved to `after`. A rebind and a save must
/// agree.
std::string rest_of_swing(const fb::AnimationSet<>& before, int at, const fb::AnimationSet<>& after,
                          const fb::RetimeOptions& options) {
    fb::Animator rebound{before, "swing"};
    rebound.update(ms(at));
    fb::Animator restored{after};
    REQUIRE(restored.restore(rebound.save(options)));
    REQUIRE(rebound.rebind(after, options));
    CHECK(restored.save() == rebound.save());
    return told(rebound.update(ms(9000)));
}

} // namespace

TEST_CASE("by default a retiming keeps the time, so a marker can come twice or never") {
    CHECK(rest_of_swing(swing(100), 310, swing(120), {}) == "3 hit 4 5 finished");
    CHECK(rest_of_swing(swing(100), 290, swing(80), {}) == "4 5 finished");
}

TEST_CASE("with keep_step a retimed marker fires exactly once") {
    CHECK(rest_of_swing(swing(100), 310, swing(120), keep_step) == "4 5 finished");
    CHECK(rest_of_swing(swing(100), 290, swing(80), keep_step) == "3 hit 4 5 finished");
}

TEST_CASE("keep_step keeps the fraction of the step, and a step that is gone becomes the last") {
    const auto before = swing(100);
    const auto slower = swing(200);
    const auto shorter = swing(200, 4);
    fb::Animator animator{before, "swing"};
    animator.update(ms(525));
    REQUIRE(animator.rebind(slower, keep_step));
    CHECK(animator.time() == ms(1050));
    REQUIRE(animator.rebind(shorter, keep_step));
    CHECK(animator.time() == ms(650));
}

TEST_CASE("keep_step keeps the pass and the way that a ping-pong is going") {
    constexpr fb::Order ping_pong = fb::Order::ping_pong;
    CHECK(rest_of_swing(swing(100, 5, 2, ping_pong), 650, swing(70, 6, 2, ping_pong), keep_step) == "1 0 finished");
    CHECK(rest_of_swing(swing(100, 4, 2), 650, swing(70, 5, 2), keep_step) == "3 hit 4 finished");
    CHECK(rest_of_swing(swing(100, 4, 3), 950, swing(70, 4, 1), keep_step) == "finished"); // its pass is gone
}

TEST_CASE("with keep_step, any retiming leaves the rest of the events as they were") {
    for (int seed = 0; seed < 300; ++seed) {
        CAPTURE(seed);
        random_playback::Dice dice(seed);
        auto entries = random_playback::random_entries(dice, 4);
        const auto before = fb::AnimationSet<int>::make(grid_8x4(), entries).value();
        for (auto& entry : entries)
            for (fb::Time& duration : entry.animation.durations) duration = ms(10) + dice.time(90);
        const auto after = fb::AnimationSet<int>::make(grid_8x4(), entries).value();
        fb::Animator original{before, 0};
        for (int round = 0; round < 30; ++round) {
            random_playback::meddle(dice, original, 4);
            if (dice.one_in(2)) original.update(dice.time(200));
            fb::Animator same = original;
            REQUIRE(same.rebind(before, keep_step));
            REQUIRE(same.save() == original.save());

            fb::Animator retimed{after};
            REQUIRE(retimed.restore(original.save(keep_step)));
            REQUIRE(retimed.step() == original.step());
            // Loops never run out of events, so compare as many as the shorter list has.
            const std::string expected = told(same.update(ms(900))) + ' ';
            const std::string found = told(retimed.update(ms(900))) + ' ';
            if (expected != " " && found != " ") REQUIRE((expected.starts_with(found) || found.starts_with(expected)));
        }
    }
}

TEST_CASE("bytes that keep the step are laid out as documented") {
    const std::vector<std::uint8_t> sample = resealed({
        'F', 'B', 'A',  'N',  1, 0,                       // tag and version
        2,   5,   0,    0,    0, 's', 'w', 'i', 'n', 'g', // a name
        0,   0,   0xE0, 0xA5, 1, 0,   0,   0,             // 150 x 720 x 65,536
        0,   0,   1,    0,    0, 128, 0,                  // speed 1, down, with its step, no follow-up
        1,   0,   0,    0,    0, 0,   0,   0,   0,        // step 1, lap 0, not on the way back
        0,   0,   0x40, 0x19, 1, 0,   0,   0,             // the step lasts 100 ms
        0,   0,   0xA0, 0x8C, 0, 0,   0,   0,             // and 50 ms of it have played
        0,   0,   0,    0,                                // the checksum
    });
    const auto before = swing(100);
    fb::Animator animator{before, "swing"};
    animator.update(ms(150));
    CHECK(animator.save(keep_step) == sample);

    const auto after = swing(200);
    fb::Animator restored{after};
    REQUIRE(restored.restore(sample));
    CHECK(restored.time() == ms(300));
    for (std::size_t at = 6; at + 4 < sample.size(); ++at) { // whatever is forged, what is accepted can be played
        auto forged = sample;
        forged[at] ^= 0x1FU;
        if (restored.restore(resealed(forged))) CHECK(fb::Steps{0, 5}.contains(restored.step()));
    }
}

TEST_CASE("an animation that had finished stays finished when it becomes a loop, until it is played") {
    const auto once = swing(100);
    const auto loop = swing(100, 6, fb::forever);
    fb::Animator animator{once, "swing"};
    animator.update(ms(900));
    fb::Animator restored{loop};
    REQUIRE(restored.restore(animator.save()));
    CHECK(restored.finished());
    REQUIRE(animator.rebind(loop));
    CHECK(animator.finished());
    CHECK(told(animator.update(ms(900))).empty());
    animator.play("swing");
    CHECK(told(animator.update(ms(100))) == "looped 0 1");
}

TEST_CASE("can_rebind gives the reason why a rebind would be false") {
    const auto set = swing(100);
    const auto other = set_of({{"swim", {.frames = {0}, .each = ms(100)}}});
    const fb::Animator animator{set, "swing"};
    CHECK(animator.can_rebind(set));
    CHECK(fb::Animator{set}.can_rebind(other));
    CHECK(refusal(animator.can_rebind(other)) ==
          "rebind: expected a set with the current animation, \"swing\", found the set of \"swim\"");
}

TEST_CASE("an animator that plays nothing stays paused through a rebind") {
    const auto set = swing(100);
    fb::Animator animator{set};
    animator.pause();
    REQUIRE(animator.rebind(set));
    CHECK(animator.paused());
}
