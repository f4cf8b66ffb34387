#include <algorithm>

#include "support/playback.hpp"
#include "support/random_playback.hpp"

namespace {

fb::AnimationSet<> walk_and_stab(int stab_steps) {
    return set_of({{"walk", {.frames = {0, 1, 2, 3}, .each = ms(100)}},
                   {"stab", {.frames = grid_8x4().row(1, stab_steps), .each = ms(100), .passes = 1}}});
}

} // namespace

TEST_CASE("a rebind keeps the queue, the speed and the facing by id") {
    const auto before = walk_and_stab(2);
    const auto after = set_of(
        {{"stab", {.frames = {20, 21}, .each = ms(100), .passes = 1}}, {"walk", {.frames = {9}, .each = ms(100)}}});
    fb::Animator animator{before, "stab"};
    animator.then("walk");
    animator.face(Facing::left);
    animator.set_speed(2);
    animator.update(ms(60));
    REQUIRE(animator.rebind(after));
    CHECK(animator.frame_index() == 21);
    CHECK(animator.mirrored());
    CHECK(told(animator.update(ms(40))) == "finished started 0");
    CHECK(animator.frame_index() == 9);
}

TEST_CASE("a rebind to a set without the current id changes nothing, and one without a queued id drops it") {
    const auto both = walk_and_stab(2);
    const auto walk_only = set_of({{"walk", {.frames = {9}, .each = ms(100)}}});
    fb::Animator animator{both, "stab"};
    CHECK_FALSE(animator.rebind(walk_only));
    CHECK(animator.frame_index() == 8);
    animator.play("walk");
    animator.then("stab");
    CHECK(animator.rebind(walk_only));
    CHECK(told(animator.update(ms(100))) == "started 0 looped 0");
}

TEST_CASE("an animation finishes exactly once, however a reload changes its length") {
    const auto brief = walk_and_stab(2);
    const auto lengthy = walk_and_stab(6);
    fb::Animator animator{lengthy, "stab"};
    animator.update(ms(450));
    animator.rebind(brief);
    CHECK(told(animator.update(ms(1))) == "finished");
    animator.rebind(lengthy);
    CHECK(animator.finished());
    CHECK(animator.step() == 5);
    CHECK(told(animator.update(ms(900))).empty());
}

TEST_CASE("saved bytes replay identically, in a set whose entries were reordered") {
    for (int seed = 0; seed < 200; ++seed) {
        CAPTURE(seed);
        random_playback::Dice dice(seed);
        auto entries = random_playback::random_entries(dice, 4);
        const auto clips = fb::AnimationSet<int>::make(grid_8x4(), entries).value();
        std::reverse(entries.begin(), entries.end());
        const auto reordered = fb::AnimationSet<int>::make(grid_8x4(), entries).value();
        fb::Animator original{clips, 0};
        for (int round = 0; round < 40; ++round) {
            random_playback::meddle(dice, original, 4);
            fb::Animator restored{reordered};
            REQUIRE(refusal(restored.restore(original.save())) == "(accepted)");
            const fb::Time dt = dice.time(200);
            REQUIRE(told(restored.update(dt)) == told(original.update(dt)));
            REQUIRE(restored.uv() == original.uv());
            REQUIRE(restored.save() == original.save());
        }
    }
}

TEST_CASE("an animator's bytes are laid out as version 1 is documented") {
    const auto clips = walk_and_stab(2);
    fb::Animator animator{clips, "stab"};
    animator.then("walk");
    animator.face(Facing::left);
    animator.update(ms(150));
    animator.pause();
    const std::vector<std::uint8_t> version_1 = resealed({
        'F', 'B', 'A',  'N',  1, 0,                  // tag and version
        2,   4,   0,    0,    0, 's', 't', 'a', 'b', // a name
        0,   0,   0xE0, 0xA5, 1, 0,   0,   0,        // 150 x 720 x 65,536
        0,   0,   1,    0,    6, 1,   1,             // speed 1, left, paused, one follow-up
        2,   4,   0,    0,    0, 'w', 'a', 'l', 'k', // its name
        0,   0,   0,    0,                           // the checksum
    });
    CHECK(animator.save() == version_1);
    fb::Animator restored{clips};
    REQUIRE(restored.restore(version_1));
    CHECK(restored.time() == ms(150));
}

TEST_CASE("bytes that are damaged, cut off, newer or foreign are an error that changes nothing") {
    const auto clips = walk_and_stab(2);
    const auto bytes = fb::Animator{clips, "stab"}.save();
    fb::Animator animator{clips, "walk"};
    const auto before = animator.save();
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        auto damaged = bytes;
        damaged[at] ^= 0x10U;
        CHECK_FALSE(animator.restore(damaged));
        CHECK_FALSE(animator.restore(std::span(bytes).first(at)));
    }
    auto newer = bytes;
    newer[4] = 2;
    CHECK(refusal(animator.restore(resealed(newer))) == "saved state, byte 4: expected a version up to 1, found 2");
    const auto other = set_of({{"swim", {.frames = {0}, .each = ms(100)}}});
    CHECK(refusal(animator.restore(fb::Animator{other, "swim"}.save())) ==
          "saved state, byte 11: expected a known animation, found \"swim\"");
    CHECK(animator.save() == before);
}

TEST_CASE("forged bytes with a good checksum are refused or give an animator that works") {
    int accepted = 0;
    for (int seed = 0; seed < 300; ++seed) {
        CAPTURE(seed);
        random_playback::Dice dice(seed);
        const auto clips = fb::AnimationSet<int>::make(grid_8x4(), random_playback::random_entries(dice, 4)).value();
        fb::Animator animator{clips, 0};
        for (int round = 0; round < 30; ++round) {
            auto bytes = animator.save();
            const auto at = static_cast<std::size_t>(dice.roll(6, static_cast<int>(bytes.size()) - 5));
            bytes[at] ^= static_cast<std::uint8_t>(1 << dice.roll(0, 7));
            accepted += animator.restore(resealed(bytes)) ? 1 : 0;
            random_playback::meddle(dice, animator, 4);
            for (const auto& event : animator.update(fb::Time::from_count(dice.roll(-99, 99))))
                REQUIRE(event.frame_index >= 0);
            REQUIRE(animator.frame_index() >= 0);
        }
    }
    CHECK(accepted > 1000);
}
