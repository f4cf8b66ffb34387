// Drags, undo, saving, and changes that others make on disk.
#include "workshop.hpp"

namespace editing_tests {
namespace {

const std::string one_walk = grid_file(R"({"name": "walk", "row": 0, "ms": 100})");

TEST_CASE("a drag is one step of undo, decodes nothing, and leaves no trace if it comes back") {
    const Workshop workshop;
    Document document = workshop.edit(one_walk);
    const auto art = document.art();
    for (const int time : {90, 80, 70}) CHECK(document.preview(set_duration({"walk"}, {0, 0}, fb::ms(time))));
    CHECK(!document.preview(set_duration({"walk"}, {0, 0}, fb::ms(0))));
    CHECK(document.asset()->find("walk")->durations[0] == fb::ms(70));
    CHECK(document.art() == art);
    document.commit();
    document.undo();
    CHECK(document.text() == one_walk);
    CHECK(document.undo_label() == "");

    for (const int time : {90, 100}) CHECK(document.preview(set_duration({"walk"}, {0, 0}, fb::ms(time))));
    document.commit();
    CHECK(document.preview(set_pivot({0.0f, 0.0f})));
    document.cancel();
    CHECK(!document.has_unsaved_changes());
    CHECK(document.redo_label() == "Retime");
    CHECK(document.art() == art);
}

TEST_CASE("commands that are amended or put together are one step, and fail as one") {
    const Workshop workshop;
    Document document = workshop.edit(one_walk);
    for (const int passes : {1, 2, 3}) CHECK(document.amend(set_passes("walk", passes)));
    carry_out(document, together("Both", {rename_animation("walk", "run"), set_mirror({"run"}, false)}));
    check_refused(document, together("Both", {set_passes("run", 9), set_passes("walk", 9)}), "walk");
    document.undo();
    CHECK(document.asset()->find("walk")->passes == 3);
    document.undo();
    CHECK(document.text() == one_walk);
}

TEST_CASE("lint's findings follow each edit, in the art and in the graph") {
    const Workshop workshop;
    Document document = workshop.edit(one_walk);
    const auto has = [&](const std::string& rule) {
        document.wait_for_findings();
        const std::vector<fb::Finding>& found = document.findings()->value();
        return std::any_of(found.begin(), found.end(),
                           [&](const fb::Finding& finding) { return finding.rule == rule; });
    };
    CHECK(!has("short-step"));
    carry_out(document, set_duration({"walk"}, {0, 0}, fb::ms(1)));
    carry_out(document, add_parameter({"speed"}));
    CHECK(has("short-step"));
    CHECK(has("unused-parameter"));
    document.undo();
    CHECK(!has("unused-parameter"));
}

TEST_CASE("a save keeps a link and the permissions, and the running game follows it") {
    const Workshop workshop;
    const fs::path real = workshop.write("elsewhere/real.txt", one_walk);
    fs::permissions(real, fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_read);
    const fs::perms permissions = fs::status(real).permissions();
    std::error_code no_links;
    fs::create_symlink(real, workshop.folder / "hero.json", no_links);
    if (no_links) return;
    fb::Project game = fb::open_project(workshop.folder / "hero.json").value();
    Document document = workshop.open("hero.json");
    carry_out(document, set_passes("walk", 2));
    CHECK(document.save());
    CHECK(fs::is_symlink(workshop.folder / "hero.json"));
    CHECK(fs::status(real).permissions() == permissions);
    CHECK(!document.has_unsaved_changes());
    CHECK(game.poll());
    CHECK(game.info("hero")->entries[0].animation.passes == 2);

    fs::permissions(real, fs::perms::owner_read);
    document.undo();
    CHECK(document.save().error().message.find("read-only") != std::string::npos);
    CHECK(document.has_unsaved_changes());
}

TEST_CASE("art that changes on disk is loaded under the edits") {
    const Workshop workshop;
    Document document = workshop.edit(one_walk);
    carry_out(document, set_passes("walk", 2));
    workshop.write("sheet.png", "half written");
    document.poll(1);
    document.poll(2);
    CHECK(document.error().find("sheet.png") != std::string::npos);
    workshop.write("sheet.png", cells_png(6, 4, 9));
    document.poll(3);
    CHECK(document.error() == "");
    CHECK(document.art()->images[0].at(2, 2).r == 9);
    CHECK(document.asset()->find("walk")->frames.size() == 6);
    CHECK(document.asset()->find("walk")->passes == 2);
}

TEST_CASE("art that no longer suits the text keeps the edits, which can then be mended") {
    const Workshop workshop;
    Document document = workshop.edit(grid_file(R"({"name": "walk", "row": 3})"));
    workshop.write("sheet.png", cells_png(4, 2));
    document.poll(1);
    CHECK(document.error().find("row") != std::string::npos);
    carry_out(document, set_grid({.frame = {8, 4}}));
    CHECK(document.error() == "");
    CHECK(document.art()->images[0].size == glm::ivec2(32, 16));
}

TEST_CASE("a base that changes on disk is loaded under the edits") {
    const Workshop workshop;
    workshop.write("base.json", one_walk);
    Document document = workshop.edit(R"({"flipbook": 2, "extends": "base.json"})");
    workshop.write("base.json", with(one_walk, "100", "25"));
    document.poll(1);
    CHECK(document.asset()->find("walk")->each == fb::ms(25));
}

TEST_CASE("JSON that changes on disk is taken up if there are no edits") {
    const Workshop workshop;
    Document document = workshop.edit(one_walk);
    workshop.write("hero.json", "{\"flipbook\": ");
    document.poll(1);
    CHECK(document.error().find("does not load") != std::string::npos);
    CHECK(!document.save());
    workshop.write("hero.json", with(one_walk, "100", "200"));
    document.poll(2);
    CHECK(!document.has_conflict());
    CHECK(document.asset()->find("walk")->each == fb::ms(200));
    CHECK(!document.has_unsaved_changes());
}

TEST_CASE("with edits the user chooses, and a save never replaces a change that was not seen") {
    const Workshop workshop;
    Document document = workshop.edit(one_walk);
    carry_out(document, set_passes("walk", 2));
    const std::string mine = document.text();
    const std::string theirs = with(one_walk, "100", "200");
    workshop.write("hero.json", theirs);
    CHECK(!document.save());
    CHECK(document.has_conflict());
    CHECK(workshop.read("hero.json") == theirs);

    SUBCASE("theirs, which can be undone") {
        CHECK(document.take_disk_version());
        CHECK(document.text() == theirs);
        document.undo();
        CHECK(document.text() == mine);
    }
    SUBCASE("mine") {
        document.keep_own_version();
        document.poll(1);
        CHECK(!document.has_conflict());
        CHECK(document.save());
        CHECK(workshop.read("hero.json") == mine);
    }
    SUBCASE("mine, after which they change it again") {
        workshop.write("hero.json", with(one_walk, "100", "300"));
        document.keep_own_version();
        CHECK(!document.save());
    }
}

TEST_CASE("a file that is deleted counts as unsaved") {
    const Workshop workshop;
    Document document = workshop.edit(one_walk);
    fs::remove(document.path());
    document.poll(1);
    CHECK(document.has_unsaved_changes());
    CHECK(document.save());
    CHECK(workshop.read("hero.json") == one_walk);
}

} // namespace
} // namespace editing_tests
