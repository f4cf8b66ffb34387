// TexturePacker's JSON. The fixture stores one drawing of 8x4 pixels trimmed and turned.
#include "import/loading.hpp"

namespace loading {
namespace {

/// A TexturePacker hash with frames of these names.
std::string hash_of(const std::vector<std::string>& names) {
    std::string text = R"({"meta": {"image": "sheet.png"}, "frames": {)";
    for (const std::string& name : names)
        text += (text.back() == '{' ? "\"" : ",\"") + name + R"(": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}})";
    return text + "}}";
}

TEST_CASE("a TexturePacker frame was turned clockwise, and its sizes are upright") {
    const auto asset = fb::load(fixtures / "texture_packer.json").value();
    CHECK(asset.sheet[0].rect == fb::PixelRect{0, 0, 4, 8});
    CHECK(asset.sheet[0].size == glm::ivec2(10, 10));
    CHECK(source_of(asset, 0, 1, 2) == glm::ivec2(3, 0)); // the top left went to the top right
    CHECK(asset.sheet[0].pivot == glm::vec2(0.25f, 1.0f));
    CHECK(asset.sheet[2].size == glm::ivec2(16, 16));
}

TEST_CASE("TexturePacker's anchor wins over its pivot, and `trimmed: false` over a trim") {
    const std::string clean = fixture("texture_packer.json");
    CHECK(load_text(replaced(clean, R"("pivot")", R"("anchor": {"x": 0, "y": 0}, "pivot")"))->sheet[0].pivot ==
          glm::vec2(0, 0));
    const fb::Frame frame = load_text(replaced(clean, R"("trimmed": true)", R"("trimmed": false)"))->sheet[0];
    CHECK(frame.offset == glm::ivec2(0, 0));
    CHECK(frame.size == glm::ivec2(8, 4));
}

TEST_CASE("numbered names make animations in numeric order, at the caller's rate") {
    const auto asset = fb::load(fixtures / "texture_packer.json", {.each = fb::fps(24)}).value();
    CHECK(outline_of(asset) == "fée/fly=1,0");
    CHECK(asset.find("fée/fly")->each == fb::fps(24));
    CHECK(outline_of(*load_text(hash_of({"A 10.PNG", "b-1", "A 2.png", "c/01", "d7", "e (2).png", "e (1).png", "3",
                                         "logo"}))) == "A=2,0 b=1 c=3 d=4 e=6,5 default=7");
}

TEST_CASE("Animate's four digits are told from a digit that ends the symbol's name") {
    CHECK(outline_of(*load_text(hash_of({"cut10000", "cut10001", "cut20000", "cut0000"}))) == "cut1=0,1 cut2=2 cut=3");
    CHECK(outline_of(*load_text(hash_of({"f9999", "f10000", "g00000", "g00001"}))) == "f=0,1 g=2,3");
}

TEST_CASE("a multipack follows the first file's list once, and listed animations may use any file's frames") {
    const auto asset = fb::load(fixtures / "multipack.json").value();
    CHECK(asset.sheet.pages().size() == 2);
    CHECK(asset.sheet[0].page == 0);
    CHECK(asset.sheet[1].page == 1);
    CHECK(outline_of(asset) == "land=2,0,0");
    CHECK(asset.files ==
          std::vector{fixtures / "multipack.json", fixtures / "sheet.png", fixtures / "texture_packer.json"});
}

TEST_CASE("an error in a multipack names the file that has it") {
    const std::string first = fixture("multipack.json");
    const Files broken{{"texture_packer.json", replaced(fixture("texture_packer.json"), R"("x": 8)", R"("x": 80)")}};
    check_says(error_of(first, {}, broken), {"related_multi_packs[0]: texture_packer.json: $.frames[1]", "32x32 page"});
    check_says(error_of(replaced(first, "fly_2", "fly_3")), {"$.animations.land[0]", "nearest is \"fée/fly_2.png\""});
    check_says(error_of(replaced(first, "texture_packer", "gone")), {"related_multi_packs[0]", "\"gone.json\""});
}

TEST_CASE("Phaser's list of textures gives a page each") {
    const std::string page =
        R"({"image": "sheet.png", "frames": [{"filename": "a1", "frame": {"x":0,"y":0,"w":1,"h":1}}]})";
    const auto asset = load_text(R"({"textures": [)" + page + "," + replaced(page, "a1", "a0") + "]}").value();
    CHECK(asset.sheet[1].page == 1);
    CHECK(outline_of(asset) == "a=1,0");
}

TEST_CASE("without `trimmed`, a frame that has its full size is not moved") {
    const std::string text = R"({"meta": {"image": "sheet.png"}, "frames": [{"frame": {"x":8,"y":4,"w":8,"h":8},
        "spriteSourceSize": {"x":8,"y":4,"w":8,"h":8}, "sourceSize": {"w":8,"h":8}}]})";
    CHECK(source_of(*load_text(text), 0, 0, 0) == glm::ivec2(8, 4));
    CHECK(load_text(replaced(text, R"({"w":8,"h":8})", R"({"w":16,"h":16})"))->sheet[0].offset == glm::ivec2(8, 4));
}

TEST_CASE("names that only their separators tell apart keep them") {
    const auto asset = load_text(hash_of({"#0000", "-0000", "-0001", "bold 0000", "bold .0000", "a_1", "7"})).value();
    CHECK(outline_of(asset) == "#=0 -=1,2 bold=3 bold .=4 a=5 default=6");
    CHECK(asset.warnings.empty());
}

} // namespace
} // namespace loading
