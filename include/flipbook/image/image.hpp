// Images in memory. This header needs no decoder.
#pragma once
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <new>
#include <vector>

#include "../core/base/config.hpp"
#include "../core/base/numbers.hpp"
#include "../core/base/result.hpp"

namespace flipbook {

/// Holds the colour of one pixel, with straight (not premultiplied) alpha.
struct Rgba {
    /// Makes a transparent pixel, (0, 0, 0, 0).
    constexpr Rgba() noexcept = default;
    /// Makes a colour, which is opaque unless you give `alpha`.
    constexpr Rgba(std::uint8_t red, std::uint8_t green, std::uint8_t blue, std::uint8_t alpha = 255) noexcept
        : r(red), g(green), b(blue), a(alpha) {}

    std::uint8_t r = 0; ///< Red, from 0 to 255.
    std::uint8_t g = 0; ///< Green, from 0 to 255.
    std::uint8_t b = 0; ///< Blue, from 0 to 255.
    std::uint8_t a = 0; ///< Alpha, from 0 (transparent) to 255 (opaque).

    friend bool operator==(const Rgba&, const Rgba&) = default;
};

static_assert(sizeof(Rgba) == 4, "an Image's pixels are uploaded as RGBA8");

/// Holds a picture in memory, as 8-bit RGBA.
struct Image {
    /// The width and height, in pixels.
    glm::ivec2 size{0, 0};
    /// All `size.x * size.y` pixels, top row first, with no gap between rows.
    std::vector<Rgba> pixels{};

    /// Makes an image of one colour, which is transparent by default. `extent` must not be negative.
    [[nodiscard]] static Image filled(glm::ivec2 extent, Rgba color = {}) {
        FLIPBOOK_ASSERT(extent.x >= 0 && extent.y >= 0, "Image: a size must not be negative");
        const std::size_t count = static_cast<std::size_t>(extent.x) * static_cast<std::size_t>(extent.y);
        return {extent, std::vector<Rgba>(count, color)};
    }

    /// Returns one pixel, which must be inside the image. (0, 0) is the top left.
    [[nodiscard]] const Rgba& at(int x, int y) const noexcept { return pixels[index_of(x, y)]; }
    /// Returns one pixel for writing. It must be inside the image.
    [[nodiscard]] Rgba& at(int x, int y) noexcept { return pixels[index_of(x, y)]; }

    friend bool operator==(const Image&, const Image&) = default;

private:
    [[nodiscard]] std::size_t index_of(int x, int y) const noexcept {
        FLIPBOOK_ASSERT(x >= 0 && x < size.x && y >= 0 && y < size.y, "Image: the pixel is outside the image");
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(size.x) + static_cast<std::size_t>(x);
    }
};

/// Limits the size of the images that are accepted. The limits are checked before memory is allocated for pixels.
struct ImageLimits {
    /// The size of the largest file, 256 MiB by default. A file of 2 GiB or more is always refused.
    std::int64_t max_bytes = std::int64_t{256} << 20;
    /// The most pixels in one image. The default allows 16384x16384.
    std::int64_t max_pixels = std::int64_t{1} << 28;
};

/// Makes a background colour transparent. Every pixel that has the red, green and blue of `key` becomes (0, 0, 0, 0),
/// whatever its alpha, so texture filtering cannot show the key as a coloured fringe.
inline void apply_color_key(Image& image, Rgba key) noexcept {
    for (Rgba& pixel : image.pixels)
        if (pixel.r == key.r && pixel.g == key.g && pixel.b == key.b) pixel = {};
}

namespace detail {

/// Converts a colour with premultiplied alpha to straight alpha. A transparent colour becomes (0, 0, 0, 0).
[[nodiscard]] constexpr Rgba unpremultiply(Rgba color) noexcept {
    if (color.a == 0) return {};
    const auto divide = [&](std::uint8_t value) {
        return static_cast<std::uint8_t>(min_of((value * 255 + color.a / 2) / color.a, 255));
    };
    return {divide(color.r), divide(color.g), divide(color.b), color.a};
}

[[nodiscard]] inline std::int64_t area_of(glm::ivec2 size) noexcept {
    return std::int64_t{size.x} * size.y;
}

inline Result<void> validate_area(glm::ivec2 size, std::int64_t max_pixels) {
    if (area_of(size) <= max_pixels) return {};
    return fail("expected at most ", max_pixels, " pixels (max_pixels), found ", size);
}

/// Makes the error for an image that is within `max_pixels`, but that the process has no memory for.
[[nodiscard]] inline Error out_of_memory(glm::ivec2 size) {
    return fail("expected an image that fits in memory, found too little memory for ", size, " (max_pixels allows it)");
}

/// Checks that `copies` images of `size` can be allocated at this moment. A small file can describe a huge image, and
/// without this check `std::vector` would throw `bad_alloc`, or end a program that has no exceptions.
inline Result<void> validate_memory(glm::ivec2 size, int copies = 1) {
    constexpr std::int64_t smallest_checked_area = 1 << 20;
    if (area_of(size) < smallest_checked_area) return {};
    const std::int64_t bytes = area_of(size) * copies * std::int64_t{sizeof(Rgba)};
    if (bytes > PTRDIFF_MAX) return out_of_memory(size);
    // The block is never touched, so this is quick. `volatile` keeps the compiler from removing the allocation.
    void* const volatile block = ::operator new(static_cast<std::size_t>(bytes), std::nothrow);
    if (block == nullptr) return out_of_memory(size);
    ::operator delete(block);
    return {};
}

} // namespace detail

} // namespace flipbook
