#include <doctest/doctest.h>

#include "lint_figure.hpp"

namespace {

fb::Asset on_magenta(fb::Asset asset, int first_cell, int last_cell) {
    for (int y = 0; y < figure_cell; ++y)
        for (int x = first_cell * figure_cell; x < (last_cell + 1) * figure_cell; ++x)
            if (asset.images[0].at(x, y).a == 0) asset.images[0].at(x, y) = {255, 0, 255};
    return asset;
}

} // namespace

TEST_CASE("a frame that kept its background is found among frames that are cut out") {
    const fb::Asset walk = figure_asset("walk");
    CHECK(faults_of(on_magenta(walk, 4, 4)) == "opaque-frame@4");
    CHECK(first_fault_says(on_magenta(walk, 4, 4), "(red 255, green 0, blue 255)"));

    CHECK(faults_of(on_magenta(walk, 0, 5)) == no_faults);
    CHECK(faults_of(on_magenta(figure_asset("screen_wipe"), 5, 5)) == no_faults);
}

TEST_CASE("a lone pixel on one frame is stray") {
    const fb::Asset walk = figure_asset("walk");
    CHECK(faults_of(with_dot(walk, 2, 27, 3)) == "stray-pixel@2");
    CHECK(first_fault_says(with_dot(walk, 2, 27, 3), "at (27, 3)"));
    CHECK(first_fault_says(fb::repack(with_dot(walk, 2, 27, 3)).value(), "at (27, 3)"));
    CHECK(faults_of(with_dot(with_dot(walk, 2, 27, 3), 2, 28, 3)) == "stray-pixel@2");
}

TEST_CASE("sparks, a piece that flies on, and a pixel that is faint or close are not stray") {
    const fb::Asset walk = figure_asset("walk");
    CHECK(faults_of(with_dot(with_dot(walk, 2, 27, 3), 2, 3, 9)) == no_faults);
    CHECK(faults_of(with_dot(with_dot(walk, 2, 27, 3), 3, 29, 4)) == no_faults);
    CHECK(faults_of(with_dot(walk, 2, 27, 3, 10)) == no_faults);
    CHECK(faults_of(with_dot(walk, 2, 15, 6)) == no_faults);
}

TEST_CASE("the last pixel of a trail is not stray") {
    fb::Asset shot = with_dot(figure_asset("shoot"), 3, 28, 12);
    CHECK(faults_of(shot) == "stray-pixel@3");
    for (int x = 18; x < 28; ++x) shot = with_dot(shot, 2, x, 12);
    CHECK(faults_of(shot) == no_faults);
}
