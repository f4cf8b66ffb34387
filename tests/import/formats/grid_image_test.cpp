// Plain images, and the options that apply to every format.
#include "import/loading.hpp"

namespace loading {
namespace {

/// A grey TGA.
std::string plain_image(int width, int height) {
    std::string bytes{0, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0};
    for (const int number : {width, height, 8})
        bytes += {static_cast<char>(number % 256), static_cast<char>(number / 256)};
    return bytes + std::string(static_cast<std::size_t>(width * height), 'x');
}

TEST_CASE("a plain image is one frame, or cells in rows that drop their blank ends") {
    CHECK(outline_of(*fb::load(fixtures / "sheet.png")) == "row0=0");
    const fb::ImageGrid corner{.frame = {1, 1}, .margin = {30, 30}};
    CHECK(outline_of(*fb::load(fixtures / "sheet.png", {.grid = corner})) == "row0=0,1 row1=2,3");
    CHECK(outline_of(*fb::load(fixtures / "sheet.png", {.grid = corner, .color_key = fb::Rgba{31, 30, 0}})) ==
          "row0=0 row1=2,3");
    check_says(fb::load(fixtures / "sheet.png", {.grid = {.frame = {40, 8}}}).error().message, {"sheet.png", "40x8"});
}

TEST_CASE("the RPG Maker layout takes its cells from the image's size and the $ in its name") {
    const Folder folder;
    const fb::LoadOptions options{.grid = {.layout = fb::Layout::rpg_maker}};
    const auto eight = fb::load(folder.write("Actor.tga", plain_image(24, 16)), options).value();
    CHECK(eight.sheet[0].size == glm::ivec2(2, 2));
    CHECK(eight.warnings.empty());
    check_says(fb::load(folder.write("lone.tga", plain_image(36, 64)), options)->warnings.at(0),
               {"3x8", "one character"});
    CHECK(eight.sheet[0].pivot == glm::vec2(0.5f, 1.0f));
    CHECK(eight.find("7/walk", fb::Facing::up)->each == fb::fps(6));
    CHECK(fb::load(folder.write("!$Door.tga", plain_image(24, 16)), options)->sheet[0].size == glm::ivec2(8, 4));
    CHECK(fb::load(folder.write("orc.tga", plain_image(9, 12)), options)->find("walk", fb::Facing::left)->frames ==
          Ints{3, 4, 5, 4});
    check_says(fb::load(folder.write("odd.tga", plain_image(10, 12)), options).error().message,
               {"3x4 or 12x8", "10x12"});
}

TEST_CASE("the LPC layout has cells of 64 pixels") {
    const auto asset =
        load_text(plain_image(832, 1344), {.grid = {.layout = fb::Layout::lpc}, .decode_images = false}).value();
    CHECK(asset.find("walk", fb::Facing::up)->frames.front() == 8 * 13 + 1);
}

TEST_CASE("durations snap to ticks, and never to none") {
    const fb::Time tick = fb::fps(60);
    CHECK(fb::load(fixtures / "aseprite.json", {.tick = tick})->find("hop")->durations ==
          std::vector{tick, tick * 2, tick * 3});
    CHECK(fb::load(fixtures / "sheet.png", {.each = fb::ms(1), .tick = tick})->find("row0")->each == tick);
    CHECK_FALSE(fb::load(fixtures / "sheet.png", {.tick = -tick}));
}

TEST_CASE("without decoding, pages have their sizes and files, and may be missing or of an unknown kind") {
    const auto asset = fb::load(fixtures / "sparrow.xml", {.decode_images = false}).value();
    CHECK(asset.sheet.pages() == std::vector{glm::ivec2(32, 32)});
    CHECK(asset.images.at(0).pixels.empty());
    CHECK(asset.page_sources.at(0).file == fixtures / "sheet.png");

    const std::string compressed = replaced(fixture("aseprite.json"), "sheet.png", "sheet.ktx");
    CHECK(load_text(compressed, {.decode_images = false})->page_sources.at(0).file == "sheet.ktx");
    CHECK(load_text(compressed, {.decode_images = false}, {{"sheet.ktx", "KTX 20"}})->sheet.pages().at(0).x == 32);
    CHECK_FALSE(load_text(replaced(fixture("sparrow.xml"), "sheet.png", "sheet.ktx"), {.decode_images = false}));
}

TEST_CASE("the UV options reach the sheet") {
    const fb::LoadOptions options{.uv = {.origin = fb::UvOrigin::bottom_left}};
    CHECK(fb::load(fixtures / "aseprite.json", options)->sheet[0].uv.top_left.y == 1.0f);
    CHECK(fb::load(fixtures / "sheet.png", options)->sheet[0].uv.top_left.y == 1.0f);
}

TEST_CASE("only the formats that are passed are read") {
    CHECK(fb::load(fixtures / "libgdx.atlas", {}, {fb::formats::libgdx}));
    check_says(fb::load(fixtures / "sparrow.xml", {}, {fb::formats::libgdx}).error().message, {"libGDX", "\"<?xml"});
}

TEST_CASE("a resolver is asked for paths from the file's own folder, and one is needed only for other files") {
    const std::string text = replaced(fixture("sparrow.xml"), "sheet.png", "..\\img\\Sheet.PNG");
    const std::string png = fixture("sheet.png");
    const std::vector<std::uint8_t> image(png.begin(), png.end());
    const auto resolve = [&](const std::string& path) -> fb::Result<std::vector<std::uint8_t>> {
        if (path == "pack/img/sheet.png") return std::vector(image);
        return fb::Error{"not in the pack"};
    };
    const std::vector<std::uint8_t> bytes(text.begin(), text.end());
    CHECK(fb::load_bytes(bytes, "pack/data/a.xml", resolve)->files.back() == "pack/img/sheet.png");
    check_says(fb::load_bytes(bytes, "pack/data/a.xml").error().message, {"pack/data/a.xml", "Sheet.PNG"});
    check_says(fb::load_bytes(bytes, "pack/data/a.xml", resolve, {.root = "pack/data"}).error().message,
               {"root folder"});
    CHECK(fb::load_bytes(image, "anything"));
}

} // namespace
} // namespace loading
