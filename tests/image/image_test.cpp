#include <doctest/doctest.h>
#include <flipbook/image.hpp>

#include "support/sketch.hpp"

namespace fb = flipbook;

TEST_CASE("pixels are stored row by row from the top left") {
    fb::Image image = fb::Image::filled({3, 2});
    image.at(1, 1) = {255, 0, 0, 255};
    CHECK(image.pixels.size() == 6);
    CHECK(image.pixels[4] == fb::Rgba{255, 0, 0, 255});
    CHECK(support::sketch_of(image) == ".../.R.");
}

TEST_CASE("a colour key clears that exact colour at any alpha, and leaves none of it behind") {
    fb::Image image{{3, 1}, {{255, 0, 255, 255}, {255, 0, 255, 9}, {255, 1, 255, 255}}};
    fb::apply_color_key(image, {255, 0, 255});
    CHECK(image.pixels == std::vector<fb::Rgba>{{}, {}, {255, 1, 255, 255}});
}
