#include <doctest/doctest.h>

#include "lint_figure.hpp"

namespace {

fb::Asset shifted(const fb::Asset& asset, std::size_t index, int x, int y) {
    return with_frame_changed(asset, index, [=](fb::Frame& frame) { frame.offset += glm::ivec2(x, y); });
}

fb::Asset flipped(const fb::Asset& asset, std::size_t index) {
    return with_frame_changed(asset, index, [](fb::Frame& frame) { frame.flip_x = true; });
}

fb::Asset with_low_pivot(const fb::Asset& asset, std::size_t index) {
    return with_frame_changed(asset, index, [](fb::Frame& frame) { frame.pivot.y = 0.75f; });
}

} // namespace

TEST_CASE("one frame that is out of line is found, on any step of a loop") {
    const fb::Asset walk = figure_asset("walk");
    CHECK(faults_of(walk) == no_faults);
    for (std::size_t step = 0; step < 6; ++step)
        CHECK(faults_of(shifted(walk, step, 3, 0)) == "shifted-frame@" + std::to_string(step));
    CHECK(first_fault_says(shifted(walk, 2, -2, 4), "about 2 px to the left and 4 px down"));
}

TEST_CASE("a bob, a sway, a lunge and a recoil are not shifted frames") {
    const fb::Asset walk = figure_asset("walk");
    CHECK(faults_of(shifted(walk, 2, 0, -1)) == no_faults);
    CHECK(faults_of(shifted(shifted(walk, 1, 3, 0), 4, -3, 0)) == no_faults);
    CHECK(faults_of(shifted(figure_asset("lunge"), 5, 6, 0)) == no_faults);
    CHECK(faults_of(shifted(figure_asset("smash"), 1, 0, -4)) == no_faults);
    CHECK(faults_of(shifted(figure_asset("smash"), 1, 0, 4)) == "shifted-frame@1");
    CHECK(faults_of(shifted(figure_asset("hurt"), 2, -6, 0)) == no_faults);
}

TEST_CASE("a body that sways over planted feet is not shifted") {
    fb::Asset idle = figure_asset("idle");
    for (int y = 8; y < 21; ++y)
        for (int x = 3 * figure_cell - 1; x >= 2 * figure_cell + 3; --x)
            idle.images[0].at(x, y) = idle.images[0].at(x - 3, y);
    CHECK(faults_of(idle) == no_faults);
}

TEST_CASE("an arm that reaches out does not shift the body") {
    fb::Asset walk = figure_asset("walk");
    for (int y = 12; y < 15; ++y)
        for (int x = 18; x < 31; ++x) walk = with_dot(walk, 2, x, y);
    CHECK(faults_of(walk) == no_faults);
}

TEST_CASE("one frame that faces the other way is found, unless the character is meant to turn") {
    CHECK(faults_of(flipped(figure_asset("walk"), 3)) == "mirrored-frame@3");
    CHECK(faults_of(flipped(figure_asset("idle"), 0)) == "mirrored-frame@0");

    CHECK(faults_of(flipped(figure_asset("walk_down"), 3), {.off = {"missing-facing"}}) == no_faults);
    CHECK(faults_of(flipped(figure_asset("look_around"), 3)) == no_faults);
    CHECK(faults_of(flipped(flipped(figure_asset("idle"), 2), 3)) == no_faults);
    CHECK(faults_of(flipped(flipped(figure_asset("idle"), 1), 4)) == no_faults);
}

TEST_CASE("one frame on another pivot is found, unless the pivot makes up for where the art lies") {
    const fb::Asset walk = figure_asset("walk");
    for (std::size_t step = 0; step < 6; ++step)
        CHECK(faults_of(with_low_pivot(walk, step)) == "odd-pivot@" + std::to_string(step));
    CHECK(first_fault_says(with_low_pivot(walk, 1), "jumps 8 px up"));
    CHECK(faults_of(shifted(with_low_pivot(walk, 1), 1, 0, 8)) == no_faults);
}

TEST_CASE("a shift is found even if it puts the planted foot where it was a step before") {
    const fb::Asset hero = fb::load(FLIPBOOK_ART_DIR "/hero.json").value();
    const auto frame = static_cast<std::size_t>(hero.find("walk", fb::Facing::right)->frames.at(2));
    CHECK(faults_of(shifted(hero, frame, 3, 0)) == "shifted-frame@2");
}
