// What an editor needs of the loader: `LoadOptions::unsaved`, and a name for its file beside an atlas.
#include <doctest/doctest.h>

#include <optional>
#include <string>

#include "../loading.hpp"

namespace unsaved_test {

using namespace loading;

const std::string saved = R"({"flipbook": 2, "source": "sheet.png", "grid": {"frame": [8, 8], "layout": "none"},
    "animations": [{"name": "walk", "frames": [0, 1]}]})";

fb::LoadOptions with_unsaved(const Files& files) {
    return {.unsaved = [files](const fs::path& path) -> std::optional<std::string> {
        const auto file = files.find(path.filename().string());
        return file == files.end() ? std::nullopt : std::optional(file->second);
    }};
}

TEST_CASE("unsaved contents stand for a file, and the files that it names are read from disk") {
    const Folder folder;
    folder.write("sheet.png", fixture("sheet.png"));
    const fs::path path = folder.write("hero.json", saved);
    CHECK(outline_of(*fb::load(path, with_unsaved({{"hero.json", replaced(saved, "[0, 1]", "[3]")}}))) == "walk=3");
    CHECK(outline_of(*fb::load(path, with_unsaved({}))) == "walk=0,1");
}

TEST_CASE("a file and its base need not be on disk to open as a project") {
    const Folder folder;
    folder.write("sheet.png", fixture("sheet.png"));
    const Files files{{"hero.json", R"({"flipbook": 2, "extends": "base.json"})"}, {"base.json", saved}};
    fb::Project project = fb::open_project(folder.path / "hero.json", {.load = with_unsaved(files)}).value();
    CHECK(project.spawn("hero")->state() == "walk");
    CHECK(!project.poll());
}

TEST_CASE("hero.flipbook.json is the sprite hero, in place of the atlas that it points at") {
    const Folder folder;
    folder.write("sheet.png", fixture("sheet.png"));
    folder.write("hero.json", fixture("aseprite.json"));
    folder.write("hero.flipbook.json",
                 R"({"flipbook": 2, "source": "hero.json", "animations": [{"name": "mine", "frames": [0]}]})");
    const fb::Project project = fb::open_project(folder.path).value();
    CHECK(project.names() == std::vector<std::string_view>{"hero"});
    CHECK(project.info("hero")->animations.back() == "mine");
}

} // namespace unsaved_test
