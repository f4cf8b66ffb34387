#include "clips.hpp"
#include "support/allocations.hpp"

TEST_CASE("a sprite takes 40 bytes besides its UVs, and a crowd with room allocates nothing") {
    constexpr int count = 500;
    fb::Crowd crowd(crowd_clips());
    const std::size_t before = bytes_allocated_so_far;
    crowd.reserve(count);
    CHECK(bytes_allocated_so_far - before == count * (40 + sizeof(fb::UvRect)));

    fb::CrowdEvents<> events;
    events.reserve(count);
    int seen = 0;
    const auto play = [&] {
        for (int i = 0; i < count; ++i) crowd.then(crowd.add("attack"), "walk");
        crowd.update(fb::seconds(1), {}, events);
        for (const auto& event : events) seen += crowd.play(event.sprite, "idle") ? 1 : 0;
        crowd.remove(crowd.handle_at(7));
        crowd.add("walk");
    };
    CHECK(allocations_in(play) == 0);
    CHECK(seen == 4 * count); // the hit, the finish and two footfalls
}

TEST_CASE("only the first crowd of a set allocates tables, and the others use the same ones") {
    const auto clips = crowd_clips();
    const fb::Quad* const quads = fb::Crowd(clips).poses().quads.data();
    const fb::Quad* shared = nullptr;
    CHECK(allocations_in([&] { shared = fb::Crowd(clips).poses().quads.data(); }) == 0);
    CHECK(shared == quads);
}

TEST_CASE("a crowd keeps its reserved room through a rebind and a restore") {
    fb::Crowd crowd(crowd_clips());
    crowd.reserve(100);
    REQUIRE(crowd.rebind(crowd_clips()));
    REQUIRE(crowd.restore(crowd.save()));
    const auto fill = [&] {
        for (int i = 0; i < 100; ++i) crowd.add("walk");
    };
    CHECK(allocations_in(fill) == 0);
}
