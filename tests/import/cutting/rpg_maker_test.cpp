// RPG Maker sheets, which their size alone does not tell apart.
#include "import/download.hpp"

namespace downloads {
namespace {

const fb::ImageGrid rpg_maker{.layout = fb::Layout::rpg_maker};

TEST_CASE_FIXTURE(Download, "a side-view battler has 18 motions, down each third of the sheet") {
    draw("actor.png", "abcABCabc/defDEFdef/ghiGHIghi/jklJKLjkl/mnoMNOmno/pqrPQRxyz"); // also 12x8 cells of 12x12
    const fb::Asset asset = load(rpg_maker, "actor.png").value();
    CHECK(asset.animations.size() == 18);
    CHECK(asset.warnings.empty());
    CHECK(*asset.find("wait") ==
          fb::Animation<>{.frames = {9, 10, 11, 10}, .each = fb::ms(200), .facing = fb::Facing::left});
    for (const auto& [name, letters] : {std::pair{"guard", "jklk"},
                                        {"damage", "mno"},
                                        {"thrust", "ABC"},
                                        {"item", "PQR"},
                                        {"escape", "abcb"},
                                        {"dead", "xyzy"}}) {
        CHECK(letters_of(asset, asset.find(name)->frames) == letters);
        CHECK((asset.find(name)->passes == 1) == (std::string_view(letters).size() == 3));
    }
}

TEST_CASE_FIXTURE(Download, "eight characters of a battler's size, or in tall cells, are still eight characters") {
    std::string letters = "abcabcabcabc";
    for (int row = 1; row < 8; ++row) letters += "/abcabcabcabc";
    for (const glm::ivec2 cell : {glm::ivec2(18, 18), glm::ivec2(12, 24)}) {
        draw("town.png", letters, cell);
        CHECK(load(rpg_maker, "town.png")->sheet[0].size == cell);
        CHECK(load(rpg_maker, "town.png")->warnings.empty());
    }
}

TEST_CASE_FIXTURE(Download, "a tall sheet that is marked as one character gets no warning") {
    for (const char* name : {"!$torch.png", "$!torch.png", "$torch.png"}) {
        draw(name, "abc/def/ghi/jkl", {16, 32});
        CHECK(load(rpg_maker, name)->sheet.size() == 12);
        CHECK(load(rpg_maker, name)->warnings.empty());
    }
    draw("torch.png", "abc/def/ghi/jkl", {16, 32});
    CHECK(load(rpg_maker, "torch.png")->sheet.size() == 12);
    CHECK(warns(*load(rpg_maker, "torch.png"), "one character"));
}

TEST_CASE_FIXTURE(Download, "a layout applies to each image of a folder") {
    draw("$cat.png", "abc/def/ghi/jkl");
    draw("logo.png", "z", {17, 17});
    const fb::Asset asset = load(rpg_maker).value();
    CHECK(letters_of(asset, asset.find("$cat/walk", fb::Facing::left)->frames) == "defe");
    CHECK(warns(asset, "left whole", "logo.png"));
}

} // namespace
} // namespace downloads
