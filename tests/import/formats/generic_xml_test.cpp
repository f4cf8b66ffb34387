// TexturePacker's generic XML. The fixture stores one drawing of 8x4 pixels trimmed and turned.
#include "import/loading.hpp"

namespace loading {
namespace {

TEST_CASE("a generic XML sprite was turned clockwise, and its size is as stored") {
    const auto asset = fb::load(fixtures / "generic.xml").value();
    CHECK(asset.sheet[0].rect == fb::PixelRect{0, 0, 4, 8});
    CHECK(asset.sheet[0].size == glm::ivec2(12, 10));
    CHECK(source_of(asset, 0, 1, 2) == glm::ivec2(3, 0)); // the top left went to the top right
    CHECK(asset.sheet[0].pivot == glm::vec2(0.25f, 1.0f));
    CHECK(asset.sheet[1].size == glm::ivec2(6, 4));
    CHECK(asset.sheet[1].pivot == glm::vec2(0.5f, 0.5f));
    CHECK(outline_of(asset) == "fée=1,0");
    CHECK(asset.warnings.empty());
}

TEST_CASE("free-tex-packer's generic XML gives the upright size of a turned sprite") {
    const auto clean = fb::load(fixtures / "generic.xml").value();
    const std::string upright = replaced(fixture("generic.xml"), R"(w="4" h="8")", R"(w="8" h="4")");
    check_same(load_text(replaced(upright, "<TextureAtlas", "<!--\nCreated with Free texture packer --><TextureAtlas")),
               clean);
    check_same(load_text(replaced(upright, "imagePath", R"(scale="1" format="RGBA8888" imagePath)")), clean);
}

TEST_CASE("a bad generic XML sprite is an error that names its line and attribute") {
    check_says(error_of(replaced(fixture("generic.xml"), R"(w="6")", "")), {"line 4", "<sprite> w", "nothing"});
    check_says(error_of(replaced(fixture("generic.xml"), R"(r="y")", R"(r="left")")), {"<sprite> r", "\"left\""});
}

TEST_CASE("frames that were packed as polygons get a warning in each format that has them") {
    for (const std::string& text :
         {replaced(fixture("generic.xml"), R"(h="4"/>)", R"(h="4"><vertices>0 0</vertices></sprite>)"),
          replaced(fixture("texture_packer.json"), R"("pivot")", R"("vertices": [[0, 0]], "pivot")"),
          replaced(fixture("cocos.plist"), "<key>anchor", "<key>vertices</key><string>0 0</string><key>anchor")})
        check_says(load_text(text).value().warnings.at(0), {"1 of the frames are polygons"});
}

} // namespace
} // namespace loading
