// Makes image files for the decoders' tests.
#pragma once
#include <flipbook/image.hpp>
#include <random>
#include <stb_image_write.h>
#include <string_view>

#include "support/byte_writer.hpp"

namespace encoding {

using support::Bytes;

/// `format` is "png", "bmp", "jpeg", "tga" or "packed tga".
inline Bytes encoded(const flipbook::Image& image, std::string_view format) {
    Bytes out;
    const auto write = [](void* to, void* data, int size) {
        const auto* const first = static_cast<const std::uint8_t*>(data);
        static_cast<Bytes*>(to)->insert(static_cast<Bytes*>(to)->end(), first, first + size);
    };
    const int width = image.size.x;
    const int height = image.size.y;
    stbi_write_tga_with_rle = static_cast<int>(format == "packed tga");
    if (format == "png") stbi_write_png_to_func(write, &out, width, height, 4, image.pixels.data(), 0);
    if (format == "bmp") stbi_write_bmp_to_func(write, &out, width, height, 4, image.pixels.data());
    if (format == "jpeg") stbi_write_jpg_to_func(write, &out, width, height, 4, image.pixels.data(), 100);
    if (format.ends_with("tga")) stbi_write_tga_to_func(write, &out, width, height, 4, image.pixels.data());
    return out;
}

inline flipbook::Image noise(glm::ivec2 size) {
    flipbook::Image image = flipbook::Image::filled(size);
    std::minstd_rand random(1);
    const auto byte = [&] { return static_cast<std::uint8_t>(random() >> 8U); };
    for (flipbook::Rgba& pixel : image.pixels) pixel = {byte(), byte(), byte(), byte()};
    return image;
}

/// Changes the size in a PNG's header, and leaves its pixel data as it is.
inline void state_png_size(Bytes& png, glm::ivec2 size) {
    for (std::size_t i = 0; i < 4; ++i) {
        png[19 - i] = static_cast<std::uint8_t>(size.x >> (8 * i));
        png[23 - i] = static_cast<std::uint8_t>(size.y >> (8 * i));
    }
}

} // namespace encoding
