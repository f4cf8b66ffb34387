// .ci/run also runs this under ThreadSanitizer.
#include <array>
#include <thread>

#include "clips.hpp"

TEST_CASE("threads that update disjoint ranges give what one update gives") {
    constexpr int share = 251; // so that neighbours meet in the middle of a block and of a cache line
    constexpr int ticks = 60;
    std::array<int, 4> counts{};
    fb::Crowd crowd(crowd_clips());
    for (int i = 0; i < 4 * share; ++i)
        crowd.add(i % 3 == 0 ? "attack" : "walk", {.time = fb::ms(i), .speed = static_cast<float>(i % 7 - 2) / 2});
    fb::Crowd alone = crowd;

    std::vector<std::thread> threads;
    threads.reserve(counts.size());
    for (int& count : counts)
        threads.emplace_back([&crowd, &count, first = static_cast<int>(threads.size()) * share] {
            fb::CrowdEvents<> events;
            for (int tick = 0; tick < ticks; ++tick) {
                crowd.update(fb::fps(60), {first, share}, events);
                for ([[maybe_unused]] const auto& event : events) ++count;
            }
        });
    for (std::thread& thread : threads) thread.join();

    int expected = 0;
    for ([[maybe_unused]] const auto& event : alone.update(fb::fps(60) * ticks)) ++expected;
    CHECK(expected > 1000);
    CHECK(counts[0] + counts[1] + counts[2] + counts[3] == expected);
    CHECK(frames_of(crowd) == frames_of(alone));
}

TEST_CASE("threads that each make a set's first crowd all get the same tables") {
    const fb::Animation<> long_walk{.frames = std::vector(500, 3), .each = fb::ms(10)}; // slow enough for a race
    for (int round = 0; round < 10; ++round) {
        const auto clips = fb::AnimationSet<>::make(crowd_sheet(), {{"walk", long_walk}}).value();
        std::array<const fb::Quad*, 3> shown{};
        std::vector<std::thread> threads;
        threads.reserve(shown.size());
        for (const fb::Quad*& quad : shown)
            threads.emplace_back([&clips, &quad] {
                fb::Crowd crowd(clips);
                crowd.add("walk");
                crowd.update(fb::ms(10));
                quad = &crowd.poses().quads[static_cast<std::size_t>(crowd.poses().indices[0])];
            });
        for (std::thread& thread : threads) thread.join();
        CHECK((shown[0] == shown[1] && shown[1] == shown[2]));
        CHECK(*shown[0] == crowd_sheet()[3].quad());
    }
}
