// Tiled's tilesets.
#include "import/loading.hpp"

namespace loading {
namespace {

TEST_CASE("a tileset counts its margin once, and its XML and JSON are the same") {
    const auto asset = fb::load(fixtures / "tileset.tsx").value();
    CHECK(asset.sheet.columns() == (32 - 3 + 2) / (8 + 2));
    CHECK(asset.sheet[4].rect == fb::PixelRect{3 + 10, 3 + 8, 8, 6});
    check_same(fb::load(fixtures / "tileset.tsj"), asset);
}

TEST_CASE("a tile's animation is named by its id and need not show it") {
    const auto asset = fb::load(fixtures / "tileset.tsx").value();
    CHECK(outline_of(asset) == "1=4,8 4=4");
    CHECK(asset.find("1")->durations == std::vector{fb::ms(120), fb::ms(80)});
}

TEST_CASE("a tileset's colour key is applied, and its offset moves the pivot") {
    const auto asset = fb::load(fixtures / "tileset.tsx").value();
    CHECK(source_of(asset, 0, 0, 0) == glm::ivec2(-1, -1));
    CHECK(source_of(asset, 0, 1, 0) == glm::ivec2(4, 3));
    CHECK(asset.page_sources[0].color_key == fb::Rgba{3, 3, 0, 255});
    CHECK(asset.sheet[0].quad().position[0] == glm::vec2(-4 + 2, -3 - 3));
}

TEST_CASE("collision rectangles and points go on the steps that show their tile, and other shapes are reported") {
    const auto asset = fb::load(fixtures / "tileset.tsx").value();
    CHECK(asset.find("1")->boxes == std::vector<fb::Box>{{"collision", {0, 0}, {1.5f, 2, 5, 3.25f}}});
    CHECK(asset.find("4")->points == std::vector<fb::Point>{{"bubble", {0, 0}, {4, 1}}});
    for (const char* shape : {R"("rotation": 45)", R"("ellipse": true)", R"("polygon": [])"}) {
        const auto other = load_text(replaced(fixture("tileset.tsj"), R"("rotation": 0)", shape)).value();
        CHECK(other.find("4")->boxes.empty());
        check_says(other.warnings.at(0), {"1 collision shapes are left out"});
    }
}

TEST_CASE("a tile animation stops on a frame of no duration") {
    const auto asset = load_text(replaced(fixture("tileset.tsx"), "\"80\"", "\"0\"")).value();
    CHECK(asset.find("1")->frames == Ints{4, 8});
    CHECK(asset.find("1")->passes == 1);
}

TEST_CASE("a collection's tiles may have gaps in their ids, parts of one image, and the old keyed form") {
    const auto asset = load_text(R"({"tilewidth": 32, "tiles": {
        "20": {"image": "sheet.png", "x": 4, "y": 6, "width": 2, "height": 3},
        "7": {"image": "sheet.png", "animation": [{"tileid": 20, "duration": 5}, {"tileid": 7, "duration": 5}]}}})")
                           .value();
    CHECK(asset.frame_names == std::vector<std::string>{"7", "20"});
    CHECK(asset.sheet.pages().size() == 1);
    CHECK(asset.sheet[1].rect == fb::PixelRect{4, 6, 2, 3});
    CHECK(outline_of(asset) == "7=1,0");
}

TEST_CASE("a tileset whose ids no longer fit its image is an error") {
    const std::string clean = fixture("tileset.tsx");
    check_says(error_of(replaced(clean, "tileid=\"8\"", "tileid=\"9\"")),
               {"line 8, column 4, <frame> tileid", "\"9\""});
    check_says(error_of(replaced(clean, "columns=\"3\"", "columns=\"4\"")), {"<tileset> columns", "expected 3"});
    check_says(error_of("<map/>"), {"<tileset>", "from this map"});
}

TEST_CASE("a tileset whose image has been widened keeps the columns that its ids count") {
    const std::string text = R"({"tilewidth": 8, "tileheight": 6, "margin": 3, "spacing": 2, "columns": 2,
        "image": "sheet.png", "imagewidth": 21, "imageheight": 32})";
    const auto asset = load_text(text);
    CHECK(asset.error().message == "");
    if (!asset) return;
    CHECK(asset->sheet.columns() == 2);
    CHECK(asset->sheet[2].rect == fb::PixelRect{3, 3 + 8, 8, 6});
    check_says(asset->warnings.at(1), {"first 2 of", "3 columns"});
    check_says(error_of(replaced(text, "21", "32")), {"$.columns", "expected 3"});
}

} // namespace
} // namespace loading
