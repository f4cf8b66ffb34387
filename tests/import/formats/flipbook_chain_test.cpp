#include <doctest/doctest.h>

#include <string>

#include "../loading.hpp"

namespace flipbook_chain_test {

using namespace loading;

const std::string table = R"({"flipbook": 2, "grid": {"frame": [4, 4], "layout": "none"}, "ms": 50,
    "animations": [{"name": "idle", "row": 0, "count": 2}, {"name": "walk", "row": 1, "count": 2}]})";

std::string extending(const std::string& base, const std::string& members = "") {
    return R"({"flipbook": 2, "extends": ")" + base + "\"" + members + "}";
}

TEST_CASE("a character's file loads as its art") {
    const fb::Asset asset = fb::load(fixtures / "version2_character.json").value();
    CHECK(asset.animations.size() == 4);
    CHECK(asset.find("attack")->durations.at(1) == fb::ms(50));
    CHECK(asset.find("attack")->markers.size() == 1);
    CHECK(asset.sheet[0].pivot == glm::vec2(0.5f, 1.0f));
    CHECK(asset.files.size() == 3);
    CHECK(asset.warnings.empty());
}

TEST_CASE("a file's keys replace its base's, and its animations are applied after the base's") {
    const std::string own = R"(, "source": "sheet.png", "fps": 10,
        "animations": [{"name": "idle", "frames": [3]}, {"name": "run", "from": "walk", "ms": 20}])";
    const fb::Asset asset = load_text(extending("table.json", own), {}, {{"table.json", table}}).value();
    CHECK(asset.find("idle")->frames == Ints{3});
    CHECK(asset.find("walk")->each == fb::fps(10));
    CHECK(asset.find("run")->frames == asset.find("walk")->frames);
    CHECK(asset.find("run")->each == fb::ms(20));

    const fb::Asset unpacked = load_text(extending("version1_packed.json", R"(, "pivot": [0, 0])")).value();
    CHECK(unpacked.animations == fb::load(fixtures / "version1_packed.json").value().animations);
}

TEST_CASE("a path starts from the file that states it") {
    const Files files{{"kinds/slime.json", extending("shared/table.json", R"(, "source": "skin.png")")},
                      {"kinds/shared/table.json", table},
                      {"kinds/skin.png", fixture("sheet.png")},
                      {"skin.png", "not an image"}};
    CHECK(load_text(extending("kinds/slime.json"), {}, files).value().page_sources.at(0).file == "kinds/skin.png");
    check_says(error_of(extending("kinds/slime.json", R"(, "source": "skin.png")"), {}, files), {"$.source: skin.png"});
}

TEST_CASE("a mistake in a base names that file and the way to it") {
    const auto error_in = [](const std::string& base) {
        return error_of(extending("a.json", R"(, "source": "sheet.png")"), {},
                        {{"a.json", extending("b.json")}, {"b.json", base}});
    };
    const std::string way = "input: $.extends: a.json: $.extends: b.json: ";
    check_says(error_in(replaced(table, R"("row": 1)", R"("row": 99)")), {way + "$.animations[1].row"});
    check_says(error_in(replaced(table, R"("ms")", R"("msec")")), {way + "$.msec", "nearest is \"ms\""});
    check_says(error_in(table.substr(0, 40)), {way + "line 1"});
    check_says(error_in(fixture("aseprite.json")), {"a.json: $.extends", "flipbook's own JSON"});
    check_says(error_in(fixture("sheet.png")), {"a.json: $.extends", "flipbook's own JSON"});
    check_says(error_of(extending("gone.json")), {"$.extends", "gone.json"});
    check_says(error_of(R"({"flipbook": 1, "extends": "a.json"})"), {"$.extends", "\"flipbook\": 2"});
}

TEST_CASE("a chain of bases may have 16 files, and no loop") {
    Files files{{"0.json", replaced(table, R"("ms")", R"("source": "sheet.png", "ms")")}};
    for (int link = 1; link < 16; ++link)
        files[std::to_string(link) + ".json"] = extending(std::to_string(link - 1) + ".json");
    CHECK(load_text(extending("14.json"), {}, files));
    check_says(error_of(extending("15.json"), {}, files), {"at most 16 files"});
    files["0.json"] = extending("2.json");
    check_says(error_of(extending("3.json"), {}, files), {"0.json: $.extends", "loop back to 2.json"});
}

TEST_CASE("a watcher reloads when a base changes") {
    const Folder folder;
    folder.write("sheet.png", fixture("sheet.png"));
    folder.write("table.json", table);
    auto watcher = fb::watch(folder.write("hero.json", extending("table.json", R"(, "source": "sheet.png")"))).value();
    folder.write("table.json", replaced(table, "50", "125"));
    REQUIRE(watcher.poll());
    CHECK(watcher.asset().find("idle")->each == fb::ms(125));
}

TEST_CASE("the form of parameters, a graph and parts is checked by every load") {
    const auto error_with = [](const std::string& members) {
        return error_of(R"({"flipbook": 2, "source": "sheet.png", )" + members + "}");
    };
    const auto in_row = [&](const std::string& row) {
        return error_with(R"("graph": {"states": [{"name": "a"}], "transitions": [{"to": "a", )" + row + "}]}");
    };
    check_says(error_with(R"("parameters": {"speed": "fast"})"), {"$.parameters.speed", "a number, true or false"});
    check_says(error_with(R"("parameters": {"speed": 1, "speed": 2})"), {"$.parameters.speed", "once"});
    check_says(error_with(R"("graph": {})"), {"$.graph.states", "at least one"});
    check_says(error_with(R"("graph": {"states": [{"id": "a"}]})"), {"$.graph.states[0].id"});
    check_says(error_with(R"("graph": {"states": [{"name": "a", "variants": []}]})"), {"states[0].variants"});
    check_says(in_row(R"("wen": "a")"), {"$.graph.transitions[0].wen", "nearest is \"when\""});
    check_says(in_row(R"("window": [3, 1])"), {"transitions[0].window[1]", "from 3"});
    check_says(in_row(R"("when": ["a"])"), {"transitions[0].when", "an expression"});
    check_says(error_with(R"("parts": [{"name": "a"}])"), {"$.parts[0].options", "at least one"});
    check_says(error_with(R"("parts": [{"name": "a", "options": {"b": {}}}])"), {"$.parts[0].options.b", "a file"});
}

} // namespace flipbook_chain_test
