#include <doctest/doctest.h>
#include <flipbook/image.hpp>

#include "support/byte_writer.hpp"

namespace fb = flipbook;

TEST_CASE("a well-known format that is not read is named, with what to do") {
    using namespace std::string_view_literals;
    const auto refusal = [](std::string_view start) {
        return fb::decode_image(support::ByteWriter().letters(start).pad(64).bytes).error().message;
    };
    CHECK(refusal("RIFF\x1A\0\0\0WEBPVP8L"sv) == "expected a PNG, JPEG, GIF, BMP or TGA image, found a WebP image, "
                                                 "which flipbook does not read; convert it to PNG");
    const std::vector<std::pair<std::string_view, std::string_view>> files{
        {"qoif", "QOI"},
        {"\0\0\0 ftypavif"sv, "AVIF"},
        {"\0\0\0\x18"
         "ftypheic"sv,
         "HEIF"},
        {"8BPS\0\1"sv, "Photoshop"},
        {"DDS |", "DDS"},
        {"\xABKTX 11\xBB", "KTX texture"},
        {"\xABKTX 20\xBB", "KTX2"},
        {"II*\0\x08"sv, "TIFF"},
        {"MM\0*"sv, "TIFF"},
        {"\0\0\1\0\1\0"sv, "icon"}, // this one could be taken for the start of a TGA
        {"<?xml version='1.0'?>\n<svg>", "SVG"}};
    for (const auto& file : files) {
        INFO(refusal(file.first));
        CHECK(refusal(file.first).find(file.second) != std::string::npos);
        CHECK(refusal(file.first).ends_with(" PNG"));
    }
    CHECK(refusal("RIFF\x1A\0\0\0WAVEfmt "sv).find("found \"RIFF") != std::string::npos);
}
