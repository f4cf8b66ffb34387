#include <utility>

#include "clips.hpp"

TEST_CASE("a crowd's UVs are in the order of adding, each at its own time and speed") {
    fb::Crowd crowd(crowd_clips()); // it keeps the temporary set alive
    crowd.add("walk");
    crowd.add("walk", {.time = fb::ms(250)});
    crowd.add("attack", {.speed = 2});
    CHECK(frames_of(crowd) == std::vector{0, 2, 4});
    crowd.update(0.1f);
    CHECK(frames_of(crowd) == std::vector{1, 3, 6});
    crowd.update(fb::ms(100));
    CHECK(frames_of(crowd) == std::vector{2, 0, 6});
}

TEST_CASE("an unknown id adds nothing and changes nothing") {
    fb::Crowd crowd(crowd_clips());
    CHECK_FALSE(crowd.add("fly"));
    CHECK(crowd.size() == 0);
    CHECK(crowd.update(fb::ms(10)).empty());
    const fb::CrowdHandle sprite = crowd.add("walk");
    CHECK_FALSE(crowd.play(sprite, "fly"));
    CHECK_FALSE(crowd.then(sprite, "fly"));
    CHECK(crowd.animator(sprite).current() == "walk");
}

TEST_CASE("a saved sprite joins another crowd exactly as it was") {
    const auto clips = crowd_clips();
    fb::Crowd before(clips);
    const fb::CrowdHandle sprite = before.add("attack", {.speed = 0.3f, .facing = fb::Facing::left});
    before.then(sprite, "walk");
    before.update(fb::Time::from_count(300'001));
    before.pause(sprite);
    const auto bytes = before.animator(sprite).save();

    fb::Animator restored(clips);
    REQUIRE(restored.restore(bytes));
    fb::Crowd after(clips);
    CHECK(after.animator(after.add(restored)).save() == bytes);
    CHECK(after.uvs()[0] == before.uvs()[0]);
}

TEST_CASE("an animator that a crowd cannot hold is not added") {
    const auto clips = crowd_clips();
    const auto others = crowd_clips();
    fb::Animator busy(clips, "attack");
    busy.then("walk");
    busy.then("idle");
    fb::Crowd crowd(clips);
    CHECK_FALSE(crowd.add(busy));
    CHECK_FALSE(crowd.add(fb::Animator(clips)));
    CHECK_FALSE(crowd.add(fb::Animator(others, "walk")));
    CHECK(crowd.size() == 0);
}

TEST_CASE("removing a sprite moves the last one to its index, and handles follow") {
    fb::Crowd crowd(crowd_clips());
    const fb::CrowdHandle first = crowd.add("walk");
    const fb::CrowdHandle second = crowd.add("walk", {.time = fb::ms(100)});
    const fb::CrowdHandle third = crowd.add("attack");
    CHECK(crowd.remove(first));
    CHECK(frames_of(crowd) == std::vector{4, 1});
    CHECK(crowd.index_of(third) == 0);
    CHECK(crowd.index_of(second) == 1);
    CHECK(crowd.handle_at(0) == third);
    CHECK_FALSE(crowd.handle_at(2));
    CHECK_FALSE(crowd.handle_at(-1));
}

TEST_CASE("the handle of a removed sprite does not reach the one that took its place") {
    fb::Crowd crowd(crowd_clips());
    const fb::CrowdHandle old = crowd.add("walk");
    SUBCASE("remove") {
        crowd.remove(old);
    }
    SUBCASE("clear") {
        crowd.clear();
    }
    const fb::CrowdHandle fresh = crowd.add("walk");
    CHECK(fresh != old);
    for (const fb::CrowdHandle stale : {old, fb::CrowdHandle{}}) {
        CHECK_FALSE(crowd.contains(stale));
        CHECK_FALSE(crowd.play(stale, "attack"));
        CHECK_FALSE(crowd.then(stale, "attack"));
        CHECK_FALSE(crowd.pause(stale));
        CHECK_FALSE(crowd.remove(stale));
        CHECK(crowd.animator(stale).step() == -1);
    }
    crowd.update(fb::ms(100));
    CHECK(frames_of(crowd) == std::vector{1});
}

TEST_CASE("a one-shot reports its marker and its finish, and its follow-up gets the leftover time") {
    fb::Crowd crowd(crowd_clips());
    crowd.add("idle");
    const fb::CrowdHandle sprite = crowd.add("attack");
    CHECK(crowd.then(sprite, "walk"));
    CHECK(crowd.then(sprite, "walk"));
    CHECK_FALSE(crowd.then(sprite, "idle"));

    std::string log;
    for (const auto& event : crowd.update(fb::ms(550))) {
        CHECK(event.sprite == sprite);
        log += event.kind == fb::EventKind::finished ? "finished" : event.name;
        log += " " + std::to_string(event.ago.count() / fb::ms(1).count()) + ", ";
    }
    CHECK(log == "hit 450, finished 250, foot 50, ");
    CHECK(crowd.animator(sprite).time() == fb::ms(250));
}

TEST_CASE("a loop over a crowd's events may remove and add sprites") {
    fb::Crowd crowd(crowd_clips());
    for (int i = 0; i < 100; ++i) crowd.add("attack");
    int finishes = 0;
    for (const auto& event : crowd.update(fb::seconds(1))) {
        if (event.kind != fb::EventKind::finished) continue;
        finishes += crowd.remove(event.sprite) ? 1 : 0;
        crowd.add("walk");
        crowd.add("walk");
    }
    CHECK(finishes == 100);
    CHECK(frames_of(crowd) == std::vector(200, 0));
}

TEST_CASE("reading a year's events does not walk through loops that have no markers") {
    fb::Crowd crowd(crowd_clips());
    crowd.then(crowd.add("attack"), "idle"); // which takes 30,000 million steps
    int events = 0;
    for ([[maybe_unused]] const auto& event : crowd.update(fb::seconds(365 * 86'400))) ++events;
    CHECK(events == 2);
}

TEST_CASE("a range updates only its own sprites, and may overhang the crowd") {
    fb::Crowd crowd(crowd_clips());
    for (int i = 0; i < 4; ++i) crowd.add("walk");
    fb::CrowdEvents<> events;
    crowd.update(fb::ms(200), {.first = 1, .count = 2}, events);
    CHECK(frames_of(crowd) == std::vector{0, 2, 2, 0});
    CHECK_FALSE(events.empty());
    crowd.update(fb::ms(100), {.first = -5, .count = 6}, events);
    crowd.update(fb::ms(100), {.first = 3}, events);
    crowd.update(fb::ms(100), {.first = 9}, events);
    crowd.update(fb::ms(100), {.first = 2, .count = -1}, events);
    CHECK(frames_of(crowd) == std::vector{1, 2, 2, 1});
    CHECK(events.empty());
}

TEST_CASE("a copy of a crowd is a snapshot to roll back to") {
    fb::Crowd crowd(crowd_clips());
    const fb::CrowdHandle sprite = crowd.add("walk", {.time = fb::ms(100)});
    fb::Crowd snapshot = crowd;
    crowd.update(fb::ms(100));
    crowd.remove(sprite);
    const fb::CrowdHandle later = crowd.add("attack");
    crowd = std::move(snapshot);
    CHECK(crowd.animator(sprite).time() == fb::ms(100));
    CHECK_FALSE(crowd.contains(later));
}

TEST_CASE("a crowd carries on in another set, or stays as it is if that lacks an id") {
    const auto slower = fb::AnimationSet<>::make(crowd_sheet(), {{"walk", {.frames = {6, 7}, .each = fb::ms(200)}}});
    fb::Crowd crowd(crowd_clips());
    const fb::CrowdHandle walker = crowd.add("walk", {.time = fb::ms(250)});
    const fb::CrowdHandle attacker = crowd.add("attack");
    CHECK_FALSE(crowd.rebind(*slower));
    CHECK(crowd.can_rebind(*slower).error().message ==
          "sprite 1: rebind: expected a set with the current animation, \"attack\", found the set of \"walk\"");
    CHECK(frames_of(crowd) == std::vector{2, 4});
    crowd.remove(attacker);
    CHECK(crowd.can_rebind(*slower));
    CHECK(crowd.rebind(*slower));
    CHECK(frames_of(crowd) == std::vector{7});
    crowd.update(fb::ms(150));
    CHECK(crowd.animator(walker).frame_index() == 6);
}

TEST_CASE("seek_step moves one sprite without events") {
    fb::Crowd crowd(crowd_clips());
    const fb::CrowdHandle sprite = crowd.add("walk");
    crowd.add("walk");
    CHECK(crowd.seek_step(sprite, 2));
    CHECK_FALSE(crowd.seek_step({}, 2));
    CHECK(frames_of(crowd) == std::vector{2, 0});
    CHECK(crowd.update(fb::ms(99)).empty()); // step 2 has a marker
    CHECK(crowd.seek_step(sprite, 99));
    CHECK(frames_of(crowd) == std::vector{3, 0});
}

TEST_CASE("with keep_step a retimed crowd does not repeat a marker") {
    const fb::Animation<> slow_walk{.frames = {0, 1, 2, 3}, .each = fb::ms(120), .markers = {{2, "foot"}}};
    const auto slower = fb::AnimationSet<>::make(crowd_sheet(), {{"walk", slow_walk}}).value();
    for (const bool keep_step : {false, true}) {
        fb::Crowd crowd(crowd_clips());
        crowd.add("walk", {.time = fb::ms(210)});
        REQUIRE(crowd.rebind(slower, {.keep_step = keep_step}));
        CHECK(crowd.update(fb::ms(50)).empty() == keep_step);
    }
}

TEST_CASE("rebind_each lets you choose what each sprite becomes, and is all or nothing") {
    const auto walk_only = fb::AnimationSet<>::make(crowd_sheet(), {{"walk", {.frames = {6, 7}, .each = fb::ms(200)}}});
    fb::Crowd crowd(crowd_clips());
    crowd.add("walk", {.time = fb::ms(250)});
    const fb::CrowdHandle attacker = crowd.add("attack");
    CHECK_FALSE(crowd.rebind_each(*walk_only, [](int /*index*/, const fb::Animator<>& sprite) { return sprite; }));
    CHECK(frames_of(crowd) == std::vector{2, 4});

    std::vector<int> lost;
    CHECK(crowd.rebind_each(*walk_only, [&](int index, fb::Animator<> sprite) {
        if (sprite.rebind(*walk_only)) return sprite;
        lost.push_back(index);
        return fb::Animator(*walk_only, "walk");
    }));
    CHECK(lost == std::vector{1});
    CHECK(frames_of(crowd) == std::vector{7, 6});
    CHECK(crowd.index_of(attacker) == 1);
}
