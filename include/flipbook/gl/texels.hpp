// Prepares pixels for the GPU: premultiplies their colours, and makes the two tables for palette swapping.
#pragma once
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "../core/base/numbers.hpp"
#include "../core/base/result.hpp"
#include "../image/image.hpp"
#include "texture.hpp"

namespace flipbook::detail::gpu {

/// Multiplies a colour by its alpha. Without this, filtering mixes a transparent pixel's colour into its neighbours,
/// which shows as a fringe.
[[nodiscard]] constexpr Rgba premultiply(Rgba color) noexcept {
    const auto multiply = [&](std::uint8_t value) { return static_cast<std::uint8_t>((value * color.a + 127) / 255); };
    return {multiply(color.r), multiply(color.g), multiply(color.b), color.a};
}

/// Multiplies an sRGB colour by its alpha in linear light, and encodes the result as sRGB again. The GPU decodes an
/// sRGB texture before it filters and blends, so it is the decoded value that must be premultiplied.
[[nodiscard]] inline Rgba premultiply_srgb(Rgba color) noexcept {
    if (color.a == 0 || color.a == 255) return premultiply(color);
    const auto multiply = [&](std::uint8_t value) {
        const double given = value / 255.0;
        const double light = given <= 0.04045 ? given / 12.92 : std::pow((given + 0.055) / 1.055, 2.4);
        const double product = light * color.a / 255.0;
        const double encoded = product <= 0.0031308 ? product * 12.92 : 1.055 * std::pow(product, 1 / 2.4) - 0.055;
        return static_cast<std::uint8_t>(std::lround(encoded * 255.0));
    };
    return {multiply(color.r), multiply(color.g), multiply(color.b), color.a};
}

/// Returns an image's pixels as the GPU should store them. `scratch` holds them if they had to be converted.
[[nodiscard]] inline const Rgba* premultiplied_pixels(const Image& image, const gl::TextureOptions& options,
                                                      std::vector<Rgba>& scratch) {
    if (options.premultiplied && !options.srgb) return image.pixels.data();
    scratch = image.pixels;
    // Tools premultiply the encoded values. That is not what an sRGB texture needs, so it is undone first.
    if (options.premultiplied)
        for (Rgba& pixel : scratch) pixel = unpremultiply(pixel);
    if (options.srgb)
        for (Rgba& pixel : scratch) pixel = premultiply_srgb(pixel);
    else
        for (Rgba& pixel : scratch) pixel = premultiply(pixel);
    return scratch.data();
}

/// Lists the colours that any of a texture's palettes replaces. They are numbered from 1, so that one byte for each
/// pixel can say which of them it has.
class SwappedColors {
public:
    static constexpr int most = 255;

    static Result<SwappedColors> make(const std::vector<gl::Palette>& palettes) {
        if (count_of(palettes) > most) return fail("expected at most ", most, " palettes, found ", palettes.size());
        SwappedColors swapped;
        for (const gl::Palette& palette : palettes) {
            for (const gl::ColorSwap& swap : palette) {
                if (swapped.number_of(swap.from) != 0) continue;
                if (count_of(swapped.colors_) == most)
                    return fail("expected the palettes to replace at most ", most, " colours, found more");
                swapped.colors_.emplace_back(swap.from.r, swap.from.g, swap.from.b);
            }
        }
        return swapped;
    }

    /// Returns the number of each pixel's colour, or 0 where no palette replaces it.
    [[nodiscard]] std::vector<std::uint8_t> number_each(std::span<const Rgba> pixels) const {
        std::vector<std::uint8_t> numbers(pixels.size());
        // Neighbouring pixels are usually equal, and then the search is skipped.
        for (std::size_t i = 0; i < pixels.size(); ++i)
            numbers[i] = i > 0 && pixels[i] == pixels[i - 1] ? numbers[i - 1] : number_of(pixels[i]);
        return numbers;
    }

    /// Makes the table of premultiplied replacement colours. It has a column for each colour number and a row for each
    /// palette, both counted from 1.
    [[nodiscard]] Image table(const std::vector<gl::Palette>& palettes, bool srgb) const {
        Image table;
        table.size = {count_of(colors_) + 1, count_of(palettes) + 1};
        table.pixels.resize((colors_.size() + 1) * (palettes.size() + 1));
        int row = 0;
        for (const gl::Palette& palette : palettes) {
            row += table.size.x;
            for (int i = 0; i < count_of(colors_); ++i) at(table.pixels, row + i + 1) = at(colors_, i);
            for (const gl::ColorSwap& swap : palette)
                at(table.pixels, row + number_of(swap.from)) = srgb ? premultiply_srgb(swap.to) : premultiply(swap.to);
        }
        return table;
    }

private:
    [[nodiscard]] std::uint8_t number_of(Rgba pixel) const noexcept {
        pixel.a = 255;
        for (int i = 0; i < count_of(colors_); ++i)
            if (at(colors_, i) == pixel) return static_cast<std::uint8_t>(i + 1);
        return 0;
    }

    std::vector<Rgba> colors_;
};

} // namespace flipbook::detail::gpu
