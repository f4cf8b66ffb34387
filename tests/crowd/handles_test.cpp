#include <cstdint>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "clips.hpp"

TEST_CASE("a crowd that was moved from is empty and can be used again") {
    fb::Crowd crowd(crowd_clips());
    crowd.remove(crowd.add("idle"));
    const fb::CrowdHandle sprite = crowd.add("attack");
    crowd.update(fb::ms(100));
    fb::Crowd other(crowd_clips());
    other.add("walk");
    other = std::move(crowd);
    CHECK(other.animator(sprite).step() == 1);

    // NOLINTBEGIN(bugprone-use-after-move,clang-analyzer-cplusplus.Move): that is what is being tested
    CHECK(crowd.size() == 0);
    CHECK_FALSE(crowd.contains(sprite));
    crowd.add("walk");
    crowd.update(fb::ms(100));
    CHECK(frames_of(crowd) == std::vector{1});
    // NOLINTEND(bugprone-use-after-move,clang-analyzer-cplusplus.Move)
}

TEST_CASE("a replay after a rollback gets the same handles, so that saved inputs still name their sprites") {
    fb::Crowd crowd(crowd_clips());
    const fb::CrowdHandle first = crowd.add("walk");
    const fb::Crowd snapshot = crowd;
    const auto play = [&] {
        crowd.remove(first);
        return std::vector{crowd.add("attack"), crowd.add("idle")};
    };
    const auto handles = play();
    crowd = snapshot;
    CHECK_FALSE((crowd.contains(handles[0]) || crowd.contains(handles[1])));
    CHECK(play() == handles);
}

TEST_CASE("a handle from a larger crowd reaches nothing") {
    fb::Crowd larger(crowd_clips());
    larger.add("walk");
    const fb::CrowdHandle foreign = larger.add("walk");
    fb::Crowd crowd(crowd_clips());
    crowd.add("walk");
    CHECK_FALSE(crowd.remove(foreign));
    CHECK(crowd.size() == 1);
}

TEST_CASE("a handle goes to an integer and back, and the handle of nothing is zero") {
    fb::Crowd crowd(crowd_clips());
    const fb::CrowdHandle old = crowd.add("walk");
    crowd.remove(old);
    const fb::CrowdHandle fresh = crowd.add("walk");
    CHECK(old.to_integer() == 1);
    CHECK(fresh.to_integer() == 0x1'0000'0001);
    for (const fb::CrowdHandle handle : {old, fresh, fb::CrowdHandle{}})
        CHECK(fb::CrowdHandle::from_integer(handle.to_integer()) == handle);
    static_assert(fb::CrowdHandle{}.to_integer() == 0);

    for (const std::uint64_t junk : {2ULL, 0x8000'0000ULL, 0x8000'0001ULL, 0x7'0000'0000ULL, ~0ULL})
        CHECK_FALSE(crowd.remove(fb::CrowdHandle::from_integer(junk)));
}

TEST_CASE("handles are keys of a hash table, and their hashes differ in the low bits") {
    fb::Crowd crowd(crowd_clips());
    std::unordered_map<fb::CrowdHandle, int> health;
    std::unordered_set<std::size_t> buckets;
    for (int life = 0; life < 200; ++life) { // each has the same entry, and differs only in its generation
        const fb::CrowdHandle sprite = crowd.add("walk");
        health[sprite] = life;
        buckets.insert(std::hash<fb::CrowdHandle>()(sprite) % 1024);
        if (life < 199) crowd.remove(sprite);
    }
    CHECK(health.size() == 200);
    CHECK(health.at(crowd.handle_at(0)) == 199);
    CHECK(buckets.size() > 150);
}
