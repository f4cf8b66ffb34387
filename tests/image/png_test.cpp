#include <doctest/doctest.h>
#include <flipbook/image.hpp>

#include "encoding.hpp"

namespace fb = flipbook;
using encoding::encoded;
using support::Bytes;

namespace {

/// A chunk of under 256 bytes. Its checksum is zero.
Bytes png_chunk(std::string_view type, const Bytes& body) {
    return support::ByteWriter().u8({0, 0, 0, support::length_of(body)}).letters(type).add(body).pad(4).bytes;
}

/// Xcode's kind of PNG, of one row. Its deflate stream has no zlib header or checksum, and is split over two chunks.
Bytes apple_png(int width, int color_type, const Bytes& deflated) {
    support::ByteWriter png;
    png.letters("\x89PNG\r\n\x1A\n").add(png_chunk("CgBI", {0x50, 0x00, 0x20, 0x02}));
    png.add(png_chunk("IHDR", support::ByteWriter().u8({0, 0, 0, width, 0, 0, 0, 1, 8, color_type, 0, 0, 0}).bytes));
    png.add(png_chunk("IDAT", Bytes(deflated.begin(), deflated.begin() + 2)));
    png.add(png_chunk("IDAT", Bytes(deflated.begin() + 2, deflated.end())));
    return png.add(png_chunk("IEND", {})).bytes;
}

/// One unfiltered row, as a deflate block without compression.
Bytes stored_row(const Bytes& row) {
    const std::int64_t length = support::length_of(row) + 1;
    return support::ByteWriter().u8({1}).u16({length, ~length}).u8({0}).add(row).bytes;
}

} // namespace

TEST_CASE("Apple's PNGs get red first and straight alpha, whatever the host has told stb") {
    // Blue comes first, and 20, 40 and 10 are a fifth (51 / 255) of 100, 200 and 50.
    const Bytes png = apple_png(3, 6, stored_row({10, 20, 200, 255, 20, 40, 10, 51, 0, 0, 0, 0}));
    for (const int convert : {1, 0})
        for (const int unpremultiply : {1, 0}) {
            stbi_convert_iphone_png_to_rgb(convert);
            stbi_set_unpremultiply_on_load(unpremultiply);
            CHECK(fb::decode_image(png).value().pixels == std::vector<fb::Rgba>{{200, 20, 10}, {50, 200, 100, 51}, {}});

            glm::ivec2 size(0, 0);
            stbi_uc* const hosts =
                stbi_load_from_memory(png.data(), static_cast<int>(png.size()), &size.x, &size.y, nullptr, 4);
            CHECK(hosts[4] == (convert == 0 ? 20 : unpremultiply == 0 ? 10 : 50));
            stbi_image_free(hosts);
        }
}

TEST_CASE("an Apple PNG may have no alpha, a colour above its alpha, or a stream that ends on its last code") {
    CHECK(fb::decode_image(apple_png(1, 2, stored_row({1, 2, 3}))).value().at(0, 0) == fb::Rgba{3, 2, 1});
    CHECK(fb::decode_image(apple_png(1, 6, stored_row({0, 0, 99, 9}))).value().at(0, 0) == fb::Rgba{255, 0, 0, 9});
    const Bytes huffman_coded{0x63, 0x60, 0x64, 0x62, 0x06, 0x00}; // 0, 1, 2, 3
    CHECK(fb::decode_image(apple_png(1, 2, huffman_coded)).value().at(0, 0) == fb::Rgba{3, 2, 1});
}

TEST_CASE("a PNG that is too large even for stb is refused with the name of the limit") {
    Bytes png = encoded(encoding::noise({4, 3}), "png");
    encoding::state_png_size(png, {20000, 20000});
    CHECK(fb::decode_image(png).error().message == "expected at most 268435456 pixels (max_pixels), found 20000x20000");
    encoding::state_png_size(png, {1 << 25, 1});
    CHECK(fb::decode_image(png).error().message == "expected from 1 to 16777216 pixels a side, found 33554432x1");
}

TEST_CASE("lenient decoding accepts a PNG that ends anywhere after its pixels, and no other") {
    const fb::Image image = encoding::noise({5, 4});
    const Bytes png = encoded(image, "png");
    const std::size_t end_of_pixels = png.size() - 12 - 4; // the end chunk, and the last checksum before it
    for (std::size_t length = 0; length < png.size(); ++length) {
        CAPTURE(length);
        const auto start = std::span(png).first(length);
        const fb::Result<fb::Image> lenient = fb::detail::decode_image_leniently(start);
        if (length >= end_of_pixels) {
            CHECK(lenient.value() == image);
            CHECK(fb::detail::is_png_without_end(start));
        } else {
            CHECK(lenient.error().message == fb::decode_image(start).error().message);
        }
    }
    CHECK_FALSE(fb::detail::is_png_without_end(png));
}

TEST_CASE("a PNG's first chunk of pixels may be empty, but not all of them") {
    const fb::Image image = encoding::noise({5, 4});
    const Bytes png = encoded(image, "png");
    const auto after_header = png.begin() + 8 + 25; // the signature and the IHDR chunk
    const auto with_empty_chunk_before = [&](const Bytes& rest) {
        return support::ByteWriter().add(Bytes(png.begin(), after_header)).add(png_chunk("IDAT", {})).add(rest).bytes;
    };
    CHECK(fb::decode_image(with_empty_chunk_before(Bytes(after_header, png.end()))).value() == image);
    CHECK(fb::decode_image(with_empty_chunk_before(png_chunk("IEND", {}))).error().message ==
          "expected a PNG's pixels, found no IDAT chunk that has any");
}

TEST_CASE("an animated PNG is recognised, and decodes as its still image") {
    const fb::Image image = encoding::noise({2, 2});
    const auto with_frames = [&](std::uint8_t count) {
        Bytes png = encoded(image, "png");
        const Bytes control = png_chunk("acTL", {0, 0, 0, count, 0, 0, 0, 0});
        png.insert(png.begin() + 33, control.begin(), control.end());
        return png;
    };
    CHECK(fb::detail::is_animated_png(with_frames(2)));
    CHECK_FALSE(fb::detail::is_animated_png(with_frames(1)));
    CHECK_FALSE(fb::detail::is_animated_png(encoded(image, "png")));
    CHECK(fb::decode_image(with_frames(2)).value() == image);
}
