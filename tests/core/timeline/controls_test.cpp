#include "support/playback.hpp"

namespace {

struct Steered {
    const fb::AnimationSet<> clips = set_of({
        {"walk", {.frames = {0, 1, 2, 3}, .each = ms(100), .markers = {{0, "heel"}}}},
        {"run", {.frames = {0, 1}, .each = ms(50), .markers = {{1, "toe"}}}},
        {"sway", {.frames = {0, 1, 2}, .each = ms(100), .order = fb::Order::ping_pong}},
        {"draw", {.frames = {0, 1, 2}, .each = ms(100), .loop_from = 1}},
        {"stab", {.frames = {0, 1}, .each = ms(100), .passes = 1}},
        {"undo", {.frames = {0, 1, 2}, .each = ms(100), .order = fb::Order::reverse, .passes = 1}},
    });
    fb::Animator<> animator{clips};

    void playing(std::string_view id, int milliseconds) {
        animator.play(id);
        animator.update(ms(milliseconds));
    }
    std::string tick(int milliseconds) { return told(animator.update(ms(milliseconds))); }
};

} // namespace

TEST_CASE_FIXTURE(Steered, "only the last of several starts is reported, and an interrupted one never finishes") {
    playing("stab", 150);
    animator.play("run");
    animator.play("walk");
    CHECK(animator.current() == "walk");
    CHECK(tick(0) == "started 0 heel");
}

TEST_CASE_FIXTURE(Steered, "a start on a step reports that step, in any order") {
    animator.play("run", {.step = 1});
    CHECK(tick(49) == "started 1 toe");
    animator.play("undo", {.step = 0});
    CHECK(tick(100) == "started 0 finished");
    animator.play("walk", {.step = 99});
    CHECK(animator.step() == 3);
}

TEST_CASE_FIXTURE(Steered, "keeping phase reports only the start, and skips an intro") {
    playing("walk", 300);
    animator.play("run", {.keep_phase = true});
    CHECK(animator.time() == ms(75));
    CHECK(tick(0) == "started");
    animator.play("draw", {.keep_phase = true});
    CHECK(animator.time() == ms(250));
}

TEST_CASE_FIXTURE(Steered, "the queue holds three, ignores a repeat, and survives play of the current id") {
    playing("stab", 0);
    for (const char* id : {"undo", "undo", "stab", "run", "run"}) CHECK(animator.then(id));
    CHECK_FALSE(animator.then("walk"));
    CHECK_FALSE(animator.then("nothing"));
    animator.play("stab");
    CHECK(tick(725) == "1 finished started 2 1 0 finished started 0 1 finished started 0");
    CHECK(animator.current() == "run");
    CHECK(animator.time() == ms(25));
}

TEST_CASE_FIXTURE(Steered, "a follow-up of a finished animation starts at once") {
    playing("stab", 900);
    animator.then("run");
    CHECK(animator.current() == "run");
    CHECK(tick(0) == "started 0");
}

TEST_CASE_FIXTURE(Steered, "a loop that is ended reports nothing of its next lap") {
    playing("walk", 350);
    animator.then("stab");
    CHECK(tick(50) == "finished started 0");
}

TEST_CASE_FIXTURE(Steered, "a ping-pong that is ended shows its first step once more") {
    playing("sway", 350);
    animator.finish_lap();
    CHECK(tick(149) == "0");
    CHECK(tick(1) == "finished");
    CHECK(animator.step() == 0);
}

TEST_CASE_FIXTURE(Steered, "an intro that is told to finish still plays one lap") {
    playing("draw", 50);
    animator.finish_lap();
    CHECK(tick(900) == "1 2 finished");
}

TEST_CASE_FIXTURE(Steered, "play takes finish_lap back, however late") {
    playing("walk", 350);
    animator.finish_lap();
    SUBCASE("before the end") {
        animator.play("walk");
        CHECK(tick(50) == "looped 0 heel");
    }
    SUBCASE("after it") {
        CHECK(tick(900) == "finished");
        animator.play("walk");
        CHECK(tick(0) == "looped 0 heel");
    }
    SUBCASE("on a ping-pong's closing step") {
        playing("sway", 0);
        animator.finish_lap();
        tick(450);
        animator.play("sway");
        CHECK(animator.time() == ms(50));
        CHECK(tick(50) == "looped 1");
    }
    CHECK_FALSE(animator.finished());
}

