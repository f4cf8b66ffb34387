// What the art of one image says about its cells.
#include "art.hpp"

namespace grid_art {

TEST_CASE("a small figure in a wide cell is cut at the period where it repeats") {
    CHECK(guessed(walkers({96, 64}, {8, 1})) == "96x64");
    CHECK(guessed(walkers({96, 64}, {2, 1})) == "96x64");
    CHECK(guessed(walkers({120, 80}, {8, 1})) == "120x80");
    CHECK(guessed(walkers({48, 32}, {8, 1})) == "48x32");
    CHECK(guessed(walkers({42, 36}, {6, 1})) == "42x36");
}

TEST_CASE("a cell holds one drawing and not several") {
    CHECK(guessed(walkers({48, 64}, {9, 1})) == "48x64");
    CHECK(guessed(walkers({16, 18}, {22, 1})) == "16x18");
    CHECK(guessed(walkers({16, 32}, {4, 4})) == "16x32");
}

TEST_CASE("a vertical strip has one column") {
    const fb::Image strip = walkers({32, 32}, {1, 6});
    CHECK(guessed(strip) == "32x32");
    CHECK(fb::detail::guess_grid({&strip}).cut.cells == glm::ivec2(1, 6));
}

TEST_CASE("blank cells at the end of rows and columns are cells too") {
    fb::Image sheet = blocks({288, 160}, {18, 15}, {12, 11}, {48, 40}, {4, 2});
    paint(sheet, {144, 0}, {48, 40}, {});
    CHECK(guessed(sheet) == "48x40");
}

TEST_CASE("a spark beside each figure is not a frame") {
    fb::Image sheet = blocks({128, 32}, {2, 4}, {12, 26}, {32, 0}, {4, 1});
    for (int i = 0; i < 4; ++i) sheet.at(i * 32 + 24, 10) = red;
    CHECK(guessed(sheet) == "32x32");
}

TEST_CASE("a figure that moves within its cell does not change the period") {
    fb::Image sheet = fb::Image::filled({6 * 48, 48});
    for (int i = 0; i < 6; ++i) draw_walker(sheet, {i * 48 + 20 + 2 * i, 30 - 4 * (i % 3)}, i);
    CHECK(guessed(sheet) == "48x48");
}

TEST_CASE("drawings that grow are found by their steady centres") {
    fb::Image sheet = fb::Image::filled({5 * 60, 40});
    for (int i = 0; i < 5; ++i) paint(sheet, {i * 60 + 29 - 4 * i, 19 - 4 * i}, glm::ivec2(2 + 8 * i));
    CHECK(guessed(sheet) == "60x40");
}

TEST_CASE("a sword may touch the next drawing") {
    fb::Image sheet = walkers({20, 20}, {6, 1});
    paint(sheet, {52, 10}, {16, 1}, skin);
    CHECK(fb::detail::guess_grid({&sheet}).cut.frame == glm::ivec2(20, 20));
}

TEST_CASE("cells that are filled to the edge are found by their colours") {
    fb::Image sheet = fb::Image::filled({6 * 24, 24});
    for (int i = 0; i < 6; ++i) {
        paint(sheet, {i * 24, 0}, {24, 24}, fb::Rgba(40, static_cast<std::uint8_t>(60 + 30 * (i % 2)), 90));
        draw_walker(sheet, {i * 24 + 12, 12}, i);
    }
    sheet.at(0, 0) = {};
    CHECK(guessed(sheet) == "24x24");
}

TEST_CASE("a faint haze over the whole image hides nothing") {
    CHECK(guessed(walkers({40, 32}, {5, 2}, {255, 255, 255, 2})) == "40x32");
}

TEST_CASE("an image has a backdrop exactly when none of its pixels is fully clear") {
    fb::Image sheet = walkers({40, 32}, {5, 2}, {255, 255, 255, 128});
    CHECK(fb::detail::guess_grid({&sheet}).backdrop == fb::Rgba(255, 255, 255, 128));
    sheet.pixels.back() = {};
    CHECK_FALSE(fb::detail::guess_grid({&sheet}).backdrop.has_value());
}

TEST_CASE("the clear space above a figure is not a row of cells") {
    CHECK(guessed(blocks({16, 32}, {0, 16}, {16, 16}, {0, 0}, {1, 1})) == "whole");
    CHECK(guessed(blocks({64, 32}, {1, 16}, {14, 16}, {16, 0}, {4, 1})) == "16x32");
}

TEST_CASE("in an opaque image the corner's colour is empty space, even with noise") {
    fb::Image sheet = walkers({24, 32}, {3, 4}, magenta);
    CHECK(guessed(sheet) == "24x32");
    CHECK(fb::detail::guess_grid({&sheet}).backdrop == magenta);
    int seed = 0;
    for (fb::Rgba& pixel : sheet.pixels) pixel.g = static_cast<std::uint8_t>(pixel.g + noise(seed++) % 8);
    CHECK(guessed(sheet) == "24x32");
}

TEST_CASE("one figure is one picture, whatever the canvas") {
    for (const glm::ivec2 size : {glm::ivec2(16, 16), {32, 32}, {96, 64}, {96, 32}, {32, 96}, {33, 17}})
        CHECK(guessed(walkers(size, {1, 1})) == "whole");
}

TEST_CASE("the pixels of enlarged art are not cells") {
    fb::Image art = fb::Image::filled({25, 32});
    for (int i = 26; i < 25 * 32; ++i) art.at(i % 25, i / 25) = {noise(i), noise(i + 999), 0};
    CHECK(guessed(enlarged(art, 4)) == "whole");
    CHECK(guessed(enlarged(walkers({16, 16}, {4, 1}), 4)) == "64x64");
}

TEST_CASE("tiny cells are not sure unless the name agrees") {
    CHECK(guessed(blocks({48, 6}, {1, 1}, {4, 4}, {6, 0}, {8, 1})).starts_with("6x6 or "));
    CHECK(guessed(blocks({48, 6}, {1, 1}, {4, 4}, {6, 0}, {8, 1}), "dot (6x6)") == "6x6");
}

TEST_CASE("a pattern that runs on across the borders is never surely cut") {
    fb::Image fence = blocks({128, 16}, {6, 0}, {4, 16}, {16, 0}, {8, 1});
    paint(fence, {0, 6}, {128, 2});
    CHECK(guessed(fence).find(" or ") != std::string::npos);
}

TEST_CASE("wide bands that span the image are never sure, as they may be rows of touching tiles") {
    CHECK(guessed(blocks({112, 96}, {0, 4}, {112, 24}, {0, 32}, {1, 3})).starts_with("112x32 or "));
    CHECK(guessed(blocks({112, 96}, {4, 4}, {104, 24}, {0, 32}, {1, 3})) == "112x32");
}

TEST_CASE("two rows that are not alike are never sure, as they may be flames above torches") {
    fb::Image torches = blocks({48, 32}, {1, 16}, {14, 16}, {16, 0}, {3, 1});
    for (int i = 0; i < 3; ++i) paint(torches, {16 * i + 4, 2 + i}, {8, 12 - i}, {255, 255, 200});
    CHECK(guessed(torches) == "16x16 or 16x32");
    CHECK(guessed(torches, "torch (16x32)").starts_with("16x32"));
}

} // namespace grid_art
