// Which JSON a sprite file is edited through, and what a new one says.
#include "workshop.hpp"

namespace editing_tests {
namespace {

const std::string packer_atlas = R"({"frames": {"hop0": {"frame": {"x": 0, "y": 0, "w": 8, "h": 8}},
    "hop1": {"frame": {"x": 8, "y": 0, "w": 8, "h": 8}}}, "meta": {"image": "strip.png"}})";

TEST_CASE("a plain image starts a file with its guessed grid, which only a save writes") {
    const Workshop workshop;
    Document document = workshop.open("sheet.png");
    CHECK(document.text() == "{\n  \"flipbook\": 2,\n  \"source\": \"sheet.png\",\n  \"grid\": {\"frame\": [8, 8]},\n  "
                             "\"animations\": [\n  ]\n}\n");
    CHECK(!document.has_unsaved_changes());
    CHECK(!fs::exists(workshop.folder / "sheet.json"));
    CHECK(document.project().value()->spawn("sheet")->state() == "row0");
    CHECK(document.save());
    CHECK(workshop.read("sheet.json") == document.text());
    CHECK(workshop.open("sheet.png").is_on_disk());
}

TEST_CASE("the options go into a new file, and into an old one as a step of undo") {
    const Workshop workshop;
    const fb::LoadOptions options{.grid = {.frame = {16, 8}}, .each = fb::fps(12), .lenient = true};
    const Document started = workshop.open("sheet.png", options);
    CHECK(started.asset()->animations == fb::load(workshop.folder / "sheet.png", options)->animations);
    CHECK(started.text().find("\"fps\": 12") != std::string::npos);

    CHECK(workshop.open("sheet.png").save());
    Document old = workshop.open("sheet.png", options);
    CHECK(old.text() == started.text());
    old.undo();
    CHECK(!old.has_unsaved_changes());
}

TEST_CASE("a file that loads only with the options opens with them") {
    const Workshop workshop;
    workshop.write("sheet.json", R"({"flipbook": 1, "source": "sheet.png", "animations": [{"name": "a", "row": 2}]})");
    CHECK(Document::open({workshop.folder / "sheet.json"}).error().message.find("sheet.json: $.animations[0].row") !=
          std::string::npos);
    const Document document = workshop.open("sheet.png", {.grid = {.frame = {8, 8}}});
    CHECK(document.asset()->find("a")->frames == Ints{8, 9, 10, 11});
    CHECK(document.has_unsaved_changes());
}

TEST_CASE("an atlas that is itself JSON keeps its bytes and its name in the project") {
    const Workshop workshop;
    workshop.write("strip.json", packer_atlas);
    for (const char* name : {"strip.json", "strip.png"}) {
        Document document = workshop.open(name);
        CHECK(document.path().filename() == "strip.flipbook.json");
        CHECK(document.sprite_name() == "strip");
        carry_out(document, set_passes("hop", 3));
        CHECK(document.save());
    }
    CHECK(workshop.read("strip.json") == packer_atlas);
    CHECK(fb::open_project(workshop.folder)->info("strip")->entries[0].animation.passes == 3);
}

TEST_CASE("other JSON of the same name is left alone") {
    const Workshop workshop;
    workshop.write("strip.json", R"({"price": 3})");
    CHECK(workshop.open("strip.png").path().filename() == "strip.flipbook.json");
    workshop.write("strip.json", artists_file);
    CHECK(Document::open({workshop.folder / "strip.png"}).error().message.find("does not use strip.png") !=
          std::string::npos);
    workshop.write("strip.json", "{\"flipbook\": 2,\n\"source\": }");
    CHECK(Document::open({workshop.folder / "strip.png"}).error().message.find("line 2") != std::string::npos);
}

TEST_CASE("a folder of images gets its file beside it") {
    const Workshop workshop;
    workshop.write("bat.v2/fly.png", cells_png(3, 1));
    Document document = workshop.open("bat.v2/");
    CHECK(document.path() == workshop.folder / "bat.v2.json");
    carry_out(document, move_steps({"fly"}, {0, 0}, 2));
    CHECK(document.project().value()->info("bat.v2")->entries[0].animation.frames == Ints{1, 2, 0});
}

TEST_CASE("a new file does not replace one that has appeared meanwhile") {
    const Workshop workshop;
    Document document = workshop.open("sheet.png");
    workshop.write("sheet.json", "someone's");
    CHECK(!document.save());
    CHECK(workshop.read("sheet.json") == "someone's");
}

} // namespace
} // namespace editing_tests
