#include <doctest/doctest.h>
#include <flipbook/image.hpp>
#include <random>

#include "support/sketch.hpp"

namespace fb = flipbook;
using support::sketch;
using support::sketch_of;

namespace {

fb::Image unpacked(const fb::Sheet& sheet, const std::vector<fb::Image>& pages, int index) {
    return fb::cut_frame(pages.at(static_cast<std::size_t>(sheet[index].page)), sheet[index]).value();
}

/// Of up to 12x12, mostly clear, so that trimming and merging have work to do.
fb::Image scribble(std::minstd_rand& random) {
    const auto below = [&](int bound) { return static_cast<int>(random() / 8 % static_cast<unsigned>(bound)); };
    fb::Image image = fb::Image::filled({1 + below(12), 1 + below(12)});
    for (int dots = below(4); dots > 0; --dots) image.at(below(image.size.x), below(image.size.y)) = {9, 9, 9, 9};
    return image;
}

/// The clear pixels between two rects; negative if they overlap.
int gap_between(const fb::PixelRect& a, const fb::PixelRect& b) {
    return std::max({a.x - b.x - b.width, b.x - a.x - a.width, a.y - b.y - b.height, b.y - a.y - a.height});
}

} // namespace

TEST_CASE("under any options, every drawing comes back and keeps its distance") {
    std::minstd_rand random(3);
    for (int round = 0; round < 96; ++round) {
        CAPTURE(round);
        const fb::PackOptions options{.trim = round % 2 == 1,
                                      .merge_duplicates = round / 2 % 2 == 1,
                                      .padding = round / 4 % 3,
                                      .extrude = round / 12 % 2 * 2,
                                      .power_of_two = round / 24 % 2 == 1,
                                      .max_size = round / 48 * 40};
        std::vector<fb::Image> drawings(60);
        for (fb::Image& drawing : drawings) drawing = scribble(random);
        const fb::Atlas atlas = fb::pack_frames(drawings, options).value();

        REQUIRE(atlas.sheet.size() == 60);
        int closest = 1000;
        for (int i = 0; i < 60; ++i) {
            CHECK(unpacked(atlas.sheet, atlas.pages, i) == drawings[static_cast<std::size_t>(i)]);
            const fb::Frame& frame = atlas.sheet[i];
            for (const fb::Frame& other : std::span(atlas.sheet.frames()).first(static_cast<std::size_t>(i)))
                if (other.page == frame.page && other.rect.width * frame.rect.width > 0 &&
                    !(options.merge_duplicates && other.rect == frame.rect))
                    closest = std::min(closest, gap_between(frame.rect, other.rect));
        }
        CHECK(closest == options.padding + 2 * options.extrude);
        for (const fb::Image& page : atlas.pages)
            for (const int side : {page.size.x, page.size.y}) {
                if (options.max_size != 0) CHECK(side <= options.max_size);
                if (options.power_of_two) CHECK((side & (side - 1)) == 0);
            }
    }
}

TEST_CASE("equal cells pack into a square, in reading order, with no gap at the edge") {
    const std::vector drawings{sketch("R"), sketch("G"), sketch("B"), sketch("Y")};
    CHECK(sketch_of(fb::pack_frames(drawings)->pages.at(0)) == "R.G/.../B.Y");
    CHECK(sketch_of(fb::pack_frames(drawings, {.padding = 0})->pages.at(0)) == "RG/BY");
}

TEST_CASE("each side of a page is rounded up to a power of two by itself") {
    CHECK(sketch_of(fb::pack_frames(std::vector{sketch("RGB/RGB")}, {.power_of_two = true})->pages.at(0)) ==
          "RGB./RGB.");
}

TEST_CASE("extrusion repeats the edges and corners outside the frame's rect") {
    const fb::Atlas atlas = fb::pack_frames(std::vector{sketch("RG/BY")}, {.extrude = 1}).value();
    CHECK(sketch_of(atlas.pages.at(0)) == "RRGG/RRGG/BBYY/BBYY");
    CHECK(atlas.sheet[0].rect == fb::PixelRect{1, 1, 2, 2});
}

TEST_CASE("drawings that are the same once trimmed share pixels and keep their own place") {
    const std::vector drawings{sketch("RG./..."), sketch(".../.RG"), sketch(".../...")};
    const fb::Atlas atlas = fb::pack_frames(drawings, {.trim = true}).value();
    CHECK(sketch_of(atlas.pages.at(0)) == "RG");
    CHECK(atlas.sheet[1].offset == glm::ivec2(1, 1));
    CHECK(atlas.sheet[2].rect == fb::PixelRect{});
    CHECK(atlas.sheet[2].size == glm::ivec2(3, 2));
    const fb::Atlas apart = fb::pack_frames(drawings, {.trim = true, .merge_duplicates = false}).value();
    CHECK(apart.sheet[0].rect != apart.sheet[1].rect);
}

TEST_CASE("the same pixels in another shape are not a duplicate") {
    const fb::Atlas atlas = fb::pack_frames(std::vector{sketch("RG"), sketch("R/G")}).value();
    CHECK(sketch_of(unpacked(atlas.sheet, atlas.pages, 1)) == "R/G");
}

TEST_CASE("nothing to store still gives a page that can be uploaded") {
    CHECK(sketch_of(fb::pack_frames(std::vector{sketch("../..")}, {.trim = true})->pages.at(0)) == ".");
    CHECK(fb::pack_frames({})->sheet.size() == 0);
}

