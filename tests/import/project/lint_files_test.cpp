#include <doctest/doctest.h>

#include "studio.hpp"
#include "support/binary_loading.hpp"

namespace {

/// Each finding as `file:line:column rule name`, one to a line, with the file's path from the folder; or the error.
std::string located_faults(const studio::Studio& art, const fb::LintOptions& options = {}) {
    const fb::Result<std::vector<fb::Finding>> findings = fb::lint_files({art.path}, options);
    if (!findings) return findings.error().message;
    std::string lines;
    for (const fb::Finding& finding : *findings)
        lines += std::filesystem::path(finding.file).lexically_relative(art.path).generic_string() + ":" +
                 std::to_string(finding.line) + ":" + std::to_string(finding.column) + " " + finding.rule + " " +
                 finding.animation + "\n";
    return lines;
}

/// Adds `enemies/bat`, whose death loops.
void add_dying_bat(const studio::Studio& art) {
    art.write("enemies/bat.png", studio::cells(2));
    art.write("enemies/bat.json", R"({"flipbook": 2, "source": "bat.png",
"grid": {"frame": [8, 8], "layout": "none"},
"animations": [{"name": "die_slowly", "frames": [0]},
    {"name": "die", "row": 1}]})");
}

} // namespace

TEST_CASE("a project's findings name their file and line, in JSON, XML and binary files alike") {
    const studio::Studio art;
    art.add_sprite("hero", 1);
    CHECK(located_faults(art).empty());

    add_dying_bat(art);
    art.write("rat.png", studio::cells(3));
    art.write("rat.xml", R"(<TextureAtlas imagePath="rat.png">
<!-- "death" is the only one -->
<SubTexture name="death0000" x="0" y="0" width="8" height="8"/>
<SubTexture name="death0001" x="8" y="0" width="8" height="8"/>
</TextureAtlas>)");
    const Bytes empty = still({}, {});
    art.write("ghost.aseprite", std::string(empty.begin(), empty.end()));
    CHECK(located_faults(art) == "enemies/bat.json:4:14 looping-death die\n"
                                 "ghost.aseprite:1:1 blank-frame default\n"
                                 "rat.xml:3:18 looping-death death\n");
    CHECK(located_faults(art, {.off = {"blank-frame", "looping-death:die"}}) == "rat.xml:3:18 looping-death death\n");
}

TEST_CASE("a graph's findings point into the base that has the graph, once, and can be turned off") {
    const studio::Studio art;
    art.write("base.json", R"({"flipbook": 2,
"parameters": {"speed": 0, "mana": 5},
"graph": {"initial": "idle", "states": [
    {"name": "idle", "animation": ["idle", "walk"]},
    {"name": "walk"},
    {"name": "lost", "animation": "idle", "terminal": true}],
  "transitions": [{"from": ["idle"], "to": "walk", "when": "speed > 0", "priority": 1},
    {"from": ["idle"], "to": "walk", "when": "speed > 0"}]}})");
    art.add_sprite("hero", 1, R"("extends": "base.json")");
    art.add_sprite("villain", 2, R"("extends": "base.json")");
    CHECK(located_faults(art) == "base.json:5:5 dead-end-state walk\n"
                                 "base.json:6:5 unreachable-state lost\n"
                                 "base.json:8:5 unused-transition walk\n"
                                 "base.json:2:28 unused-parameter mana\n");

    const fb::LintOptions options{.off = {"dead-end-state", "unused-transition:walk", "unused-parameter:mana"}};
    const std::vector<fb::Finding> findings = fb::lint_files({art.path}, options).value();
    REQUIRE(findings.size() == 1);
    CHECK(findings[0].place == "graph.states[2]");
}

TEST_CASE("several files are linted together, and a ground speed needs its animation in only one") {
    const studio::Studio art;
    art.add_sprite("hero", 1);
    add_dying_bat(art);
    const std::vector<std::filesystem::path> files{art.path / "hero.json", art.path / "enemies/bat.json", art.path};
    const std::vector<fb::Finding> findings = fb::lint_files(files, {.ground_speeds = {{"walk", 500}}}).value();
    REQUIRE(findings.size() == 2);
    CHECK(findings[0].rule == "foot-slide");
    CHECK(findings[1].rule == "looping-death");

    CHECK(located_faults(art, {.ground_speeds = {{"wlak", 30}}}) ==
          R"(lint: expected the name of an animation, found "wlak"; the nearest is "walk")");
    CHECK(located_faults(art, {.off = {"hoover"}}).find(R"(the nearest is "hover")") != std::string::npos);
}

TEST_CASE("lint passes neither an empty folder nor a faulty file") {
    const studio::Studio art;
    CHECK(located_faults(art).find("expected sprites, found none") != std::string::npos);

    art.add_sprite("hero", 1);
    CHECK(located_faults(art, {.max_pixels = 10}).find("hero.json: lint: expected frames of at most 10 pixels") !=
          std::string::npos);
    art.write("a.json", R"({"flipbook": 2, "source": "gone.png"})");
    art.write("b.json", R"({"flipbook": 2, "source": "lost.png"})");
    const std::string error = fb::lint_files({art.path / "a.json", art.path / "b.json"}).error().message;
    CHECK(error.find("gone.png") < error.find('\n'));
    CHECK(error.find("lost.png") != std::string::npos);
}
