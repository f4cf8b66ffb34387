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
