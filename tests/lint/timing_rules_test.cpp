#include <doctest/doctest.h>

#include "lint_figure.hpp"

TEST_CASE("a loop that ends on the pixels that it starts with stutters") {
    CHECK(faults_of("spin", {.frames = {0, 1, 2, 6}}) == "duplicate-loop-frame@3");
    CHECK(first_fault_says(dots_asset("spin", {.frames = {0, 1, 2, 6}}), "200 ms among others of 100 ms"));
    CHECK(faults_of("spin", {.frames = {0, 1, 2, 6}, .order = fb::Order::reverse}) == "duplicate-loop-frame@0");
    CHECK(faults_of("spin", {.frames = {3, 0, 1, 2, 6}, .loop_from = 1}) == "duplicate-loop-frame@4");

    CHECK(faults_of("spin", {.frames = {0, 1, 2, 3}}) == no_faults);
    CHECK(faults_of("spin", {.frames = {0, 6}}) == no_faults);
    CHECK(faults_of("spin", {.frames = {0, 1, 2, 6}, .passes = 1}) == no_faults);
    CHECK(faults_of("spin", {.frames = {0, 1, 2, 6}, .order = fb::Order::ping_pong}) == no_faults);
    CHECK(faults_of("spin", {.frames = {0, 1, 2, 6}, .loop_from = 1}) == no_faults);
}

TEST_CASE("breathing, blinking and returning to the idle pose are no stutter") {
    CHECK(faults_of("idle", {.frames = {0, 1, 1, 0}, .durations = timing({300, 200, 300, 200})}) == no_faults);
    CHECK(faults_of("idle", {.frames = {0, 1, 2, 0}, .durations = timing({2000, 80, 80, 100})}) == no_faults);
    CHECK(faults_of("jump", {.frames = {0, 1, 2, 0}}) == no_faults);
}

TEST_CASE("drawings are compared as shown, not as stored") {
    fb::Asset asset = drawn_asset({"RG./...", ".B./...", ".Y./...", "..R/..G"}, "spin");
    CHECK(faults_of(asset) == no_faults);
    std::vector<fb::Frame> frames = asset.sheet.frames();
    frames[3] = {.rect = {2, 9, 1, 2}, .rotation = 90, .size = {3, 2}};
    asset.sheet = fb::Sheet::make(asset.sheet.pages(), frames).value();
    CHECK(faults_of(asset) == "duplicate-loop-frame@3");
    for (const glm::vec2 moved : {glm::vec2(0.0f, 0.5f), glm::vec2(0.5f, 0.0f)}) {
        asset.sheet.set_pivot(3, moved);
        CHECK(faults_of(asset) == no_faults);
    }
}

TEST_CASE("an attack needs a hold") {
    CHECK(faults_of("attack", {.frames = {0, 1, 2, 3}}) == "even-timing@0");
    CHECK(faults_of("Slash2", {.frames = {0, 1, 2}, .durations = timing({83, 84, 83})}) == "even-timing@0");

    CHECK(faults_of("attack", {.frames = {0, 1, 2, 3}, .durations = timing({80, 50, 100, 100})}) == no_faults);
    CHECK(faults_of("attack", {.frames = {0, 6, 1, 2}}) == no_faults); // held by a copy
    CHECK(faults_of("attack", {.frames = {0, 1}}) == no_faults);
    CHECK(faults_of("torch", {.frames = {0, 1, 2, 3}}) == no_faults);
}

TEST_CASE("a file is not blamed for timing that it cannot hold") {
    fb::Asset asset = dots_asset("attack", {.frames = {0, 1, 2}});
    asset.timed = false;
    CHECK(faults_of(asset) == no_faults);
    CHECK(faults_of(fb::repack(asset).value()) == no_faults);
    asset.animations[0].animation = {.frames = {0, 1, 2}, .durations = timing({90, 90, 90})};
    CHECK(faults_of(asset) == "even-timing@0");
}

TEST_CASE("a drawing must last for one refresh at 60 Hz") {
    CHECK(faults_of("spark", {.frames = {0, 1, 2}, .durations = timing({100, 16, 100})}) == "short-step@1");
    CHECK(faults_of("spark", {.frames = {0, 1, 2}, .durations = timing({100, 100, 10})}) == "short-step@2");
    CHECK(first_fault_says(dots_asset("spark", {.frames = {0, 1, 2}, .each = fb::fps(120)}), "8.3 ms (3 drawings"));

    CHECK(faults_of("spark", {.frames = {0, 1, 2}, .each = fb::fps(60)}) == no_faults);
    CHECK(faults_of("spark", {.frames = {0, 6, 1, 1}, .each = fb::ms(10)}) == no_faults);
    CHECK(faults_of("spark", {.frames = {0, 1}, .durations = timing({100, 1}), .passes = 1}) == no_faults);
    CHECK(faults_of("spark", {.frames = {0}, .each = fb::ms(1)}) == no_faults);
    CHECK(faults_of("spark", {.frames = {0, 1}, .durations = timing({100, 1}), .loop_from = 1}) == no_faults);
}

