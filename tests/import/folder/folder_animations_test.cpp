// The names, order and frame indices of a folder's animations.
#include "import/download.hpp"
#include "support/gif_writer.hpp"

namespace downloads {
namespace {

TEST_CASE_FIXTURE(Download, "images beside folders and at any depth are all loaded") {
    draw("preview.png", "p");
    draw("idle/idle.png", "a");
    draw("run/left/0.png", "b");
    draw("run/left/1.png", "c");
    CHECK(cast_of(load({})) == "default=p run/left=bc preview=p idle/idle=a");
    CHECK(load({})->warnings.empty());
}

TEST_CASE_FIXTURE(Download, "a folder of numbered frames leaves out the rest and says so, unless it is guessed") {
    draw("walk_0.png", "a");
    draw("walk_1.png", "b");
    draw("idle.png", "c");
    draw("old/walk_0.png", "d");
    CHECK(cast_of(load({})) == "walk=ab");
    CHECK(warns(*load({}), "grid.guess", ": idle.png, old/"));
    CHECK(cast_of(load()) == "walk=ab old/walk=d idle=c");
}

TEST_CASE_FIXTURE(Download, "cutting a strip or adding a folder moves no whole image's index and takes no name") {
    draw("attack.png", "abcd");
    draw("walk_0.png", "e");
    draw("walk_1.png", "f");
    draw("walk.png", "ghij");
    draw("extra/0.png", "k");
    const auto asset = load();
    CHECK(cast_of(asset) == "walk=ef extra=k attack=abcd walk.png=ghij");
    CHECK(asset->find("walk")->frames == std::vector{2, 3});
    CHECK(asset->frame_names.at(0) == "attack.png");
    CHECK(asset->frame_names.at(4) == "attack.png#1");
}

TEST_CASE_FIXTURE(Download, "a picture does not become one facing of numbered frames") {
    for (const char* name : {"walk_right_0.png", "walk_right_1.png", "walk.png"}) draw(name, "a");
    const auto set = fb::make_set(*load(), {.facings_from_names = true}).value();
    CHECK(set.ids() == std::vector<std::string_view>{"walk", "walk.png"});
}

TEST_CASE_FIXTURE(Download, "a GIF in a folder keeps its frames and timing") {
    const auto gif = support::gif_file({1, 1}, {{.indices = {1}, .delay = 7}, {.indices = {2}, .delay = 20}}, 2);
    open("spin.gif") << std::string(gif.begin(), gif.end());
    const fb::Asset asset = load({}).value();
    CHECK(asset.animations ==
          std::vector<fb::Entry<>>{{"spin", {.frames = {0, 1}, .durations = {fb::ms(70), fb::ms(200)}, .passes = 3}}});
    CHECK(asset.timed);
    draw("spin.png", "abcd");
    CHECK(load()->find("spin")->frames.size() == 4);
    CHECK(load()->find("spin.gif")->durations.size() == 2);
    CHECK_FALSE(load()->timed);
}

TEST_CASE_FIXTURE(Download, "a number inside a name orders frames") {
    const auto cast = [&](const char* first, const char* second) {
        std::filesystem::remove_all(path);
        draw("cover.png", "z");
        draw(std::string("x/") + first, "a");
        draw(std::string("x/") + second, "b");
        const std::string all = cast_of(load());
        return all.substr(all.find(' ') + 1, all.rfind(" cover") - all.find(' ') - 1);
    };
    CHECK(cast("run_9@2x.png", "run_10@2x.png") == "x/run=ab");
    CHECK(cast("hero_9_run.png", "hero_10_run.png") == "x/hero_run=ab");
    CHECK(cast("frame_00_delay-0.04s.png", "frame_01_delay-0.1s.png") == "x=ab");
    CHECK(cast("9_run.png", "10_run.png") == "x/run=ab");
    CHECK(cast("run_0000_Layer-1.png", "run_0001_Layer-2.png") == "x/run_Layer=ab");
    CHECK(cast("run_1 (16x16).png", "run_2 (16x16).png") == "x/run=ab");
    CHECK(load()->find("x/run"));
    cast("p1_jump.png", "p2_jump.png");
    CHECK(load()->find("x/p2_jump"));
    cast("idle@2x.png", "idle@3x.png");
    CHECK(load()->find("x/idle@3x"));
}

TEST_CASE_FIXTURE(Download, "pictures that are numbered as a strip beside them is are not frames") {
    draw("rock1_hit.png", "a");
    draw("rock2_hit.png", "b");
    draw("rock3_hit.png", "cde");
    CHECK(cast_of(load({.frame = {16, 16}})) == "rock1_hit=a rock2_hit=b rock3_hit=cde");
}

TEST_CASE_FIXTURE(Download, "a number that ends a bracket of other text is no frame's") {
    draw("idle (v1).png", "a");
    CHECK(cast_of(load()) == "default=a idle (v1)=a");
}

TEST_CASE_FIXTURE(Download, "frames at two scales are two animations") {
    for (const char* name : {"run_0@2x.png", "run_1@2x.png"}) draw(name, "a");
    for (const char* name : {"run_0@3x.png", "run_1@3x.png"}) draw(name, "b");
    CHECK(cast_of(load()) == "default=abab run@2x=aa run@3x=bb");
}

} // namespace
} // namespace downloads
