#include <doctest/doctest.h>
#include <flipbook/image.hpp>
#include <fstream>
#include <map>

#include "encoding.hpp"
#include "support/gif_writer.hpp"
#include "support/sketch.hpp"

namespace fb = flipbook;
using encoding::encoded;
using encoding::noise;
using encoding::state_png_size;
using support::Bytes;
using support::sketch;
using support::sketch_of;

TEST_CASE("lossless formats give back every pixel, alpha included") {
    for (const fb::Image& image : {noise({1, 1}), noise({3, 2}), noise({67, 41})})
        for (const std::string format : {"png", "bmp", "tga", "packed tga"}) {
            CAPTURE(format);
            CHECK(fb::decode_image(encoded(image, format)).value() == image);
        }
}

TEST_CASE("a JPEG decodes as opaque") {
    const fb::Image grey = fb::Image::filled({9, 9}, {128, 128, 128, 255});
    CHECK(fb::decode_image(encoded(grey, "jpeg")).value() == grey);
}

TEST_CASE("a BMP may be stored top row first") {
    Bytes bmp = encoded(sketch("R/G"), "bmp");
    std::copy_n(Bytes{0xFE, 0xFF, 0xFF, 0xFF}.begin(), 4, bmp.begin() + 22); // a height of -2
    CHECK(sketch_of(fb::decode_image(bmp).value()) == "G/R");
}

TEST_CASE("a file that is cut off anywhere is an error") {
    std::map<std::string, Bytes> files{{"gif", support::gif_file({2, 2}, {{{2, 2}, {0, 1, 2, 3}}})}};
    for (const char* format : {"png", "bmp", "tga", "packed tga", "jpeg"})
        files[format] = encoded(noise({40, 3}), format);
    for (const auto& file : files) {
        REQUIRE(fb::decode_image(file.second));
        for (std::size_t length = 0; length < file.second.size(); ++length) {
            INFO(file.first, " of ", length, " bytes");
            CHECK_FALSE(fb::decode_image(std::span(file.second).first(length)));
        }
    }
}

TEST_CASE("the error for a cut-off file says where") {
    Bytes bmp = encoded(noise({8, 8}), "bmp");
    bmp.resize(200);
    CHECK(fb::decode_image(bmp).error().message == "byte 200: expected more of the image, found the end of the file");
    Bytes png = encoded(noise({8, 8}), "png");
    png.resize(33);
    CHECK(fb::decode_image(png).error().message == "byte 33: expected a PNG chunk, found the end of the file");
}

TEST_CASE("a few bytes that state a huge size are refused as cut off") {
    Bytes jpeg = encoded(noise({8, 8}), "jpeg");
    const Bytes frame_header{0xFF, 0xC0};
    const auto size = std::search(jpeg.begin(), jpeg.end(), frame_header.begin(), frame_header.end()) + 5;
    std::copy_n(Bytes{0x10, 0, 0x10, 0}.begin(), 4, size); // 4096x4096, which stb would fill with grey
    CHECK(fb::decode_image(jpeg).error().message.ends_with("expected more of the image, found the end of the file"));
}

TEST_CASE("what is not an image is quoted") {
    const std::string_view text = "version https://example\n";
    CHECK(fb::decode_image(Bytes(text.begin(), text.end())).error().message ==
          "expected a PNG, JPEG, GIF, BMP or TGA image, found \"version https://\"");
    CHECK(fb::decode_image(Bytes{0x1B, '['}).error().message.ends_with("found \"\\x1B[\""));
    CHECK(fb::decode_image({}).error().message.ends_with("found an empty file"));
}

TEST_CASE("limits are exact and apply to what the header states") {
    Bytes png = encoded(noise({4, 3}), "png");
    const std::int64_t length = support::length_of(png);
    CHECK(fb::decode_image(png, {.max_bytes = length, .max_pixels = 12}));
    CHECK_FALSE(fb::decode_image(png, {.max_bytes = length - 1}));
    CHECK(fb::decode_image(png, {.max_pixels = 11}).error().message ==
          "expected at most 11 pixels (max_pixels), found 4x3");
    CHECK(fb::decode_image(support::gif_file({65535, 65535}, {{.indices = {0}}})).error().message ==
          "expected at most 268435456 pixels (max_pixels), found 65535x65535");
    state_png_size(png, {16000, 16000});
    CHECK(fb::decode_image(png, {.max_pixels = 1000}).error().message.ends_with("found 16000x16000"));
}

TEST_CASE("a PNG cannot inflate past the pixel limit by stating a small size") {
    Bytes png = encoded(fb::Image::filled({128, 128}), "png");
    CHECK(fb::decode_image(png, {.max_pixels = 128 * 128}));
    state_png_size(png, {1, 1});
    CHECK(fb::decode_image(png, {.max_pixels = 1000}).error().message ==
          "expected the compressed pixels of a 1x1 image, found damaged data or far more of it");

    Bytes longer_than_its_image = encoded(noise({64, 64}), "png");
    state_png_size(longer_than_its_image, {1, 1});
    CHECK(fb::decode_image(longer_than_its_image).error().message.ends_with("far more of it"));
}

TEST_CASE("the host's flip setting neither reaches our pixels nor is changed") {
    const Bytes png = encoded(sketch("R/G/B"), "png");
    for (const int flip : {1, 0}) {
        stbi_set_flip_vertically_on_load(flip);
        CHECK(sketch_of(fb::decode_image(png).value()) == "R/G/B");
        glm::ivec2 size(0, 0);
        stbi_uc* const own =
            stbi_load_from_memory(png.data(), static_cast<int>(png.size()), &size.x, &size.y, nullptr, 4);
        CHECK(own[0] == (flip == 1 ? 0 : 255));
        stbi_image_free(own);
    }
}

TEST_CASE("files load from any folder, and their errors start with the path") {
    const std::filesystem::path folder = u8"héros_勇者";
    std::filesystem::create_directories(folder);
    const Bytes png = encoded(sketch("RG"), "png");
    std::ofstream(folder / "a.PNG", std::ios::binary) << std::string(png.begin(), png.end());
    std::ofstream(folder / "b.png", std::ios::binary) << "";

    CHECK(sketch_of(fb::load_image(folder / "a.PNG").value()) == "RG");
    CHECK(fb::load_image(folder / "a.PNG", {.max_bytes = 9})
              .error()
              .message.starts_with("héros_勇者/a.PNG: expected at most 9 bytes (max_bytes), found "));
    CHECK(fb::load_image(folder / "b.png").error().message ==
          "héros_勇者/b.png: expected a PNG, JPEG, GIF, BMP or TGA image, found an empty file");
    CHECK(fb::load_image(folder / "c.png").error().message ==
          "héros_勇者/c.png: expected a file, found nothing of that name");
    CHECK(fb::load_image(folder).error().message == "héros_勇者: expected a file, found a folder");
    std::filesystem::remove_all(folder);
}