TEST_CASE("a death plays once") {
    CHECK(faults_of("death", {.frames = {0, 1, 2}}) == "looping-death@2");
    CHECK(faults_of("knight/DieLeft", {.frames = {0, 1, 2}}) == "looping-death@2");

    CHECK(faults_of("death", {.frames = {0, 1, 2}, .passes = 1}) == no_faults);
    CHECK(faults_of("death", {.frames = {0, 1, 2, 3}, .loop_from = 2}) == no_faults);
    CHECK(faults_of("dead", {.frames = {0}}) == no_faults);
    for (const char* name : {"dead_loop", "soldier", "death_knight_idle"})
        CHECK(faults_of(name, {.frames = {0, 1, 2}}) == no_faults);
}

TEST_CASE("a blank step is a fault unless the sprite is meant to vanish") {
    CHECK(faults_of("spin", {.frames = {0, 7, 1}}) == "blank-frame@1");
    CHECK(faults_of("spin", {.frames = {0, 1, 7}}) == "blank-frame@2");
    CHECK(faults_of("spin", {.frames = {0, 7, 1}, .passes = 1}) == "blank-frame@1");
    CHECK(first_fault_says(dots_asset("spin", {.frames = {7, 7}, .passes = 1}), "on any step"));

    CHECK(faults_of("puff", {.frames = {7, 0, 1, 7}, .passes = 1}) == no_faults);
    CHECK(faults_of("explosion", {.frames = {0, 1, 7}}) == no_faults);
    CHECK(faults_of("hurt", {.frames = {0, 7, 1}}) == no_faults);
    CHECK(faults_of("cursor_blink", {.frames = {0, 7}}) == no_faults);
}

TEST_CASE("a step ten times as long as its neighbours is a slip, unless it is a rest") {
    const auto faults = [](const char* name, const std::vector<int>& milliseconds) {
        return faults_of(name, {.frames = {0, 1, 2, 3}, .durations = timing(milliseconds)});
    };
    CHECK(faults("walk", {1000, 100, 100, 100}) == "long-step@0");
    CHECK(faults("idle", {83, 84, 830, 83}) == "long-step@2");

    CHECK(faults("walk", {100, 900, 100, 100}) == no_faults);
    CHECK(faults("idle", {3000, 100, 100, 100}) == no_faults);
    CHECK(faults("torch", {100, 100, 100, 3000}) == no_faults);
    CHECK(faults("attack", {100, 20, 300, 20}) == no_faults);
}

TEST_CASE("an attack that loops is a mistake if it hits, or if the file ends its other actions") {
    fb::Asset asset = dots_asset("attack", {.frames = {0, 1}});
    CHECK(faults_of(asset) == no_faults);
    asset.animations.push_back({"death", {.frames = {2, 3}, .each = fb::ms(100), .passes = 1}});
    CHECK(faults_of(asset) == "looping-attack@1");
    CHECK(faults_of("slash", {.frames = {0, 1}, .markers = {{1, "hit"}}}) == "looping-attack@1");

    CHECK(faults_of("slash", {.frames = {0, 1}, .passes = 1, .markers = {{1, "hit"}}}) == no_faults);
    CHECK(faults_of("spin_attack", {.frames = {0, 1}, .markers = {{1, "hit"}}}) == no_faults);
}

TEST_CASE("an attack of many drawings may be sampled at a steady rate") {
    fb::Asset asset = figure_asset("attack");
    asset.animations.push_back({"idle", {.frames = {0, 1}, .each = fb::ms(100)}});
    CHECK(faults_of(asset) == no_faults);
    asset.animations.back().animation = {.frames = {0, 1}, .durations = timing({300, 200})};
    CHECK(faults_of(asset) == "even-timing@0");
    CHECK(faults_of(figure_asset("attack", {}, 8)) == no_faults);
}

TEST_CASE("a format without durations may hold a pose by repeating it") {
    const auto faults = [](const char* name, const std::vector<int>& frames) {
        fb::Asset asset = dots_asset(name, {.frames = frames});
        asset.timed = false;
        return faults_of(asset);
    };
    CHECK(faults("idle", {0, 1, 2, 6}) == "duplicate-loop-frame@3");
    CHECK(faults("idle", {0, 1, 1, 2, 6, 6}) == no_faults);
    CHECK(faults("crouch", {0, 1, 2, 6}) == no_faults);
}
