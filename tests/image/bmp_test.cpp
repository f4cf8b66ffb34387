#include <doctest/doctest.h>
#include <flipbook/image.hpp>

#include "support/byte_writer.hpp"

namespace fb = flipbook;
using support::Bytes;

namespace {

/// The parts of a BMP of 2x1 pixels.
struct BmpParts {
    int header_size = 40;
    int bits = 24;
    int compression = 0;
    Bytes masks{};
    Bytes palette{};
    Bytes pixels{};
};

Bytes bmp_file(const BmpParts& parts, std::size_t gap = 0) {
    support::ByteWriter body;
    body.u32({parts.header_size});
    if (parts.header_size == 12)
        body.u16({2, 1, 1, parts.bits});
    else
        body.u32({2, 1}).u16({1, parts.bits}).u32({parts.compression}).pad(20).add(parts.masks);
    body.bytes.resize(std::max(body.bytes.size(), static_cast<std::size_t>(parts.header_size)));
    body.add(parts.palette).add(Bytes(gap, 0xEE));
    const std::int64_t offset = 14 + support::length_of(body.bytes);
    return support::ByteWriter().letters("BM").u32({0, 0, offset}).add(body.bytes).add(parts.pixels).bytes;
}

} // namespace

TEST_CASE("a BMP of any depth and header may have a gap before its pixels") {
    const Bytes masks_565 = support::ByteWriter().u32({0xF800, 0x07E0, 0x001F}).bytes;
    const Bytes palette{0, 0, 255, 0, 255, 0, 0, 0};
    std::vector<BmpParts> red_then_blue{
        {.header_size = 12, .pixels = {0, 0, 255, 255, 0, 0, 0, 0}},
        {.header_size = 12, .bits = 1, .palette = {0, 0, 255, 255, 0, 0}, .pixels = {0x40, 0, 0, 0}}};
    for (const int header : {40, 52, 56, 108, 124})
        red_then_blue.insert(red_then_blue.end(), {{header, 32, 0, {}, {}, {0, 0, 255, 0, 255, 0, 0, 0}},
                                                   {header, 24, 0, {}, {}, {0, 0, 255, 255, 0, 0, 0, 0}},
                                                   {header, 16, 0, {}, {}, {0x00, 0x7C, 0x1F, 0x00}},
                                                   {header, 16, 3, masks_565, {}, {0x00, 0xF8, 0x1F, 0x00}},
                                                   {header, 8, 0, {}, palette, {0, 1, 0, 0}},
                                                   {header, 4, 0, {}, palette, {0x01, 0, 0, 0}}});
    for (const BmpParts& parts : red_then_blue)
        for (const std::size_t gap : {0U, 2U, 200U, 5000U}) {
            INFO("header ", parts.header_size, ", bits ", parts.bits, ", gap ", gap);
            const fb::Result<fb::Image> image = fb::decode_image(bmp_file(parts, gap));
            REQUIRE(image);
            CHECK(image->pixels == std::vector<fb::Rgba>{{255, 0, 0}, {0, 0, 255}});
        }
}

TEST_CASE("a BMP's alpha mask is used") {
    const Bytes masks = support::ByteWriter().u32({0xFF, 0xFF00, 0xFF0000, 0xFF000000}).bytes;
    for (const auto& kind : {std::pair(56, 3), std::pair(124, 3), std::pair(40, 6)})
        CHECK(fb::decode_image(bmp_file({kind.first, 32, kind.second, masks, {}, {1, 2, 3, 4, 5, 6, 7, 8}}))->pixels ==
              std::vector<fb::Rgba>{{1, 2, 3, 4}, {5, 6, 7, 8}});
}

TEST_CASE("a BMP that cannot be read says why") {
    CHECK(fb::decode_image(bmp_file({.bits = 8, .compression = 1})).error().message ==
          "byte 30: expected a BMP with plain pixels, found a compressed one; convert it to PNG");
    CHECK(fb::decode_image(bmp_file({.bits = 8, .pixels = Bytes(4)})).error().message ==
          "byte 54: expected a palette before the pixels, found none");
    Bytes bmp = bmp_file({.pixels = Bytes(8)});
    bmp[10] = 20;
    CHECK(fb::decode_image(bmp).error().message.starts_with("byte 10: expected pixels that start after the header"));
    bmp[10] = 200;
    CHECK(fb::decode_image(bmp).error().message == "byte 62: expected more of the image, found the end of the file");
}