TEST_CASE_FIXTURE(Steered, "a follow-up at negative speed starts from its own end") {
    animator.set_speed(-1);
    animator.play("stab");
    animator.then("undo");
    CHECK(tick(499) == "started 1 0 finished started 0 1 2");
    CHECK(tick(1) == "finished");
}

TEST_CASE_FIXTURE(Steered, "seeking folds, clamps and finishes without a word") {
    playing("walk", 0);
    animator.seek(ms(1050));
    CHECK(animator.time() == ms(250));
    animator.seek(ms(-50));
    CHECK(animator.time() == ms(350));
    animator.seek_step(0);
    CHECK(tick(0).empty());

    playing("stab", 0);
    animator.seek(ms(200));
    CHECK(animator.finished());
    CHECK(tick(10).empty());
    animator.seek(ms(-50));
    CHECK_FALSE(animator.finished());
    CHECK(animator.time() == fb::Time{});
}

TEST_CASE_FIXTURE(Steered, "a start is reported even while paused, or after a seek") {
    animator.pause();
    animator.play("walk");
    CHECK(tick(500) == "started 0 heel");
    CHECK(animator.paused());
    animator.restart();
    animator.seek(ms(250));
    CHECK(tick(0) == "started");
}

TEST_CASE("play with restart starts the current animation again, where the options say, and clears the queue") {
    const auto set = set_of(
        {{"flinch", {.frames = {0, 1, 2}, .each = ms(100), .passes = 1}}, {"idle", {.frames = {3}, .each = ms(100)}}});
    fb::Animator animator{set, "flinch"};
    animator.then("idle");
    animator.update(ms(250));
    CHECK(animator.play("flinch", {.step = 1, .restart = true}));
    CHECK(told(animator.update(ms(900))) == "started 1 2 finished");
}

TEST_CASE("a negative seek wraps only a loop with no intro, and a seek keeps or starts the queue") {
    const auto set = set_of({{"loop", {.frames = {0, 1, 2}, .each = ms(100)}},
                             {"intro", {.frames = {0, 1, 2}, .each = ms(100), .loop_from = 1}},
                             {"once", {.frames = {0, 1, 2}, .each = ms(100), .passes = 1}}});
    for (const auto& [id, time] : {std::pair{"loop", 270}, std::pair{"intro", 0}, std::pair{"once", 0}}) {
        fb::Animator animator{set, id};
        animator.seek(ms(-30));
        CHECK(animator.time() == ms(time));
    }
    fb::Animator animator{set, "loop"};
    animator.then("once");
    animator.then("intro");
    animator.seek(ms(950));
    CHECK(told(animator.update(ms(250))) == "started 1 2 finished started 0");
    animator.seek(ms(950));
    CHECK(animator.current() == "intro");
    CHECK(told(animator.update(fb::Time{})) == "started 0");
}

TEST_CASE("at negative speed, seek_step leaves the whole step still to play") {
    const auto set = set_of({{"loop", {.frames = {0, 1, 2}, .each = ms(100)}}});
    fb::Animator animator{set, "loop"};
    animator.set_speed(-1);
    animator.seek_step(2);
    CHECK(told(animator.update(ms(99))) == "started");
    CHECK(told(animator.update(ms(1))) == "1");
}

TEST_CASE("a step to start on wins over keep_phase") {
    const fb::Animation<> loop{.frames = {0, 1, 2}, .each = ms(100)};
    const auto set = set_of({{"walk", loop}, {"run", loop}});
    fb::Animator animator{set, "walk"};
    animator.update(ms(150));
    animator.play("run", {.step = 2, .keep_phase = true});
    CHECK(animator.time() == ms(200));
    CHECK(told(animator.update(ms(99))) == "started 2");
}

TEST_CASE("a seek is silent even about a lap that had just begun") {
    const auto set = set_of({{"loop", {.frames = {0, 1, 2}, .each = ms(100)}}});
    fb::Animator animator{set, "loop"};
    animator.finish_lap();
    animator.update(ms(300));
    animator.play("loop");
    animator.seek_step(1);
    CHECK(told(animator.update(ms(1))).empty());
}
