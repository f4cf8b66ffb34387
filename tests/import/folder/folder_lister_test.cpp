// What a folder passes over, and how it says so.
#include "import/download.hpp"

namespace downloads {
namespace {

TEST_CASE_FIXTURE(Download, "a warning names the files that may be art, and none names notes or hidden files") {
    draw("idle.png", "a");
    for (const char* name :
         {"source/hero.aseprite", "run.webp", "README.txt", "idle.png.meta", ".git/a.png", "__MACOSX/idle.png"})
        open(name) << "x";
    std::filesystem::create_directory(path / "jump");
    const fb::Asset asset = load().value();
    CHECK(asset.warnings.size() == 3);
    CHECK(warns(asset, "load each by itself", "source/hero.aseprite"));
    CHECK(warns(asset, "does not read", "run.webp"));
    CHECK(warns(asset, "empty", "jump"));
}

TEST_CASE_FIXTURE(Download, "a folder with no image says which sprite files it has") {
    open("hero.aseprite") << "x";
    CHECK(cast_of(load()).ends_with("load each by itself: hero.aseprite"));
}

TEST_CASE_FIXTURE(Download, "every file is named, however many warnings there are") {
    draw("idle.png", "a");
    for (int index = 0; index < 250; ++index) open("bad/" + std::to_string(index) + ".png") << "x";
    const fb::Asset asset = load().value();
    for (int index = 0; index < 250; ++index) CHECK(warns(asset, "bad/" + std::to_string(index) + ".png"));
}

TEST_CASE_FIXTURE(Download, "a bad image is an error if there are no images above it") {
    draw("a/b/0.png", "a");
    open("a/b/1.png") << "";
    CHECK(cast_of(load()).starts_with("download: a/b/1.png: expected"));
}

#ifndef _WIN32 // where making a link needs a privilege
TEST_CASE_FIXTURE(Download, "links are followed, but not round a loop") {
    draw("right/0.png", "a");
    std::filesystem::create_directory_symlink("right", path / "left");
    std::filesystem::create_directory_symlink("..", path / "right/up");
    std::filesystem::create_directory_symlink("../left", path / "right/over");
    CHECK(cast_of(load()) == "default=aa left=a right=a");
    CHECK(warns(*load(), "links", "right/over, right/up"));
}

TEST_CASE_FIXTURE(Download, "a link deep in a folder cannot lead out of the root") {
    draw("outside/0.png", "x");
    draw("root/idle.png", "a");
    std::filesystem::create_directory(path / "root/deep");
    std::filesystem::create_directory_symlink("../../outside", path / "root/deep/folder");
    std::filesystem::create_symlink("../../outside/0.png", path / "root/deep/file.png");
    const auto asset = fb::load(path / "root", {.root = path / "root"}, {fb::formats::folder});
    CHECK(cast_of(asset) == "default=a idle=a");
    CHECK(warns(*asset, "leads out", "deep/folder"));
    CHECK(warns(*asset, "leads out", "deep/file.png"));
}
#endif

} // namespace
} // namespace downloads
