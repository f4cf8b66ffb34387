#include <doctest/doctest.h>

#include "lint_figure.hpp"

TEST_CASE("a walk must not play backwards") {
    CHECK(faults_of("walk", {.frames = {0, 1, 2, 3}, .order = fb::Order::ping_pong}) == "ping-pong-gait@3");
    CHECK(faults_of("Run", {.frames = {0, 1, 2, 3}, .order = fb::Order::ping_pong_reverse}) == "ping-pong-gait@0");
    CHECK(faults_of("walk", {.frames = {0, 1, 2, 3, 2, 1}}) == "ping-pong-gait@3");

    CHECK(faults_of("walk", {.frames = {0, 1, 2, 3}}) == no_faults);
    CHECK(faults_of("walk_down", {.frames = {0, 1, 2, 3, 2, 1}}) == no_faults);
    CHECK(faults_of("trunk", {.frames = {0, 1, 2, 3}, .order = fb::Order::ping_pong}) == no_faults);
}

TEST_CASE("a walk that retraces its drawings is found wherever it turns, also among drawings that repeat") {
    CHECK(faults_of("walk", {.frames = {1, 0, 1, 2, 3, 2}}) == "ping-pong-gait@4");
    CHECK(faults_of("walk", {.frames = {2, 1, 0, 1, 2, 3}}) == "ping-pong-gait@5");
    CHECK(faults_of("walk", {.frames = {0, 1, 0, 1, 2, 3, 2, 1, 0, 1}}) == "ping-pong-gait@5");
    CHECK(faults_of("walk", {.frames = {0, 1, 0, 1, 2, 3, 2, 1, 0, 4}}) == no_faults);
}

TEST_CASE("step, stand, step, stand is a correct walk at any speed") {
    const fb::LintOptions moving{.ground_speeds = {{"", 60}}};
    CHECK(faults_of(dots_asset("walk", {.frames = {0, 1, 2, 1}}), moving) == no_faults);
    CHECK(faults_of(dots_asset("walk", {.frames = {1, 0, 1, 2}}), moving) == no_faults);
    CHECK(faults_of(dots_asset("walk", {.frames = {0, 1, 2}, .order = fb::Order::ping_pong}), moving) == no_faults);
}

TEST_CASE("a walk of an odd number of drawings limps") {
    CHECK(faults_of("walk", {.frames = {0, 1, 2, 3, 4}}) == "odd-gait@4");
    CHECK(first_fault_says(dots_asset("walk", {.frames = {0, 1, 2}}), "ping-pong"));

    CHECK(faults_of("walk", {.frames = {0, 1, 2, 3, 4, 5}}) == no_faults);
    CHECK(faults_of("walk", {.frames = {0, 1, 2, 3, 4}, .loop_from = 1}) == no_faults);
    CHECK(faults_of("walk", {.frames = {0, 1, 1, 2, 3, 4}}) == no_faults);
    CHECK(faults_of("run_start", {.frames = {0, 1, 2}}) == no_faults);
    CHECK(faults_of("walk", {.frames = {0, 1, 2, 3, 6}}) == "duplicate-loop-frame@4"); // one fault, one finding
}

TEST_CASE("an odd gait is meant if it loops smoothly and leaves out no frame") {
    CHECK(faults_of(figure_asset("run", {}, 5)) == no_faults);
    CHECK(faults_of(figure_asset("run", {.frames = {0, 1, 2, 3, 4}}, 6)) == "odd-gait@4");
    CHECK(faults_of("run_dust", {.frames = {0, 1, 2, 3, 4}}) == no_faults);
}
