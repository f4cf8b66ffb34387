// Pixels in memory. It needs no decoder.
#pragma once
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <vector>

#include "../core/base/config.hpp"
#include "../core/base/result.hpp"

namespace flipbook {

/// One pixel, with straight (not premultiplied) alpha. By default it is clear; given a colour and no alpha, opaque.
struct Rgba {
    constexpr Rgba() noexcept = default;
    constexpr Rgba(std::uint8_t red, std::uint8_t green, std::uint8_t blue, std::uint8_t alpha = 255) noexcept
        : r(red), g(green), b(blue), a(alpha) {}

    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 0;

    friend bool operator==(const Rgba&, const Rgba&) = default;
};

static_assert(sizeof(Rgba) == 4, "an Image's pixels are uploaded as RGBA8");

/// `size.x * size.y` pixels, top row first, with no gap between rows.
struct Image {
    glm::ivec2 size{0, 0};
    std::vector<Rgba> pixels{};

    /// An image of one colour, by default clear. `extent` must not be negative.
    [[nodiscard]] static Image filled(glm::ivec2 extent, Rgba color = {}) {
        FLIPBOOK_ASSERT(extent.x >= 0 && extent.y >= 0, "Image: a size must not be negative");
        const std::size_t count = static_cast<std::size_t>(extent.x) * static_cast<std::size_t>(extent.y);
        return {extent, std::vector<Rgba>(count, color)};
    }

    /// (0, 0) is the top left. The pixel must be inside the image.
    [[nodiscard]] const Rgba& at(int x, int y) const noexcept { return pixels[index_of(x, y)]; }
    [[nodiscard]] Rgba& at(int x, int y) noexcept { return pixels[index_of(x, y)]; }

    friend bool operator==(const Image&, const Image&) = default;

private:
    [[nodiscard]] std::size_t index_of(int x, int y) const noexcept {
        FLIPBOOK_ASSERT(x >= 0 && x < size.x && y >= 0 && y < size.y, "Image: the pixel is outside the image");
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(size.x) + static_cast<std::size_t>(x);
    }
};

/// Limits that are checked before any memory is set aside.
struct ImageLimits {
    /// The largest file. Above 2 GiB it has no effect.
    std::int64_t max_bytes = std::int64_t{256} << 20;
    /// The most pixels in one image; by default 16384x16384.
    std::int64_t max_pixels = std::int64_t{1} << 28;
};

/// Makes clear every pixel that has the red, green and blue of `key`, whatever its alpha. They become (0, 0, 0, 0), so
/// that filtering cannot bring the key back as a fringe.
inline void apply_color_key(Image& image, Rgba key) noexcept {
    for (Rgba& pixel : image.pixels)
        if (pixel.r == key.r && pixel.g == key.g && pixel.b == key.b) pixel = {};
}

namespace detail {

[[nodiscard]] inline std::int64_t area_of(glm::ivec2 size) noexcept {
    return std::int64_t{size.x} * size.y;
}

inline Result<void> validate_area(glm::ivec2 size, std::int64_t max_pixels) {
    if (area_of(size) <= max_pixels) return {};
    return fail("expected at most ", max_pixels, " pixels (max_pixels), found ", size);
}

} // namespace detail

} // namespace flipbook
