#include <doctest/doctest.h>

#include <cstdint>
#include <optional>
#include <random>
#include <span>
#include <string>
#include <vector>

#include "studio.hpp"

namespace project_folder_test {

using namespace studio;

std::vector<std::uint64_t> revisions_of(const fb::Project& project) {
    std::vector<std::uint64_t> revisions;
    for (const fb::Page& page : project.pages()) revisions.push_back(page.revision);
    return revisions;
}

TEST_CASE("a poll takes up files that appear and go") {
    const Studio art;
    fb::Project project = art.open();
    check_says(warnings_of(project), {"no sprites"});
    art.add_sprite("hero", 1);
    CHECK(project.poll());
    CHECK_FALSE(project.poll());
    const fb::Character hero = project.spawn("hero").value();

    art.add_sprite("a/b/bat", 2);
    CHECK(project.poll());
    CHECK(names_of(project) == "a/b/bat hero");
    CHECK(shown(project, hero) == "1:0");
    art.write("notes.txt", "nothing");
    CHECK_FALSE(project.poll());

    art.remove("a/b/bat.json");
    CHECK(project.poll());
    CHECK(project.animations("a/b/bat").value().sheet().size() == 8); // the bare image
    const fb::Character bat = project.spawn("a/b/bat").value();
    art.remove("a");
    CHECK(project.poll());
    CHECK(names_of(project) == "hero");
    CHECK(shown(project, bat) == "");
    CHECK(shown(project, hero) == "1:0");
    CHECK_FALSE(project.error());
}

TEST_CASE("a file that is half written or missing keeps its last good version, and the others still reload") {
    const Studio art;
    art.add_sprite("bat", 1);
    art.add_sprite("hero", 2);
    fb::Project project = art.open();
    const std::string whole = sprite_file("hero.png");
    for (const std::string& broken :
         {std::string(), whole.substr(0, 60), std::string("{}"), std::string(R"({"flipbook": 2})")}) {
        art.write("hero.json", broken);
        CHECK_FALSE(project.poll());
        CHECK_FALSE(project.poll());
        check_says(project.error().value().message, {"hero.json"});
        CHECK(shown(project, "hero") == "2:0");
    }
    art.write("bat.png", cells(3));
    art.write("hero.png", cells(4));
    CHECK(project.poll());
    CHECK(shown(project, "bat") + " " + shown(project, "hero") == "3:0 2:0");
    art.write("hero.json", whole);
    CHECK(project.poll());
    CHECK(shown(project, "hero") == "4:0");

    art.write("hero.png", cells(5).substr(0, 100));
    CHECK_FALSE(project.poll());
    art.remove("hero.png");
    CHECK_FALSE(project.poll());
    check_says(project.error().value().message, {"hero.png"});
    art.write("hero.png", cells(5));
    CHECK(project.poll());
    CHECK(shown(project, "hero") == "5:0");
    CHECK_FALSE(project.error());

    art.remove("");
    CHECK_FALSE(project.poll());
    CHECK(names_of(project) == "bat hero");
}

TEST_CASE("a changed base reloads every sprite that extends it") {
    const Studio art;
    art.write("base.json", R"({"flipbook": 2, "parameters": {"speed": 1}})");
    art.add_sprite("slime", 1, R"("extends": "base.json")");
    art.write("red.json", R"({"flipbook": 2, "extends": "slime.json"})");
    fb::Project project = art.open();
    art.write("base.json", R"({"flipbook": 2, "parameters": {"speed": 2}})");
    REQUIRE(project.poll());
    CHECK(project.spawn("slime").value().get("speed") == 2.0f);
    CHECK(project.spawn("red").value().get("speed") == 2.0f);
}

TEST_CASE("a new frame in a folder that is a source joins its animation") {
    const Studio art;
    art.write("fire.json", R"({"flipbook": 2, "source": "fire"})");
    art.write("fire/burn_1.png", cells(1, {1, 1}));
    art.write("fire/burn_2.png", cells(2, {1, 1}));
    fb::Project project = art.open();
    art.write("fire/burn_3.png", cells(3, {1, 1}));
    REQUIRE(project.poll());
    CHECK(names_of(project) == "fire");
    CHECK(project.animations("fire").value().sheet().size() == 3);
}

int decoded = 0;

/// A decoder of files that start with "count", which counts its calls.
fb::ImageDecoder counting_decoder() {
    fb::ImageDecoder decoder;
    decoder.size = [](std::span<const std::uint8_t> bytes) {
        return bytes.size() > 5 && bytes[0] == 'c' ? std::optional(glm::ivec2(32, 16)) : std::nullopt;
    };
    decoder.decode = [](std::span<const std::uint8_t> bytes) {
        ++decoded;
        return fb::decode_image(bytes.subspan(5));
    };
    return decoder;
}

TEST_CASE("an image is decoded once, however many use it, and again only when it changes") {
    const Studio art;
    const std::string parts = R"("parts": [{"name": "hair", "options": {"red": "red.png"}}])";
    art.write("body.png", "count" + cells(1));
    art.write("red.png", "count" + cells(2));
    art.write("a.json", sprite_file("body.png", parts));
    art.write("b.json", sprite_file("body.png", parts));
    decoded = 0;
    fb::Project project = art.open({.load = {.decoders = {counting_decoder()}}});
    CHECK(decoded == 2);
    const auto revisions = revisions_of(project);

    art.write("a.json", replaced(sprite_file("body.png", parts), "100", "250"));
    REQUIRE(project.poll());
    CHECK(project.animations("a").value().sample("idle", fb::ms(400)).step == 1);
    CHECK(decoded == 2);
    CHECK(revisions_of(project) == revisions);

    art.write("red.png", "count" + cells(3));
    REQUIRE(project.poll());
    CHECK(decoded == 3);
    CHECK(shown(project, "b") == "1:0 3:0");
}

TEST_CASE("a page's revision changes only when its pixels have") {
    for (const bool merge : {true, false}) {
        const Studio art;
        for (int mark = 1; mark <= 4; ++mark) art.add_sprite("s" + std::to_string(mark), mark);
        fb::Project project = art.open({.pack = {.merge_duplicates = merge, .max_size = 40}});
        const auto before = revisions_of(project);
        REQUIRE(before.size() == 2);
        art.write("s1.png", cells(1) + "saved again");
        CHECK(project.poll());
        CHECK(revisions_of(project) == before);
        art.write("s4.png", cells(9));
        CHECK(project.poll());
        CHECK(revisions_of(project)[0] == before[0]);
        CHECK(revisions_of(project)[1] != before[1]);
    }
}

TEST_CASE("a file that stops being a part is a sprite, with its pixels") {
    const Studio art;
    art.add_sprite("hero", 1);
    art.add_sprite("sword", 2);
    art.write("wrapper.png", cells(3));
    fb::Project project = art.open();
    art.add_sprite("hero", 1, R"("parts": [{"name": "hand", "options": {"a": "sword.json", "b": "wrapper.png"}}])");
    REQUIRE(project.poll());
    CHECK(names_of(project) == "hero");
    art.add_sprite("hero", 1);
    REQUIRE(project.poll());
    check_same_art(project, art.open());
}

TEST_CASE("pages that grow past their limit stay as they were") {
    const Studio art;
    art.add_sprite("a", 1);
    fb::Project project = art.open({.pack = {.padding = 0, .max_pixels = 600}});
    art.add_sprite("b", 2);
    CHECK_FALSE(project.poll());
    check_says(project.error().value().message, {"max_pixels"});
    CHECK(shown(project, "a") == "1:0");
    art.remove("a.json");
    art.remove("a.png");
    CHECK(project.poll());
    CHECK(shown(project, "b") == "2:0");
}

TEST_CASE("after any edits a project is the same as one that was just opened") {
    const Studio art;
    const fb::ProjectOptions options{.pack = {.trim = true, .extrude = 1, .max_size = 32}};
    fb::Project project = art.open(options);
    std::mt19937 random(1);
    for (int edit = 0; edit < 150; ++edit) {
        const std::string name = "s" + std::to_string(random() % 4);
        const int mark = static_cast<int>(random() % 5);
        switch (random() % 5) {
        case 0: art.remove(name + ".json"); break;
        case 1: art.write(name + ".png", cells(mark, {4, 2}, 8 + 4 * (mark % 2))); break;
        case 2: art.write(name + ".json", R"({"flipbook": 2, "source": "shared.json"})"); [[fallthrough]];
        case 3: art.add_sprite("shared", mark); break;
        default: art.add_sprite(name, mark);
        }
        project.poll();
        REQUIRE_FALSE(project.error());
        if (edit % 3 == 0) check_same_art(project, art.open(options));
    }
}

} // namespace project_folder_test
