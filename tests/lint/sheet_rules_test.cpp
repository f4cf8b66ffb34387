#include <doctest/doctest.h>

#include "lint_art.hpp"

namespace {

std::string faults_when_cut(const char* rows, const fb::GridOptions& grid, const fb::LintOptions& options = {}) {
    return faults_of(grid_asset(support::sketch(rows), grid, "row0"), options);
}

} // namespace

TEST_CASE("a grid that runs through the art is reported once") {
    const char* three = ".RRRR..GGGG..BBBB./.RRRR..GGGG..BBBB./.RRRR..GGGG..BBBB./..................";
    CHECK(faults_when_cut(three, {.frame = {6, 4}}) == no_faults);
    CHECK(faults_when_cut(three, {.frame = {5, 4}}) == "cut-off@1");
    CHECK(faults_when_cut(three, {.frame = {6, 2}}) == "cut-off@0");
    CHECK(faults_when_cut(three, {.frame = {15, 4}}) == "cut-off@0"); // into the strip that is left over
    CHECK(first_fault_says(grid_asset(support::sketch(three), {.frame = {5, 4}}, "row0"), "2 of the 3 cells"));
}

TEST_CASE("tiles, extruded edges and drawings that only touch are not cut") {
    CHECK(faults_when_cut("RRRGGG/RRRGGG/RRRGGG", {.frame = {3, 3}}) == no_faults);
    CHECK(faults_when_cut(".RRRGGG./.RRRGGG./.RRRGGG./........", {.frame = {3, 4}, .spacing = {2, 0}}) == no_faults);
    CHECK(faults_when_cut("RR..GG/RRRGGG/RRRGGG/RRRGGG/RR..GG", {.frame = {3, 5}}) == no_faults);
}

TEST_CASE("under linear filtering a frame needs clear or extruded surroundings") {
    const fb::LintOptions linear{.linear_filtering = true};
    CHECK(faults_when_cut("RRGG", {.frame = {2, 1}}, linear) == "bleed-risk@0");
    CHECK(faults_when_cut("R.GG", {.frame = {2, 1}}, linear) == "bleed-risk@0");

    CHECK(faults_when_cut("RRGG", {.frame = {2, 1}}) == no_faults);
    CHECK(faults_when_cut("RRGG", {.frame = {2, 1}, .uv = {.inset = true}}, linear) == no_faults);
    CHECK(faults_when_cut("RR.GG", {.frame = {2, 1}, .spacing = {1, 0}}, linear) == no_faults);
    CHECK(faults_when_cut("RRRGGG", {.frame = {2, 1}, .spacing = {2, 0}}, linear) == no_faults);
}

TEST_CASE("a soft edge that spills into the gap is not other art") {
    fb::Asset asset = grid_asset(support::sketch("RR..GG"), {.frame = {2, 1}, .spacing = {2, 0}}, "row0");
    asset.images[0].at(2, 0) = {255, 0, 0, 90};
    CHECK(faults_of(asset, {.linear_filtering = true}) == no_faults);
    asset.images[0].at(2, 0) = {0, 0, 255, 90};
    CHECK(faults_of(asset, {.linear_filtering = true}) == "bleed-risk@0");
}

TEST_CASE("frames of no animation can bleed too, and repacking mends it") {
    fb::Asset asset = grid_asset(support::sketch("RRGG"), {.frame = {2, 1}}, "");
    asset.animations.clear();
    CHECK(first_fault_says(asset, "frame 0: other art touches 2 of the 2", {.linear_filtering = true}));
    CHECK(faults_of(fb::repack(asset).value(), {.linear_filtering = true}) == no_faults);
}
