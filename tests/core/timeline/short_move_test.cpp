#include "support/playback.hpp"

TEST_CASE("a tick that enters one step reports its lap, the step and each marker, with the same ago") {
    const auto clips = set_of({{"walk", {.frames = {0, 1}, .each = ms(100), .markers = {{0, "heel"}, {0, "dust"}}}}});
    fb::Animator animator{clips, "walk"};
    animator.update(ms(190));
    animator.set_speed(2);
    const auto events = animator.update(ms(20));
    CHECK(told(events) == "looped 0 heel dust");
    for (const auto& event : events) CHECK(event.ago == ms(15));
}

TEST_CASE("with a follow-up waiting, ticks move from step to step but do not begin another lap") {
    const auto clips =
        set_of({{"walk", {.frames = {0, 1}, .each = ms(100)}}, {"idle", {.frames = {2}, .each = ms(100)}}});
    fb::Animator animator{clips, "walk"};
    animator.update(ms(90));
    animator.then("idle");
    CHECK(told(animator.update(ms(20))) == "1");
    CHECK(animator.update(ms(80)).empty());
    CHECK(told(animator.update(ms(20))) == "finished started 0");
    CHECK(animator.current() == "idle");
    CHECK(told(animator.update(ms(90))) == "looped 0");
}
