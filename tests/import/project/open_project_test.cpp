#include <doctest/doctest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "studio.hpp"
#include "support/aseprite_writer.hpp"

namespace open_project_test {

using namespace studio;

std::string aseprite_of(std::uint8_t mark) {
    namespace ase = support::aseprite;
    const auto bytes = ase::file({}, {{{ase::layer("body"), ase::cel(0, fb::Rgba(mark, 0, 0))}}});
    return {bytes.begin(), bytes.end()};
}

TEST_CASE("sprites are named by their paths, and a file that another uses is not listed") {
    const Studio art;
    art.add_sprite("hero", 1,
                   R"("parts": [{"name": "hair", "options": {"red": "hair/red.png", "long": "hair/long.json"}}])");
    art.write("hair/red.png", cells(2));
    art.add_sprite("hair/long", 3);
    art.add_sprite("enemies/cave/b\xC3\xA9te.v2", 4);
    art.write("items/coin.png", cells(5));
    art.write("torch.aseprite", aseprite_of(6));
    art.write("fire.json", R"({"flipbook": 2, "source": "fire"})");
    art.write("fire/burn_1.png", cells(7, {1, 1}));
    art.write("fire/burn_2.png", cells(8, {1, 1}));
    const fb::Project project = art.open();
    CHECK(names_of(project) == "enemies/cave/b\xC3\xA9te.v2 fire hero items/coin torch");
    CHECK(project.pages().size() == 1);
    CHECK(shown(project, "hero") == "1:0 2:0");
    CHECK(shown(project, "fire") == "7:0");
    CHECK(shown(project, "torch") == "6:0");
    CHECK(project.animations("items/coin").value().sheet().size() == 8);
}

TEST_CASE("a file is found to be used whatever path leads to it") {
    const Studio art;
    art.write("images/Hero.png", cells(1));
    art.write("a/hero.json", sprite_file(R"(..\\images\\hero.PNG)"));
    CHECK(names_of(art.open()) == "a/hero");
    CHECK(names_of(fb::open_project(art.path / "a/.././").value()) == "a/hero");
}

TEST_CASE("a sprite file in the folder that is its source has that folder to itself") {
    const Studio art;
    art.write("bat/bat.json", R"({"flipbook": 2, "source": "."})");
    art.write("bat/fly_1.png", cells(1, {1, 1}));
    art.write("bat/fly_2.png", cells(2, {1, 1}));
    const fb::Project project = art.open();
    CHECK(names_of(project) == "bat/bat");
    CHECK(warnings_of(project) == "");
}

TEST_CASE("each text format shows in a project the pixels that it loads with") {
    for (const std::string& name : text_fixtures) {
        CAPTURE(name);
        const fb::Asset asset = fb::load(fixtures / name).value();
        const auto project = fb::open_project(fixtures / name, {.pack = {.trim = true, .extrude = 1}}).value();
        const auto set = project.animations(project.names().at(0)).value();
        REQUIRE(set.sheet().size() == asset.sheet.size());
        for (int index = 0; index < asset.sheet.size(); ++index) {
            const fb::Frame& before = asset.sheet[index];
            const fb::Frame& after = set.sheet()[index];
            const auto page = [](const fb::Frame& frame) { return static_cast<std::size_t>(frame.page); };
            CHECK(after.pivot == before.pivot);
            CHECK(fb::cut_frame(project.pages()[page(after)].image, after).value() ==
                  fb::cut_frame(asset.images[page(before)], before).value());
        }
    }
}

TEST_CASE("the version 2 sample opens, with every key that it has") {
    const auto project = fb::open_project(fixtures / "version2_character.json").value();
    CHECK(names_of(project) == "version2_character");
    fb::Character hero = project.spawn("version2_character").value();
    CHECK(hero.get("health") == 5.0f);
    CHECK(hero.get("grounded") == 1.0f);
    CHECK(hero.worn("hair") == "brown");
    hero.set("speed", 45);
    hero.update(fb::ms(0));
    CHECK(hero.state() == "run");
    CHECK(hero.player().current() == "walk");
    hero.fire("attack");
    hero.update(fb::ms(0));
    hero.update(fb::ms(240));
    hero.fire("attack");
    hero.update(fb::ms(0));
    CHECK(hero.player().step() == 1); // the window was open, and the swing started again at its `step`
    hero.update(fb::ms(250));
    CHECK(hero.state() == "run");
    CHECK(project.info("version2_character").value().parameters.at(2).name == "health");
    check_says(fb::open_project(fixtures / "version2_base.json").error().message, {"version2_base.json", "source"});
}

TEST_CASE("hidden files, backups, documents and a build's output are passed over in silence") {
    const Studio art;
    art.add_sprite("hero", 1);
    for (const char* name :
         {".git/a.png", "__MACOSX/._hero.png", "._hero.png", "hero.json~", "hero.json.bak", "Thumbs.db", "#hero.json#",
          "README.md", "out/game.flipbook", "out/game-0.png", "out/game.hpp"})
        art.write(name, "junk");
    const fb::Project project = art.open();
    CHECK(names_of(project) == "hero");
    CHECK(warnings_of(project) == "");
}

TEST_CASE("other data is passed over with a warning") {
    const Studio art;
    art.add_sprite("hero", 1);
    art.write("level.json", R"({"rooms": []})");
    art.write("map.json", R"({"tilesets": []})");
    art.write("settings.xml", "<settings/>");
    art.write("water.glsl", "// not JSON");
    art.write("hero.psd", "8BPS");
    art.write("table.json", R"({"flipbook": 2, "parameters": {"speed": 0}})");
    const fb::Project project = art.open();
    CHECK(names_of(project) == "hero");
    CHECK(project.warnings().size() == 6);
    check_says(warnings_of(project),
               {"level.json", "Tiled map", "settings.xml", "water.glsl", "hero.psd", "no file extends"});

    const auto images_only = fb::open_project(art.path, {}, {fb::formats::image}).value();
    CHECK(names_of(images_only) == "hero");
    check_says(warnings_of(images_only), {"hero.json", "passed over"});
}

TEST_CASE("of two files with one name, the one that says more is the sprite") {
    const Studio art;
    art.write("hero.png", cells(1));
    art.write("hero.aseprite", aseprite_of(2));
    CHECK(shown(art.open(), "hero") == "2:0");
    art.write("hero.json", sprite_file("hero.png"));
    const fb::Project project = art.open();
    CHECK(shown(project, "hero") == "1:0");
    CHECK(project.warnings().size() == 1);
    check_says(warnings_of(project), {"hero.aseprite: it is passed over", "hero.json"});
}

TEST_CASE("every faulty file is reported, once") {
    const Studio art;
    art.add_sprite("good", 1);
    art.add_sprite("cut", 2);
    art.write("cut.json", sprite_file("cut.png").substr(0, 50));
    art.write("lost.json", sprite_file("gone.png"));
    art.write("deep/torn.png", "");
    art.add_sprite("dressed", 3, R"("parts": [{"name": "a", "options": {"b": "bad.png", "c": "fine.png"}}])");
    art.write("bad.png", "not an image");
    art.write("fine.png", cells(4));

    fb::ProjectReport report;
    const std::string error = art.error({.report = &report});
    check_says(error, {"cut.json: line", "lost.json: $.source", "torn.png", "dressed.json: $.parts[0].options.b"});
    CHECK(report.errors.size() == 4);
    CHECK(std::count(error.begin(), error.end(), '\n') == 3);

    const fb::Project rest = art.open({.skip_faulty = true});
    CHECK(names_of(rest) == "good");
    CHECK(rest.error().value().message == error);
    check_says(fb::open_project(art.path / "nowhere").error().message, {"nowhere", "nothing of that name"});
}

TEST_CASE("a mistake in a base's graph names the base, the place, the column and the nearest name") {
    const Studio art;
    const std::string kind = R"({"flipbook": 2, "parameters": {"speed": 0}, "graph": {
        "states": [{"name": "idle"}, {"name": "walk"}], "transitions": [{"to": "walk", "when": "1 < sped"}]}})";
    art.write("kinds/walker.json", kind);
    art.add_sprite("slime", 1, R"("extends": "kinds/walker.json")");
    check_says(art.error(),
               {"slime.json: $.extends: ", "walker.json: $.graph.transitions[0].when, column 5", "\"speed\""});
    art.add_sprite("slime", 1, R"("extends": "kinds/walker.json", "graph": {"states": [{"name": "idel"}]})");
    check_says(art.error(), {"slime.json: $.graph.states[0]", "\"idle\""});
}

