// Sparrow XML. The fixture stores one drawing of 8x4 pixels trimmed and turned.
#include "import/loading.hpp"

namespace loading {
namespace {

TEST_CASE("a Sparrow frame's size is as stored, and its trim is negated") {
    const auto asset = fb::load(fixtures / "sparrow.xml").value();
    CHECK(asset.sheet[0].rect == fb::PixelRect{0, 0, 4, 8});
    CHECK(source_of(asset, 0, 1, 2) == glm::ivec2(3, 0));
    CHECK(asset.frame_names[3] == "rock & roll");
    CHECK(asset.sheet[3].offset == glm::ivec2(2, -1)); // flipped as a whole
    CHECK(source_of(asset, 3, 7, 0) == glm::ivec2(16, 17));
}

TEST_CASE("Sparrow keeps held frames, and gives a symbol's first pivot to the rest of it") {
    const auto asset = fb::load(fixtures / "sparrow.xml").value();
    CHECK(outline_of(asset) == "épée2=0,1,2");
    CHECK(asset.sheet[2].pivot == glm::vec2(0.25f, 1.0f));
    CHECK(asset.sheet[3].pivot == glm::vec2(0.5f, 0.5f));
}

TEST_CASE("Sparrow frames may be empty, and fractions of a pixel are rounded with a warning") {
    const auto asset = load_text(R"(<TextureAtlas imagePath="sheet.png">
        <SubTexture name="a" x="0" y="0" width="0" height="0" pivotX="1"/>
        <SubTexture name="b" x="1.75" y="0" width="2" height="4" rotated="true" frameWidth="9"/></TextureAtlas>)")
                           .value();
    CHECK(asset.sheet[0].size == glm::ivec2(0, 0));
    CHECK(asset.sheet[1].rect.x == 2);
    CHECK(asset.sheet[1].size == glm::ivec2(4, 2));
    check_says(asset.warnings.at(0), {"rounded"});
}

/// A Sparrow atlas of one frame with these attributes.
std::string sparrow_of(const std::string& attributes) {
    return R"(<TextureAtlas imagePath="sheet.png"><SubTexture name="a" )" + attributes + "/></TextureAtlas>";
}

TEST_CASE("a Sparrow frame that passes its image's edge by a pixel is refused") {
    check_says(error_of(sparrow_of(R"(x="25" y="0" width="8" height="6")")), {"inside the 32x32 page", "8x6"});
}

TEST_CASE("a blank Sparrow frame that was trimmed to less than nothing is empty") {
    const std::string blank = R"(x="4" y="9" width="-3" height="-3")";
    const auto asset = load_text(sparrow_of(blank + R"( frameWidth="6" frameHeight="5")"));
    CHECK(asset.error().message == "");
    if (!asset) return;
    CHECK(asset->sheet[0].rect == fb::PixelRect{4, 9, 0, 0});
    CHECK(asset->sheet[0].size == glm::ivec2(6, 5));
    check_says(error_of(sparrow_of(blank)), {"-3x-3"});
}

TEST_CASE("a Sparrow frame may call its size w and h, and leave out an x or y of zero") {
    CHECK(load_text(sparrow_of(R"(y="3" w="8" h="6")")).value().sheet[0].rect == fb::PixelRect{0, 3, 8, 6});
    CHECK(load_text(sparrow_of(R"(x="3" width="8" w="1" height="6")")).value().sheet[0].rect ==
          fb::PixelRect{3, 0, 8, 6});
    check_says(error_of(sparrow_of(R"(w="8")")), {"<SubTexture> height", "nothing"});
}

TEST_CASE("a Sparrow frame that is flipped upside down has its art as far from the bottom as it was from the top") {
    const std::string trimmed = R"(w="4" h="3" frameY="-1" frameWidth="4" frameHeight="10" flipY="true")";
    CHECK(load_text(sparrow_of(trimmed)).value().sheet[0].offset == glm::ivec2(0, 10 - 3 - 1));
}

} // namespace
} // namespace loading
