// Images that have no grid, odd input, and what holds for every answer.
#include "art.hpp"

#include <climits>

namespace grid_art {

TEST_CASE("the guess says why an image is one picture") {
    const auto reason = [](const fb::Image& image) {
        const GridGuess guess = fb::detail::guess_grid({&image});
        CHECK(guess.cut.frame == image.size);
        return std::string(guess.why_one_picture());
    };
    fb::Image gradient = fb::Image::filled({256, 256});
    for (int y = 0; y < 256; ++y) paint(gradient, {0, y}, {256, 1}, {0, 0, static_cast<std::uint8_t>(y)});
    CHECK(reason({}) == "it is blank, or all of one colour");
    CHECK(reason(fb::Image::filled({1, 1})) == "it is blank, or all of one colour");
    CHECK(reason(fb::Image::filled({64, 16}, magenta)) == "it is blank, or all of one colour");
    CHECK(reason(gradient).starts_with("it has no clear pixels"));
    CHECK(reason(blocks({64, 64}, {3, 3}, {57, 57}, {0, 0}, {1, 1})).starts_with("no evenly spaced clear gutters"));
    CHECK(reason(fb::Image::filled({65537, 1})) == "a side is longer than 65536 pixels");
}

TEST_CASE("an image that is too long to search is left whole, with a doubt") {
    CHECK(guessed(fb::Image::filled({65540, 4})) == "whole or 4x4");
}

TEST_CASE("gaps that make no sense are passed on") {
    const fb::Image sheet = walkers({16, 16}, {4, 1});
    for (const GridGaps& gaps :
         {GridGaps{{64, 0}, {0, 0}}, {{0, INT_MIN}, {0, 0}}, {{0, 0}, {-1, 0}}, {{0, 0}, {0, INT_MAX}}})
        CHECK(fb::detail::guess_grid({&sheet}, gaps).cut == GridCut{sheet.size, gaps.margin, gaps.spacing});
}

TEST_CASE("on scattered dots, every guess is a grid that Sheet accepts and that keeps every dot") {
    for (int seed = 0; seed < 4000; seed += 20) {
        fb::Image image = fb::Image::filled({1 + noise(seed) % 70, 1 + noise(seed + 1) % 40});
        std::vector<glm::ivec2> dots(1U + noise(seed + 2) % 8U);
        int next = seed + 3;
        for (glm::ivec2& dot : dots) {
            dot = {noise(next) % image.size.x, noise(next + 1) % image.size.y};
            next += 2;
            image.at(dot.x, dot.y) = red;
        }
        CAPTURE(seed);
        const GridGuess guess = fb::detail::guess_grid({&image});
        const GridCut& cut = guess.cut;
        CHECK((guess.sure || guess.runner_up.value() != cut));
        const auto sheet =
            fb::Sheet::grid({.image = image.size, .frame = cut.frame, .margin = cut.margin, .spacing = cut.spacing});
        CHECK(glm::ivec2(sheet.value().columns(), sheet.value().rows()) == cut.cells);
        for (const glm::ivec2 dot : dots) {
            for (const int axis : {0, 1}) {
                const int offset = dot[axis] - cut.margin[axis];
                const int pitch = cut.frame[axis] + cut.spacing[axis];
                CHECK((offset >= 0 && offset % pitch < cut.frame[axis] && offset / pitch < cut.cells[axis]));
            }
        }
    }
}

} // namespace grid_art
