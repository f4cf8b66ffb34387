// The art for the renderer's tests in a browser and on Windows.
#pragma once
#include <flipbook/gl.hpp>

#include <cstdint>

/// An opaque image in which no two pixels are equal.
inline flipbook::Image distinct_pixels(glm::ivec2 size) {
    auto image = flipbook::Image::filled(size);
    for (int y = 0; y < size.y; ++y)
        for (int x = 0; x < size.x; ++x)
            image.at(x, y) = {static_cast<std::uint8_t>(x + 1), static_cast<std::uint8_t>(y + 1), 0};
    return image;
}

inline const flipbook::UvRect whole_texture{{0.0f, 0.0f}, {1.0f, 1.0f}};
