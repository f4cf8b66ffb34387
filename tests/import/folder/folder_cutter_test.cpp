// Strips and sheets in a folder.
#include "import/download.hpp"

namespace downloads {
namespace {

TEST_CASE_FIXTURE(Download, "each strip of a folder is an animation that is named for its file") {
    draw("Attack1.png", "abc");
    draw("Attack2.png", "defg");
    draw("Run (16x16).png", "hijkl");
    draw("jump.png", "m");
    draw("walk_strip4.png", "nopq");
    for (const fb::ImageGrid& grid : {fb::ImageGrid{.guess = true}, fb::ImageGrid{.frame = {16, 16}}}) {
        CHECK(cast_of(load(grid)) == "Attack1=abc Attack2=defg jump=m Run=hijkl walk=nopq");
        CHECK(load(grid)->warnings.empty());
    }
}

TEST_CASE_FIXTURE(Download, "with no options, a warning names the images that look like strips") {
    draw("idle.png", "abcd");
    draw("jump.png", "e");
    draw("run.png", "fghij");
    const fb::Asset asset = load({}).value();
    CHECK(asset.sheet.size() == 3);
    CHECK(warns(asset, "grid.guess", ": idle.png, run.png"));
}

TEST_CASE_FIXTURE(Download, "a sheet is one animation in reading order, unless its rows end unevenly") {
    draw("fire.png", "a/b/c");
    draw("hero.png", "ab./cde");
    draw("smoke.png", "abc/d..");
    CHECK(cast_of(load({.frame = {16, 16}})) == "fire=abc hero/row0=ab hero/row1=cde smoke=abcd");
}

TEST_CASE_FIXTURE(Download, "the gaps and the pivot apply to every image of a folder") {
    fb::Image strip = fb::Image::filled({3 + 16 + 2 + 16, 1 + 16});
    draw_figure(strip, 3 + 8, 1 + 8, 'a');
    draw_figure(strip, 3 + 18 + 8, 1 + 8, 'b');
    save("idle.png", strip);
    draw("jump.png", "c");
    const auto asset = load({.frame = {16, 16}, .margin = {3, 1}, .spacing = {2, 0}, .pivot = glm::vec2(0.5f, 1.0f)});
    CHECK(cast_of(asset) == "idle=ab jump=c");
    for (const fb::Frame& frame : asset->sheet.frames()) CHECK(frame.pivot == glm::vec2(0.5f, 1.0f));
    CHECK(cast_of(load({.frame = {-1, 16}})).find("expected a frame from 1") != std::string::npos);
}

TEST_CASE_FIXTURE(Download, "a warning names an image that the cells do not fit or do not cover") {
    draw("idle.png", "ab", {32, 32});
    draw("icon.png", "c");
    draw("ragged.png", "defgh/ijklm");
    draw("preview.png", "p", {64, 64});
    const fb::Asset asset = load({.frame = {32, 32}}).value();
    CHECK(asset.warnings.size() == 3);
    CHECK(warns(asset, "run through the art", ": preview.png"));
    CHECK(warns(asset, "left whole", "icon.png"));
    CHECK(warns(asset, "the last 16 pixels at the right", "ragged.png"));
}

TEST_CASE_FIXTURE(Download, "a numbered frame that looks like two cells is still one frame") {
    draw("boom_0.png", "a", {32, 16});
    draw("boom_1.png", "b", {32, 16});
    draw("boom_2.png", "cd");
    CHECK(load()->find("boom")->frames == std::vector{0, 1, 2});
}

TEST_CASE_FIXTURE(Download, "a guessed sheet of full rows gets a warning, since its rows may be facings") {
    draw("walk.png", "abcd/efgh");
    draw("hurt.png", "ijkl/m...");
    CHECK(cast_of(load()) == "hurt=ijklm walk=abcdefgh");
    CHECK(warns(*load(), "row after row", ": walk.png"));
}

TEST_CASE_FIXTURE(Download, "a cell of only the colour key is blank") {
    draw("idle.png", "abc");
    const fb::LoadOptions options{.grid = {.frame = {16, 16}}, .color_key = fb::Rgba('c', 90, 200)};
    CHECK(cast_of(fb::load(path, options, {fb::formats::folder})) == "idle=ab");
}

TEST_CASE_FIXTURE(Download, "the cells of a folder count against max_frames") {
    draw("a.png", "abc");
    draw("b.png", "def");
    const fb::LoadOptions options{.grid = {.frame = {16, 16}}, .limits = {.max_frames = 5}};
    CHECK(cast_of(fb::load(path, options, {fb::formats::folder})).ends_with("(max_frames), found 6"));
}

} // namespace
} // namespace downloads
