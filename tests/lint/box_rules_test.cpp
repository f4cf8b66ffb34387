#include <doctest/doctest.h>

#include "lint_figure.hpp"

namespace {

fb::Asset swing(const std::vector<fb::Box>& boxes, const std::vector<fb::Marker>& markers = {}) {
    return figure_asset("attack", {.frames = {0, 1, 2, 3},
                                   .durations = timing({150, 50, 100, 100}),
                                   .passes = 1,
                                   .markers = markers,
                                   .boxes = boxes});
}

} // namespace

TEST_CASE("a box may reach beyond its frame, but most of it must be inside") {
    CHECK(faults_of(swing({{"blade", {1, 2}, {20, 8, 20, 8}}})) == no_faults);
    CHECK(faults_of(swing({{"blade", {1, 2}, {52, 8, 10, 8}}})) == "box-outside@1");
    CHECK(faults_of(swing({{"blade", {}, {4, -12, 10, 16}}})) == "box-outside@0");
}

TEST_CASE("a hit needs a box on its own step") {
    const fb::Rect rect{20, 8, 10, 8};
    CHECK(faults_of(swing({{"blade", {1, 2}, rect}}, {{2, "hit"}})) == no_faults);
    CHECK(faults_of(swing({{"blade", {1, 2}, rect}}, {{3, "hit"}})) == "hit-without-box@3");
    CHECK(faults_of(swing({{"blade", {1, 2}, rect}}, {{0, "Hit2"}})) == "hit-without-box@0");
    CHECK(faults_of(swing({{"hurtbox", {}, rect}, {"blade", {1, 1}, rect}}, {{2, "hit"}})) == "hit-without-box@2");
    CHECK(faults_of(swing({{"blade", {1, 2}, rect}}, {{0, "whoosh"}})) == no_faults);
}

TEST_CASE("an attack with no box at all is a mistake only if the other attacks have one") {
    fb::Asset asset = swing({}, {{1, "hit"}});
    CHECK(faults_of(asset) == no_faults);
    asset.animations.push_back({"attack2", swing({{"blade", {1, 1}, {20, 8, 10, 8}}}).animations[0].animation});
    CHECK(faults_of(asset) == "hit-without-box@1");
}
