#include <doctest/doctest.h>
#include <flipbook/image.hpp>

#include "support/sketch.hpp"

namespace fb = flipbook;
using support::sketch;
using support::sketch_of;

TEST_CASE("a frame is cut out upright however the packer turned it") {
    CHECK(sketch_of(*fb::cut_frame(sketch("KRGB/KYW."), {.rect = {1, 0, 3, 2}})) == "RGB/YW.");
    CHECK(sketch_of(*fb::cut_frame(sketch("YR/WG/.B"), {.rect = {0, 0, 2, 3}, .rotation = 90})) == "RGB/YW.");
    CHECK(sketch_of(*fb::cut_frame(sketch(".WY/BGR"), {.rect = {0, 0, 3, 2}, .rotation = 180})) == "RGB/YW.");
    CHECK(sketch_of(*fb::cut_frame(sketch("B./GW/RY"), {.rect = {0, 0, 2, 3}, .rotation = 270})) == "RGB/YW.");
}

TEST_CASE("flips apply to the upright art") {
    const fb::Image page = sketch("YR/WG/.B");
    CHECK(sketch_of(*fb::cut_frame(page, {.rect = {0, 0, 2, 3}, .rotation = 90, .flip_x = true})) == "BGR/.WY");
    CHECK(sketch_of(*fb::cut_frame(page, {.rect = {0, 0, 2, 3}, .rotation = 90, .flip_y = true})) == "YW./RGB");
}

TEST_CASE("a trimmed frame gets its clear border back, and its mirrored copy is the mirror image") {
    const fb::Image page = sketch("RG");
    auto sheet = fb::Sheet::make({page.size}, {{.rect = {0, 0, 2, 1}, .offset = {2, 1}, .size = {4, 2}}}).value();
    const int mirrored = sheet.add_mirrored(0);
    CHECK(sketch_of(*fb::cut_frame(page, sheet[0])) == "..../..RG");
    CHECK(sketch_of(*fb::cut_frame(page, sheet[mirrored])) == "..../GR..");
}

TEST_CASE("art that overhangs its untrimmed frame is cut off") {
    const fb::Frame frame{.rect = {0, 0, 3, 3}, .offset = {-1, -1}, .size = {1, 1}};
    CHECK(sketch_of(*fb::cut_frame(sketch("RRR/RGR/RRR"), frame)) == "G");
}

TEST_CASE("cutting refuses a frame from another image, and one too large to hold") {
    CHECK(fb::cut_frame(sketch("RG"), {.rect = {1, 0, 2, 1}}).error().message ==
          "cut_frame: expected a rect inside the 2x1 page, found 2x1 at (1, 0)");
    CHECK(fb::cut_frame(sketch("RG"), {.rect = {0, 0, 1, 1}, .size = {900000, 900000}}).error().message ==
          "cut_frame: expected at most 268435456 pixels (max_pixels), found 900000x900000");
}

TEST_CASE("a frame is blank only if every pixel of it is clear") {
    fb::Image image = sketch("....R./....../....../......");
    image.at(0, 0) = {9, 9, 9, 0};
    image.at(3, 3) = {0, 0, 0, 1};
    const auto sheet = fb::Sheet::grid({.image = image.size, .frame = {2, 2}}).value();
    CHECK(fb::blank_frames(sheet, image) == std::vector{0, 1, 3, 5});
}

TEST_CASE("blank frames are looked for on their own page, and not where there are no pixels") {
    const std::vector pages{sketch("R"), sketch(".")};
    const fb::PixelRect all{0, 0, 1, 1};
    const auto sheet = fb::Sheet::make({{1, 1}, {1, 1}}, {{.rect = all}, {.rect = all, .page = 1}}).value();
    CHECK(fb::blank_frames(sheet, pages) == std::vector{1});
    CHECK(fb::blank_frames(sheet, pages[0]).empty());
    CHECK(fb::blank_frames(sheet, fb::Image{}).empty());
}
