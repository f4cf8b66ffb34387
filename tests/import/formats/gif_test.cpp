#include <doctest/doctest.h>

#include "support/binary_loading.hpp"
#include "support/gif_writer.hpp"

using support::gif_file;

TEST_CASE("a GIF's patch leaves the rest of the canvas, and what is under its clear index") {
    CHECK(film_of(gif_file({3, 1}, {{{3, 1}, {1, 1, 1}},
                                    {.size = {2, 1}, .indices = {0, 2}, .position = {1, 0}, .clear_index = 0},
                                    {.indices = {0}}})) == "RRR RRG KRG");
}

TEST_CASE("disposal 2 clears the patch's whole rectangle, whatever was under it") {
    CHECK(film_of(gif_file({3, 1}, {{{3, 1}, {1, 1, 1}},
                                    {.size = {2, 1}, .indices = {2, 0}, .disposal = 2, .clear_index = 0},
                                    {.indices = {3}, .position = {2, 0}}})) == "RRR GRR ..B");
}

TEST_CASE("disposal 3 restores the canvas from just before its patch, not the frame before") {
    CHECK(film_of(gif_file({3, 1}, {{.size = {2, 1}, .indices = {1, 1}},
                                    {.indices = {2}, .disposal = 2},
                                    {.indices = {3}, .position = {1, 0}, .disposal = 3},
                                    {.indices = {3}, .disposal = 3},
                                    {.indices = {2}, .position = {2, 0}}})) == "RR. GR. .B. BR. .RG");
    CHECK(film_of(gif_file({2, 1}, {{.indices = {1}, .disposal = 3}, {.indices = {2}, .position = {1, 0}}})) ==
          "R. .G");
}

TEST_CASE("a patch may have its own palette, be interlaced or overhang the canvas") {
    const Bytes whites(12, 255);
    CHECK(film_of(gif_file({1, 1}, {{.indices = {1}, .palette = whites}, {.indices = {1}}})) == "W R");
    CHECK(film_of(gif_file({1, 4}, {{.size = {1, 4}, .indices = {0, 2, 1, 3}, .interlaced = true}})) == "K/R/G/B");
    CHECK(film_of(gif_file({2, 1}, {{.indices = {1}},
                                    {.size = {2, 2}, .indices = {2, 3, 3, 3}, .position = {1, 0}, .disposal = 2},
                                    {.indices = {3}, .position = {9, 9}}})) == "R. RG R.");
}

TEST_CASE("a GIF's delays and loop count are read as a browser reads them") {
    const auto played = [](int repeats) {
        std::vector<support::GifFrame> frames;
        for (const int delay : {0, 1, 2, 350}) frames.push_back({.indices = {0}, .delay = delay});
        return load_binary(gif_file({1, 1}, frames, repeats))->animations.at(0);
    };
    CHECK(played(0).id == "default");
    CHECK(played(0).animation.durations == std::vector{fb::ms(100), fb::ms(100), fb::ms(20), fb::ms(3500)});
    CHECK(played(0).animation.passes == fb::forever);
    CHECK(played(-1).animation.passes == 1);
    CHECK(played(2).animation.passes == 3);
}

TEST_CASE("a still GIF is a sheet if a cell size is given") {
    const Bytes gif = gif_file({2, 1}, {{{2, 1}, {1, 2}}});
    CHECK(film_of(gif) == "RG");
    CHECK(film_of(gif, {.grid = {.frame = {1, 1}}}) == "R G");
}

TEST_CASE("a still GIF is cut where a guess finds several cells") {
    support::GifFrame strip{.size = {64, 16}, .clear_index = 0};
    for (int y = 0; y < 16; ++y)
        for (int x = 0; x < 64; ++x) strip.indices.push_back(x % 16 >= 4 && x % 16 < 12 && y >= 2 + x / 16 ? 1 : 0);
    CHECK(load_binary(gif_file({64, 16}, {strip}), {.grid = {.guess = true}})->sheet.size() == 4);
    CHECK(load_binary(gif_file({64, 16}, {strip}))->sheet.size() == 1);
    CHECK(load_binary(gif_file({1, 1}, {{.indices = {1}}}), {.grid = {.guess = true}})->find("default") != nullptr);
}

TEST_CASE("a GIF that is cut off anywhere is an error, even between frames") {
    const Bytes whole = gif_file({1, 1}, {{.indices = {1}}, {.indices = {2}}});
    for (auto end = whole.begin() + 6; end != whole.end(); ++end)
        CHECK(refusal_of({whole.begin(), end}) == "f: byte " + std::to_string(end - whole.begin()) +
                                                      ": expected more of the GIF, found the end of the file");
}

TEST_CASE("a GIF past a limit is refused before it is drawn") {
    const std::vector<support::GifFrame> dots(5, {.indices = {1}});
    CHECK(load_binary(gif_file({1, 1}, dots), {.limits = {.max_frames = 5}})->sheet.size() == 5);
    CHECK(refusal_of(gif_file({1, 1}, dots), {.limits = {.max_frames = 4}}).ends_with("(max_frames), found 5"));
    CHECK(refusal_of(gif_file({8192, 8192}, dots)).ends_with("(max_pixels), found 335544320"));
    CHECK(
        refusal_of(gif_file({1, 1}, {dots[0], {.size = {65535, 65535}}})).ends_with("(max_pixels), found 4294836226"));
}

TEST_CASE("disposal 4, which early encoders wrote, restores the canvas as disposal 3 does") {
    const auto with_disposal = [](int disposal) {
        return film_of(
            gif_file({2, 1}, {{.indices = {1}, .disposal = disposal}, {.indices = {2}, .position = {1, 0}}}));
    };
    CHECK(with_disposal(4) == with_disposal(3));
    CHECK(with_disposal(4) != with_disposal(1));
}
