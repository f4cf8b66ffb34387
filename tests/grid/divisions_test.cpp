// Margins, spacing, padding and extrusion.
#include "art.hpp"

namespace grid_art {

TEST_CASE("margins and spacing are found") {
    CHECK(guessed(blocks({88, 54}, {2, 2}, {16, 16}, {17, 17}, {5, 3})) == "16x16 margin 2 spacing 1");
    CHECK(guessed(blocks({84, 50}, {0, 0}, {16, 16}, {17, 17}, {5, 3})) == "16x16 spacing 1");
    CHECK(guessed(blocks({130, 24}, {0, 0}, {20, 24}, {22, 0}, {6, 1})) == "20x24 spacing 2");
    CHECK(guessed(blocks({178, 94}, {10, 10}, {32, 32}, {42, 42}, {4, 2})) == "32x32 margin 10 spacing 10");
}

TEST_CASE("clear space around a figure is not taken for a gap") {
    CHECK(guessed(walkers({18, 18}, {6, 2})) == "18x18");
    CHECK(guessed(walkers({33, 32}, {4, 1})) == "33x32");
}

TEST_CASE("a guessed gap never has art in it") {
    fb::Image sheet = blocks({84, 50}, {0, 0}, {16, 16}, {17, 17}, {5, 3});
    sheet.at(16, 16) = {0, 0, 0, 1};
    CHECK(fb::detail::guess_grid({&sheet}).cut.spacing == glm::ivec2(0, 0));
}

TEST_CASE("gaps that are given are kept, even where they hold art") {
    fb::Image sheet = blocks({3 + 4 * 25, 21}, {5, 3}, {14, 16}, {25, 0}, {4, 1});
    for (int i = 0; i < 4; ++i) paint(sheet, {24 + i * 25, 0}, {1, 21}, skin);
    const GridGuess guess = fb::detail::guess_grid({&sheet}, {{3, 1}, {5, 0}});
    CHECK(guess.cut == GridCut{{20, 20}, {3, 1}, {5, 0}, {4, 1}});
}

TEST_CASE("a sheet may be padded with part of a cell") {
    CHECK(guessed(blocks({256, 128}, {4, 4}, {16, 16}, {24, 24}, {10, 5})) == "24x24");
}

TEST_CASE("extruded edges are told from enlarged art and from a pole that reaches the edge") {
    const auto poles = [](int side) {
        fb::Image strip = fb::Image::filled({3 * side, side});
        for (int i = 0; i < 3; ++i) paint(strip, {i * side + 3, 3 + i}, {3 + i, side - 3 - i});
        return strip;
    };
    CHECK(guessed(poles(14)) == "12x12 margin 1 spacing 2");
    CHECK(guessed(enlarged(poles(14), 2)) == "28x28");
    CHECK(guessed(enlarged(poles(9), 2)) == "18x18");
    CHECK(guessed(poles(16)) == "16x16");
    CHECK(guessed(poles(15)) == "15x15");
}

} // namespace grid_art
