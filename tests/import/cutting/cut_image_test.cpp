// One plain image, with a guessed grid or a given one.
#include "import/download.hpp"

namespace downloads {
namespace {

TEST_CASE_FIXTURE(Download, "an image's grid is guessed when asked, with or without keeping its pixels") {
    draw("hero.png", "abcd/efg.", {24, 16});
    CHECK(load({}, "hero.png")->sheet.size() == 1);
    CHECK(cast_of(load({.guess = true}, "hero.png")) == "row0=abcd row1=efg");
    const fb::LoadOptions options{.grid = {.guess = true}, .decode_images = false};
    const fb::Asset bare = fb::load(path / "hero.png", options, {fb::formats::image}).value();
    CHECK(bare.animations == load({.guess = true}, "hero.png")->animations);
    CHECK(bare.images.at(0).pixels.empty());
    draw("one.png", "a");
    CHECK(warns(*load({.guess = true}, "one.png"), "cannot guess the grid"));
}

TEST_CASE_FIXTURE(Download, "a vertical strip is one animation") {
    draw("fire.png", "a/b/c/d");
    CHECK(cast_of(load({.guess = true}, "fire.png")) == "column0=abcd");
    CHECK(cast_of(load({.frame = {16, 16}}, "fire.png")) == "row0=a row1=b row2=c row3=d column0=abcd");
}

TEST_CASE_FIXTURE(Download, "art that is in no whole cell gets a warning, and clear space does not") {
    draw("hero.png", "abc/def/ghi");
    const fb::Asset asset = load({.frame = {32, 36}}, "hero.png").value();
    CHECK(warns(asset, "the last 16 pixels at the right"));
    CHECK(warns(asset, "the last 12 pixels at the bottom"));
    CHECK(load({.frame = {23, 23}}, "hero.png")->warnings.empty());
}

} // namespace
} // namespace downloads
