#include <doctest/doctest.h>
#include <fstream>
#include <stb_image_write.h>

#include "support/binary_loading.hpp"

namespace {

/// A folder of the test's own, which goes when the test ends.
struct FrameFolder {
    std::filesystem::path path = u8"frames_é";

    FrameFolder() { std::filesystem::remove_all(path); }
    ~FrameFolder() { std::filesystem::remove_all(path); }

    [[nodiscard]] std::ofstream open(const std::filesystem::path& name) const {
        std::filesystem::create_directories((path / name).parent_path());
        std::ofstream file(path / name, std::ios::binary);
        return file;
    }

    void draw(const std::filesystem::path& name, std::string_view rows) const {
        std::ofstream file = open(name);
        const fb::Image image = support::sketch(rows);
        const auto write = [](void* to, void* data, int size) {
            static_cast<std::ofstream*>(to)->write(static_cast<const char*>(data), size);
        };
        stbi_write_png_to_func(write, &file, image.size.x, image.size.y, 4, image.pixels.data(), 0);
    }

    [[nodiscard]] fb::Result<fb::Asset> load(const fb::LoadOptions& options = {}) const {
        return fb::load(path, options, {fb::formats::folder});
    }
};

} // namespace

TEST_CASE_FIXTURE(FrameFolder, "a folder's images are frames in numeric order, with an animation for each stem") {
    draw("walk_10.png", "B");
    draw("walk_02.PNG", "GG");
    draw("walk_1.png", "R");
    draw("Idle (1).png", "Y");
    draw("portrait.png", "W");
    draw("old/walk_3.png", "K");
    open("notes.txt") << "not a frame";
    open("._walk_1.png") << "nor this";

    const fb::Asset asset = load({.each = fb::fps(12)}).value();
    CHECK(film_of(asset) == "Y W R GG B");
    CHECK(asset.frame_names.at(2) == "walk_1.png");
    CHECK(asset.images.size() == 1);
    CHECK(asset.animations == std::vector<fb::Entry<>>{{"Idle", {.frames = {0}, .each = fb::fps(12)}},
                                                       {"walk", {.frames = {2, 3, 4}, .each = fb::fps(12)}}});
}

TEST_CASE_FIXTURE(FrameFolder, "a folder with no images of its own takes those of the folders in it") {
    draw("walk/1.png", "G");
    draw("walk/0.png", "R");
    draw("idle/0.png", "B");
    const fb::Asset asset = load().value();
    CHECK(film_of(asset) == "B R G");
    REQUIRE(asset.find("walk"));
    CHECK(asset.find("walk")->frames == std::vector{1, 2});
}

TEST_CASE_FIXTURE(FrameFolder, "images whose names do not end in a number are one animation") {
    draw("frame_10_delay.png", "G");
    draw("frame_9_delay.png", "R");
    CHECK(film_of(load()) == "R G");
    CHECK(load()->animations == std::vector<fb::Entry<>>{{"default", {.frames = {0, 1}, .each = fb::ms(100)}}});
}

TEST_CASE_FIXTURE(FrameFolder, "images of which no two share a stem are one animation too") {
    draw("run_0000_Layer-1.png", "R");
    draw("run_0001_Layer-2.png", "G");
    const fb::Asset asset = load().value();
    CHECK(asset.animations.at(0) == fb::Entry<>{"default", {.frames = {0, 1}, .each = fb::ms(100)}});
    CHECK(asset.find("run_0001_Layer"));
}

TEST_CASE_FIXTURE(FrameFolder, "a folder with no image, a bad one or too many is an error") {
    open("notes.txt") << "not a frame";
    CHECK(load().error().message ==
          "frames_é: expected a folder of PNG, JPEG, GIF, BMP or TGA images, found none in it");
    draw("1.png", "RR");
    draw("2.png", "GG");
    CHECK(load({.limits = {.max_frames = 1}}).error().message.ends_with("(max_frames), found 2"));
    CHECK(load({.limits = {.max_pixels = 3}}).error().message ==
          "frames_é: 2.png: expected at most 3 decoded pixels (max_pixels), found 4");
    open("3.png") << "";
    CHECK(load().error().message ==
          "frames_é: 3.png: expected a PNG, JPEG, GIF, BMP or TGA image, found an empty file");
}

#ifndef _WIN32 // where making a link needs a privilege
TEST_CASE_FIXTURE(FrameFolder, "a link cannot lead a folder out of the root") {
    draw("outside/1.png", "R");
    for (const char* target : {"outside", "outside/1.png"}) {
        const std::filesystem::path root = path / "root";
        std::filesystem::remove_all(root);
        std::filesystem::create_directory(root);
        std::filesystem::create_symlink(std::filesystem::absolute(path / target), root / "1.png");
        CHECK(film_of(fb::load(root, {}, {fb::formats::folder})) == "R");
        CHECK(film_of(fb::load(root, {.root = root}, {fb::formats::folder})).ends_with("a path that leads out of it"));
    }
}
#endif
