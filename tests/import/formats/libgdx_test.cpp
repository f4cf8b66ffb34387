// libGDX and Spine atlases. The fixture stores one drawing of 8x4 pixels trimmed and turned.
#include "import/loading.hpp"

namespace loading {
namespace {

TEST_CASE("a libGDX region was turned anticlockwise, and its offset is from the bottom") {
    const auto asset = fb::load(fixtures / "libgdx.atlas").value();
    CHECK(asset.sheet[0].rect == fb::PixelRect{0, 0, 4, 8});
    CHECK(asset.sheet[0].offset == glm::ivec2(1, 10 - 4 - 2));
    CHECK(source_of(asset, 0, 1, 4) == glm::ivec2(0, 7)); // the top left went to the bottom left
    CHECK(asset.sheet[2].rotation == 90);
    CHECK(asset.sheet[2].rect == fb::PixelRect{8, 0, 4, 6});
    const auto half_turn = load_text(replaced(fixture("libgdx.atlas"), "rotate:270", "rotate:180")).value();
    CHECK(source_of(half_turn, 2, 0, 6) == glm::ivec2(13, 3));
}

TEST_CASE("libGDX regions of one name play in the order of their indices, across pages") {
    const auto asset = fb::load(fixtures / "libgdx.atlas").value();
    CHECK(outline_of(asset) == "épée=2,0");
    CHECK(asset.sheet[2].page == 1);
    CHECK_FALSE(asset.page_sources[0].premultiplied);
    CHECK(asset.page_sources[1].premultiplied);
    CHECK(outline_of(*load_text("header: 1\nC:\\art\\sheet.png\nb2\nbounds:0,0,1,1\nb1\nbounds:0,0,1,1")) == "b=1,0");
}

TEST_CASE("a libGDX origin is the pivot, in pixels from the bottom left of the untrimmed frame") {
    const std::string region = "sheet.png\na\nbounds: 0, 0, 4, 4\noffsets: 1, 2, 8, 16\n";
    CHECK(load_text(region + "origin: 2, 4\n")->sheet[0].pivot == glm::vec2(0.25f, 0.75f));
    CHECK(load_text(region + "origin: -4, 0\n")->sheet[0].pivot == glm::vec2(-0.5f, 1.0f));
    const auto other = load_text(region + "origin: Peru\n").value();
    CHECK(other.sheet[0].pivot == glm::vec2(0.5f, 0.5f));
    check_says(other.warnings.at(0), {"line 2", "origin"});
}

TEST_CASE("a libGDX animation may start at index 0") {
    CHECK(outline_of(*load_text("sheet.png\na\nindex:1\nbounds:0,0,1,1\na\nindex:0\nbounds:0,0,1,1\n")) == "a=1,0");
}

} // namespace
} // namespace loading