TEST_CASE("the same art gives the same project, wherever it is and in whatever order it was written") {
    const Studio first;
    const Studio second;
    for (int mark = 1; mark <= 12; ++mark) {
        first.add_sprite("kind" + std::to_string(mark % 3) + "/s" + std::to_string(mark), mark);
        second.add_sprite("kind" + std::to_string((13 - mark) % 3) + "/s" + std::to_string(13 - mark), 13 - mark);
    }
    const fb::ProjectOptions options{.pack = {.max_size = 40}};
    check_same_art(first.open(options), second.open(options));
    CHECK(first.open(options).pages().size() == 6); // 96 frames, and 4x4 on a page
    CHECK(shown(first.open(options), "kind2/s11") == "11:0");
}

TEST_CASE("packing options apply to the shared pages, and their limits name the file") {
    const Studio art;
    art.add_sprite("a", 1);
    art.add_sprite("b", 1);
    const auto area = [&](const fb::PackOptions& pack) {
        const glm::ivec2 size = art.open({.pack = pack}).pages().at(0).size;
        return size.x * size.y;
    };
    CHECK(area({.padding = 0}) == 8 * 64);
    CHECK(area({.merge_duplicates = false, .padding = 0}) == 16 * 64);
    CHECK(area({.trim = true, .padding = 0}) == 8 * 16);
    check_says(art.error({.pack = {.max_size = 7}}), {"a.json", "b.json", "max_size"});
    check_says(art.error({.pack = {.max_pixels = 400}, .skip_faulty = true}), {"max_pixels"});
    check_says(art.error({.pack = {.padding = -1}}), {"padding"});
}

