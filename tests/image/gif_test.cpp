#include <doctest/doctest.h>
#include <flipbook/image.hpp>
#include <gif_lib.h>
#include <random>

#include "support/gif_writer.hpp"
#include "support/sketch.hpp"

namespace fb = flipbook;
using support::Bytes;
using support::gif_file;
using support::sketch_of;

namespace {

/// Compressed by giflib, with a palette whose colour `i` is the grey `i`.
Bytes giflib_file(glm::ivec2 size, Bytes indices, int colors, bool interlaced) {
    Bytes out;
    const auto write = [](GifFileType* file, const GifByteType* data, int count) {
        Bytes& to = *static_cast<Bytes*>(file->UserData);
        to.insert(to.end(), data, data + count);
        return count;
    };
    GifFileType* const file = EGifOpen(&out, write, nullptr);
    ColorMapObject* const palette = GifMakeMapObject(colors, nullptr);
    for (int i = 0; i < colors; ++i) {
        const auto grey = static_cast<GifByteType>(i);
        palette->Colors[i] = {grey, grey, grey};
    }
    EGifPutScreenDesc(file, size.x, size.y, 8, 0, palette);
    EGifPutImageDesc(file, 0, 0, size.x, size.y, interlaced, nullptr);
    const std::vector<glm::ivec2> passes =
        interlaced ? std::vector<glm::ivec2>{{0, 8}, {4, 8}, {2, 4}, {1, 2}} : std::vector{glm::ivec2(0, 1)};
    for (const glm::ivec2& pass : passes)
        for (int y = pass.x; y < size.y; y += pass.y) EGifPutLine(file, indices.data() + y * size.x, size.x);
    EGifCloseFile(file, nullptr);
    GifFreeMapObject(palette);
    return out;
}

} // namespace

TEST_CASE("what giflib compresses comes back, at every depth, interlaced or not") {
    std::minstd_rand random(7);
    for (int round = 0; round < 48; ++round) {
        const int colors = 2 << (round % 8);
        // The large ones fill the dictionary; the small ones have every height that leaves an interlace pass short.
        const glm::ivec2 size = round < 8 ? glm::ivec2(251, 160) : glm::ivec2(round, round / 2 - 3);
        Bytes indices;
        fb::Image expected{size};
        for (std::uint8_t index = 0; support::length_of(indices) < size.x * size.y;) {
            if (random() % 3 == 0) index = static_cast<std::uint8_t>(random() / 8 % static_cast<unsigned>(colors));
            indices.push_back(index);
            expected.pixels.emplace_back(index, index, index);
        }
        CAPTURE(round);
        CHECK(fb::decode_image(giflib_file(size, indices, colors, round % 2 == 1)).value() == expected);
    }
}

TEST_CASE("a GIF need not reset its dictionary, at the start or when it is full") {
    support::GifFrame frame{.size = {100, 100}, .indices = std::vector(10'000, 1), .starts_with_reset = false};
    frame.indices.back() = 2;
    fb::Image expected = fb::Image::filled({100, 100}, {255, 0, 0, 255});
    expected.at(99, 99) = {0, 255, 0, 255};
    CHECK(fb::decode_image(gif_file({100, 100}, {frame})).value() == expected);
}

TEST_CASE("a GIF's codes may start wider than the format allows") {
    Bytes gif = gif_file({1, 1}, {{.indices = {0}}});
    gif.resize(62);                                           // up to its code size
    gif.insert(gif.end(), {11, 3, 0x00, 0x28, 0x00, 0, ';'}); // 12 bits each: 0x800 resets, and 2 is green
    CHECK(sketch_of(fb::decode_image(gif).value()) == "G");
    gif[62] = 12;
    CHECK(fb::decode_image(gif).error().message == "byte 52: expected an LZW code size from 1 to 11, found 12");
}

TEST_CASE("a GIF as an image is its first frame on a clear canvas, not on its background colour") {
    const Bytes gif = gif_file({3, 1}, {{.indices = {1}, .position = {1, 0}}, {.indices = {2}}});
    CHECK(sketch_of(fb::decode_image(gif).value()) == ".R.");
}

TEST_CASE("a GIF's canvas grows to hold its first frame") {
    CHECK(sketch_of(fb::decode_image(gif_file({0, 0}, {{{2, 1}, {1, 2}}})).value()) == "RG");
}

TEST_CASE("a GIF with too few pixels, an undefined code or no image is an error") {
    CHECK(fb::decode_image(gif_file({2, 2}, {{{2, 2}, {1, 1, 1}}})).error().message ==
          "byte 52: expected 4 pixels for a 2x2 image, found 3");
    CHECK(fb::decode_image(gif_file({2, 2}, {{{2, 2}, {1, 7, 1, 1}}})).error().message ==
          "byte 52: expected an LZW code below 7, found 7");
    CHECK(fb::decode_image(gif_file({2, 2}, {})).error().message ==
          "byte 44: expected at least one image, found the GIF's trailer");
}
