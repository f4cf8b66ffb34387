#include <doctest/doctest.h>

#include "lint_art.hpp"

TEST_CASE("a rule is turned off by name, for all animations or for one") {
    const fb::Asset asset = dots_asset("death", {.frames = {0, 1}, .durations = timing({5, 100})});
    CHECK(faults_of(asset) == "short-step@0 looping-death@1");
    CHECK(faults_of(asset, {.off = {"short-step"}}) == "looping-death@1");
    CHECK(faults_of(asset, {.off = {"looping-death:death", "short-step:walk"}}) == "short-step@0");

    const fb::Asset tiles = grid_asset(support::sketch("RRGG"), {.frame = {2, 1}}, "water");
    for (const char* off : {"bleed-risk", "bleed-risk:water"})
        CHECK(faults_of(tiles, {.off = {off}, .linear_filtering = true}) == no_faults);
}

TEST_CASE("a fault of every facing is one finding, and a fault of some names them") {
    fb::Asset asset = dots_asset("death", {.frames = {0, 1}});
    asset.animations.push_back({"death", {.frames = {0, 1}, .each = fb::ms(100), .facing = fb::Facing::up}});
    std::vector<fb::Finding> findings = fb::lint(asset).value();
    REQUIRE(findings.size() == 1);
    CHECK(findings[0].animation == "death");
    CHECK_FALSE(findings[0].facing.has_value());

    asset.animations.back().animation.each = fb::ms(5);
    findings = fb::lint(asset).value();
    REQUIRE(findings.size() == 2);
    CHECK(findings[1].rule == "short-step");
    CHECK(findings[1].facing == fb::Facing::up);
}

TEST_CASE("lint refuses options that would silently check less") {
    const fb::Asset asset = dots_asset("walk", {.frames = {0, 1}});
    CHECK(faults_of(asset, {.off = {"hoover"}}) ==
          R"(lint: expected the name of a rule, found "hoover"; the nearest is "hover")");
    CHECK(faults_of(asset, {.ground_speeds = {{"wlak", 30}}}) ==
          R"(lint: expected the name of an animation, found "wlak"; the nearest is "walk")");
    CHECK(faults_of(asset, {.ground_speeds = {{"", 0}}}) ==
          "lint: expected a finite, positive ground speed, found another");
}

TEST_CASE("lint refuses an asset that it cannot read, and passes an empty one") {
    CHECK(faults_of(fb::Asset{}) == no_faults);
    CHECK(faults_of("walk", {.frames = {0, 8}}).find("expected one of the sheet's 8 frames, found 8") !=
          std::string::npos);
    fb::Asset asset = dots_asset("walk", {.frames = {0, 1}});
    CHECK(faults_of(asset, {.max_pixels = 8}) == no_faults);
    CHECK(faults_of(asset, {.max_pixels = 7}) ==
          "lint: expected frames of at most 7 pixels in all (max_pixels), found more");
    asset.images.clear();
    CHECK(faults_of(asset) == "lint: page 0: expected the pixels of a 1x16 image, found 0 of a 0x0 one");
}

TEST_CASE("the examples' art, drawn and baked, has no findings") {
    for (const char* file : {FLIPBOOK_ART_DIR "/hero.json", FLIPBOOK_ART_DIR "/knight_sheet.json"})
        CHECK(faults_of(fb::load(file).value(), {.linear_filtering = true}) == no_faults);
}