TEST_CASE("a report lists what was read, and progress counts the files") {
    const Studio art;
    art.write("shared/base.json", R"({"flipbook": 2, "fps": 5})");
    art.add_sprite("game/hero", 1, R"("extends": "../shared/base.json")");
    art.write("game/coin.png", cells(2));
    fb::ProjectReport report;
    Ints steps;
    const auto count = [&](int done, int total) { steps.push_back(done * 10 + total); };
    REQUIRE(fb::open_project(art.path / "game", {.progress = count, .report = &report}));
    CHECK(steps == Ints{13, 23, 33});
    CHECK(report.folders == std::vector{art.path / "game"});
    CHECK(report.files == std::vector{art.path / "game/coin.png", art.path / "game/hero.json",
                                      art.path / "game/hero.png", art.path / "shared/base.json"});
    REQUIRE(report.sprites.size() == 2);
    CHECK(fb::load(report.sprites[0].file, report.sprites[0].options).value().sheet.size() == 8);
    check_says(fb::open_project(art.path / "game", {.load = {.root = art.path / "game"}}).error().message, {"root"});
}

TEST_CASE("links to folders are followed, but never round a loop") {
    const Studio art;
    art.add_sprite("game/hero", 1);
    art.add_sprite("library/bat", 2);
    std::error_code problem;
    fs::create_directory_symlink(art.path / "library", art.path / "game/shared", problem);
    if (problem || !fs::exists(art.path / "game/shared")) return; // Windows asks for a privilege
    fs::create_directory_symlink(art.path / "game", art.path / "game/again");
    fs::create_directory_symlink(art.path, art.path / "game/up");
    const auto project = fb::open_project(art.path / "game").value();
    CHECK(names_of(project) == "hero shared/bat");
    CHECK(project.warnings().size() == 2);
}

} // namespace open_project_test
