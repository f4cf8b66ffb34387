// A lenient load clips the frames that pass the edge of their image.
#include "import/loading.hpp"

namespace loading {
namespace {

TEST_CASE("a clipped frame shows its remaining pixels where they were, however it was turned and flipped") {
    // sheet.png is 32x32, and each of its pixels holds its own place. This 40x42 rect passes all four edges unequally.
    const fb::Image page = fb::load(fixtures / "sheet.png").value().images[0];
    fb::Image padded = fb::Image::filled({40, 42});
    for (int y = 0; y < 32; ++y)
        for (int x = 0; x < 32; ++x) padded.at(x + 1, y + 4) = page.at(x, y);

    const auto check_clipped = [&](const std::string& text, fb::Frame on_padded) {
        CAPTURE(text);
        const auto asset = load_text(text, {.lenient = true}).value();
        on_padded.rect = {0, 0, 40, 42};
        CHECK(asset.sheet[0].rect == fb::PixelRect{0, 0, 32, 32});
        CHECK(fb::cut_frame(page, asset.sheet[0]).value() == fb::cut_frame(padded, on_padded).value());
        check_says(asset.warnings.at(0), {"1 of the frames", "clipped", "\"a\""});
        check_says(error_of(text), {"inside the 32x32 page"});
    };
    for (const int turn : {0, 90, 180, 270})
        check_clipped("sheet.png\na\nrotate: " + std::to_string(turn) + "\nbounds: -1, -4, " +
                          (turn % 180 == 0 ? "40, 42" : "42, 40"),
                      {.rotation = (360 - turn) % 360});
    const std::string sparrow =
        R"(<TextureAtlas imagePath="sheet.png"><SubTexture name="a" x="-1" y="-4" w="40" h="42" )";
    check_clipped(sparrow + R"(flipX="true"/></TextureAtlas>)", {.flip_x = true});
    check_clipped(sparrow + R"(flipY="true" rotated="true"/></TextureAtlas>)", {.rotation = 90, .flip_y = true});
}

TEST_CASE("a lenient load blanks a frame that is wholly outside, leaves good ones alone, and still refuses nonsense") {
    const auto clean = fb::load(fixtures / "generic.xml").value();
    const auto same = load_text(fixture("generic.xml"), {.lenient = true});
    check_same(same, clean);
    CHECK(same->warnings.empty());
    const auto outside =
        load_text(replaced(fixture("generic.xml"), R"(x="8")", R"(x="40")"), {.lenient = true}).value();
    CHECK(outside.sheet[1].rect == fb::PixelRect{});
    CHECK(outside.sheet[1].size == glm::ivec2(6, 4));
    check_says(error_of(replaced(fixture("generic.xml"), R"(w="6")", R"(w="-6")"), {.lenient = true}), {"-6x4"});
}

TEST_CASE("a lenient load reads an atlas whose PNG has no end") {
    const std::string png = fixture("sheet.png");
    const Files cut{{"sheet.png", png.substr(0, png.size() - 12)}};
    check_says(error_of(fixture("generic.xml"), {}, cut), {"sheet.png", "lenient"});
    const auto asset = load_text(fixture("generic.xml"), {.lenient = true}, cut);
    check_same(asset, fb::load(fixtures / "generic.xml").value());
    check_says(asset.value().warnings.at(0), {"sheet.png", "no end"});
}

} // namespace
} // namespace loading