TEST_CASE("full pages are filled before another is started, and the last is only as large as it must be") {
    const std::vector drawings(33, fb::Image::filled({4, 4}));
    const fb::Atlas atlas = fb::pack_frames(drawings, {.merge_duplicates = false, .max_size = 19}).value();
    CHECK(atlas.sheet.pages() == std::vector<glm::ivec2>{{19, 19}, {19, 19}, {4, 4}});
}

TEST_CASE("a frame over 4096 pixels gets a larger page unless a size is named") {
    const std::vector drawings{sketch("R"), fb::Image::filled({5000, 1})};
    CHECK(fb::pack_frames(drawings)->sheet.pages() == std::vector{glm::ivec2(5000, 3)});
    CHECK(fb::pack_frames(drawings, {.extrude = 1, .max_size = 5000}).error().message ==
          "pack: frame 1: expected at most 5000 pixels a side (max_size), found 5002x3");
}

TEST_CASE("packing refuses bad options, bad images and pages past the limit") {
    const std::vector one{sketch("R")};
    CHECK(fb::pack_frames(one, {.padding = -1}).error().message == "pack: expected a padding from 0 to 1024, found -1");
    CHECK_FALSE(fb::pack_frames(one, {.extrude = INT32_MAX}));
    CHECK_FALSE(fb::pack_frames(one, {.max_size = -1}));
    CHECK(fb::pack_frames(std::vector{fb::Image{{2, 2}}}).error().message ==
          "pack: frame 0: expected the pixels of a 2x2 image, found 0 pixels");
    CHECK(fb::pack_frames(std::vector{fb::Image::filled({32769, 1})}).error().message.find("32768") !=
          std::string::npos);
    const std::vector cross{fb::Image::filled({30000, 1}), fb::Image::filled({1, 30000})};
    CHECK(fb::pack_frames(cross, {.max_size = 70000})
              .error()
              .message.starts_with("pack: expected pages of at most 268435456 pixels"));
}

TEST_CASE("sheets share pages and keep their indices, pivots, UV options and looks") {
    const fb::Image cells = sketch("R.GG/..GG");
    auto grid = fb::Sheet::grid({.image = cells.size, .frame = {2, 2}, .pivot = {0, 1}, .uv = {.inset = true}}).value();
    grid.add_mirrored(0);
    const fb::Image page = sketch("YR/WG/.B");
    const fb::Frame turned{.rect = {0, 0, 2, 3}, .rotation = 90, .offset = {1, 0}, .size = {4, 2}};
    const auto packed = fb::Sheet::make({page.size}, {turned}).value();

    const fb::SharedAtlas atlas = fb::pack_sheets({{grid, cells}, {packed, page}}, {.trim = true}).value();
    REQUIRE(atlas.pages.size() == 1);
    REQUIRE(atlas.sheets.size() == 2);
    CHECK(sketch_of(unpacked(atlas.sheets[0], atlas.pages, 1)) == "GG/GG");
    CHECK(sketch_of(unpacked(atlas.sheets[0], atlas.pages, 2)) == ".R/..");
    CHECK(sketch_of(unpacked(atlas.sheets[1], atlas.pages, 0)) == ".RGB/.YW.");
    CHECK(atlas.sheets[0][2].pivot == glm::vec2(1, 1));
    CHECK(atlas.sheets[0].uv_options().inset);
    CHECK_FALSE(atlas.sheets[1].uv_options().inset);
}

TEST_CASE("a sheet must come with its own images") {
    const auto sheet = fb::Sheet::grid({.image = {2, 2}, .frame = {1, 1}}).value();
    CHECK(fb::pack_sheets({{sheet, sketch("R")}}).error().message ==
          "pack: sheet 0: page 0: expected a 2x2 image, found 1x1");
    CHECK(fb::pack_sheets({{sheet, std::vector<fb::Image>()}}).error().message ==
          "pack: sheet 0: expected an image for each of 1 pages, found 0");
}

TEST_CASE("frames with the same rect keep their own offset and pivot, and share pixels only if asked to") {
    const fb::Image page = sketch(".R");
    const fb::Frame first{.rect = {0, 0, 2, 1}};
    const fb::Frame second{.rect = {0, 0, 2, 1}, .offset = {1, 0}, .size = {3, 1}, .pivot = {0, 0}};
    const auto sheet = fb::Sheet::make({page.size}, {first, second}).value();
    for (const bool merge : {true, false}) {
        const fb::SharedAtlas atlas =
            fb::pack_sheets({{sheet, page}, {sheet, page}}, {.trim = true, .merge_duplicates = merge}).value();
        const fb::Sheet& packed = atlas.sheets.at(1);
        CHECK(sketch_of(unpacked(packed, atlas.pages, 1)) == "..R");
        CHECK(packed[1].pivot == glm::vec2(0, 0));
        CHECK((packed[0].rect == packed[1].rect) == merge);
    }
}

TEST_CASE("a sheet whose frames overlap by more than max_pixels is refused before it is read") {
    const fb::Image page = fb::Image::filled({20, 1});
    std::vector<fb::Frame> frames;
    for (int x = 0; x <= 10; ++x) frames.push_back({.rect = {x, 0, 10, 1}});
    const auto sheet = fb::Sheet::make({page.size}, frames).value();
    // The frames have 110 pixels, and four times the page's 20 are free.
    CHECK(fb::pack_sheets({{sheet, page}}, {.max_pixels = 30}));
    CHECK(fb::pack_sheets({{sheet, page}}, {.max_pixels = 29}).error().message ==
          "pack: sheet 0: expected frames that overlap by at most 29 pixels (max_pixels), found 30");
}
