#include <array>

#include "clips.hpp"

namespace {

const fb::LodOptions rings{.view = fb::Rect{-1000, -100, 2000, 200},
                           .margin = 10,
                           .half_rate_beyond = 100,
                           .quarter_rate_beyond = 200,
                           .eighth_rate_beyond = 400};

} // namespace

TEST_CASE("the view test allows a margin, and takes the whole of a rect") {
    fb::LodSchedule lod;
    CHECK(lod.sees(glm::vec2(1e9f, 0.0f)));
    lod.update(fb::Time{}, rings);
    CHECK(lod.sees(glm::vec2(1010.0f, -110.0f)));
    CHECK_FALSE(lod.sees(glm::vec2(1011.0f, 0.0f)));
    CHECK_FALSE(lod.sees(glm::vec2(0.0f, -111.0f)));
    CHECK(lod.sees(fb::Rect{-1100, 0, 95, 1}));
    CHECK_FALSE(lod.sees(fb::Rect{-1100, 0, 85, 1}));
}

TEST_CASE("the interval doubles beyond each distance") {
    fb::LodSchedule lod;
    lod.update(fb::Time{}, rings);
    CHECK(lod.interval(glm::vec2(60.0f, 80.0f)) == 1);
    CHECK(lod.interval(glm::vec2(61.0f, 80.0f)) == 2);
    CHECK(lod.interval(glm::vec2(-201.0f, 0.0f)) == 4);
    CHECK(lod.interval(glm::vec2(401.0f, 0.0f)) == 8);
    CHECK(lod.interval(glm::vec2(0.0f, 401.0f)) == 0);
    CHECK(lod.interval(fb::Rect{-900, 0, 750, 1}) == 2);
}

TEST_CASE("far sprites take turns, so every tick updates as many") {
    fb::LodSchedule lod;
    std::array<fb::Backlog, 80> backlogs{};
    for (int tick = 0; tick < 20; ++tick) {
        lod.update(fb::fps(60), rings);
        int index = 0;
        int updated = 0;
        for (fb::Backlog& backlog : backlogs) updated += lod.due(backlog, index++, glm::vec2(500.0f, 0.0f)) ? 1 : 0;
        CHECK(updated == (tick == 0 ? 80 : 10));
    }
}

TEST_CASE("a sprite that was skipped or culled comes back on the right frame, and misses no event") {
    const auto clips = crowd_clips();
    fb::Animator steady{clips, "walk"};
    steady.set_speed(1.37f);
    fb::Animator skipped = steady;
    fb::LodSchedule lod;
    fb::Backlog backlog;
    int missing = 0;
    int updates = 0;
    bool was_seen = true;
    for (int tick = 0; tick < 1000; ++tick) {
        const fb::Time dt = fb::ms(10 + tick % 13);
        const glm::vec2 position(static_cast<float>(tick * 7 % 1500), tick % 97 < 20 ? 500.0f : 0.0f);
        for ([[maybe_unused]] const auto& event : steady.update(dt)) ++missing;
        lod.update(dt, rings);
        const std::optional<fb::Time> owed = lod.due(backlog, 3, position);
        if (lod.sees(position) != was_seen) CHECK(owed.has_value() == !was_seen);
        was_seen = lod.sees(position);
        if (!owed) continue;
        for ([[maybe_unused]] const auto& event : skipped.update(*owed)) --missing;
        CHECK(skipped.time() == steady.time());
        CHECK(missing == 0);
        ++updates;
    }
    CHECK(updates > 50);
    CHECK(updates < 300);
    skipped.update(backlog.take());
    CHECK(skipped.save() == steady.save());
}

TEST_CASE("a backlog does not let time that ran backwards cancel time that ran forwards") {
    fb::Crowd crowd(crowd_clips());
    const fb::CrowdHandle sprite = crowd.add("attack");
    fb::LodSchedule lod;
    fb::Backlog backlog;
    for (const int milliseconds : {500, 500, -100, -50}) {
        lod.update(fb::ms(milliseconds), rings);
        if (const auto owed = lod.due(backlog, 0, fb::Rect{5000, 0, 10, 10})) crowd.update(*owed);
    }
    crowd.update(backlog.take());
    CHECK(crowd.animator(sprite).time() == fb::ms(150)); // it had stopped at its end, 300 ms
}
