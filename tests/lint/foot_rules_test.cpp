#include <doctest/doctest.h>

#include "lint_figure.hpp"

namespace {

/// Two strides to the right. The planted foot goes back 2 px a step, and the other swings forward above it.
fb::Asset striding(const std::string& name, float travel) {
    fb::Animation<> animation;
    if (travel != 0) animation.motion.assign(6, glm::vec2(travel, 0.0f));
    return drawn_asset({"..GG....../......RR..", "....GG..../....RR....", "......GG../..RR......",
                        "..RR....../......GG..", "....RR..../....GG....", "......RR../..GG......"},
                       name, animation);
}

} // namespace

TEST_CASE("the planted foot keeps pace with root motion") {
    CHECK(faults_of(striding("walk", 2)) == no_faults);
    CHECK(faults_of(striding("walk", 2.4f)) == no_faults);
    CHECK(faults_of(striding("walk", 0)) == no_faults);

    CHECK(faults_of(striding("walk", 1)) == "foot-slide@0");
    CHECK(first_fault_says(striding("walk", 4), "travels at 40 px/s but the planted foot goes back at 20 px/s"));
    CHECK(first_fault_says(striding("walk", -2), "moonwalks"));
    CHECK(faults_of(striding("walk_up", 4)) == no_faults);
}

TEST_CASE("a ground speed takes the place of motion, whichever way the art faces") {
    fb::Asset asset = striding("walk", 4);
    for (int turn = 0; turn < 2; ++turn) {
        CHECK(faults_of(asset, {.ground_speeds = {{"", 20}}}) == no_faults);
        CHECK(faults_of(asset, {.ground_speeds = {{"", 40}}}) == "foot-slide@0");
        CHECK(faults_of(asset, {.ground_speeds = {{"walk", 20}, {"", 40}}}) == no_faults);
        for (int& frame : asset.animations[0].animation.frames) frame = asset.sheet.add_mirrored(frame);
    }
    CHECK(faults_of(striding("row0", 0), {.ground_speeds = {{"", 40}}}) == no_faults);
    CHECK(faults_of(striding("row0", 0), {.ground_speeds = {{"row0", 40}}}) == "foot-slide@0");
}

TEST_CASE("feet that stand still under a moving character skate") {
    const fb::Asset asset = drawn_asset({"RRRR/K..K", "GGGG/K..K", "BBBB/K..K", "YYYY/K..K"}, "walk");
    CHECK(first_fault_says(asset, "stays where it is", {.ground_speeds = {{"", 10}}}));
}

TEST_CASE("an idle keeps its feet on the ground") {
    const std::string standing = "...../RRR../RRR../K.K../.....";
    const std::string lifted = "RRR../RRR../K.K../...../.....";
    CHECK(faults_of(drawn_asset({standing, lifted}, "idle")) == "hover@1");
    CHECK(first_fault_says(drawn_asset({lifted, standing}, "idle"), "1 px off the ground"));

    CHECK(faults_of(drawn_asset({standing, "RRR../RRR../K.K../K.K../....."}, "idle")) == no_faults); // breathing
    CHECK(faults_of(drawn_asset({standing, "...../RRR../RRRG./K.K.G/....G"}, "idle")) == no_faults); // a tail
    CHECK(faults_of(drawn_asset({standing, lifted}, "idle_flying")) == no_faults);
    CHECK(faults_of(drawn_asset({standing, lifted}, "hop")) == no_faults);
}

TEST_CASE("a drop shadow is not a foot") {
    fb::Asset asset = drawn_asset({".../RRR/K.K/...", "RRR/K.K/.../..."}, "idle");
    for (const int y : {3, 8}) asset.images[0].at(1, y) = {0, 0, 0, 100};
    CHECK(faults_of(asset) == "hover@1");
}

TEST_CASE("a fringe along the ground is not a row of feet") {
    const fb::Asset ghost = drawn_asset(
        {"RRRRRRRRR/K.K.K.K.K", "GGGGGGGGG/K.K.K.K.K", "BBBBBBBBB/K.K.K.K.K", "YYYYYYYYY/K.K.K.K.K"}, "walk");
    CHECK(faults_of(ghost, {.ground_speeds = {{"", 10}}}) == no_faults);
}

TEST_CASE("a walk with no planted foot to follow still cannot go many times its size in a lap") {
    const fb::LintOptions racing{.ground_speeds = {{"", 1000}}};
    const fb::Asset there_and_back = figure_asset("walk", {.frames = {0, 1, 2, 1}});
    CHECK(faults_of(there_and_back, racing) == "foot-slide@0");
    CHECK(first_fault_says(there_and_back, "400 px in one pass, but is only 15 px in size", racing));
    CHECK(faults_of(figure_asset("walk", {.frames = {0, 1}}), racing) == "foot-slide@0");
    CHECK(faults_of(figure_asset("walk_up"), racing) == "foot-slide@0");
    CHECK(faults_of(there_and_back, {.ground_speeds = {{"", 140}}}) == no_faults);
}

TEST_CASE("a ground speed that cannot be checked gives a note, if notes are asked for") {
    const fb::LintOptions options{.ground_speeds = {{"", 20}}, .notes = true};
    const std::vector<fb::Finding> notes = fb::lint(figure_asset("walk_up"), options).value();
    REQUIRE(notes.size() == 1);
    CHECK(notes[0].is_note);
    CHECK(notes[0].message ==
          "could not measure whether the feet keep pace with 20 px/s, because it is not a side view");

    CHECK(faults_of(striding("walk", 0), options) == no_faults);
    CHECK(faults_of(striding("walk_up", 4), {.notes = true}) == no_faults);
}

TEST_CASE("what rises and sinks smoothly is flying") {
    const std::string low = ".../.../RRR/K.K";
    const std::string middle = ".../RRR/K.K/...";
    CHECK(faults_of(drawn_asset({low, middle, "RRR/K.K/.../...", middle}, "idle")) == no_faults);
}

TEST_CASE("what has no feet may float") {
    const std::string low = "...../RRRRR/RRRRR/..R..";
    const std::string high = "RRRRR/RRRRR/..R../.....";
    CHECK(faults_of(drawn_asset({low, high}, "idle")) == no_faults);
}
