// Pixels made ready for the GPU: premultiplied colours, and the two tables behind palette swapping.
#pragma once
#include <cstdint>
#include <span>
#include <vector>

#include "../core/base/numbers.hpp"
#include "../core/base/result.hpp"
#include "../image/image.hpp"
#include "texture.hpp"

namespace flipbook::detail::gpu {

/// Filtering mixes a clear pixel's colour into its neighbours, which shows as a fringe unless that colour has been
/// weighted by its alpha first.
[[nodiscard]] constexpr Rgba premultiply(Rgba color) noexcept {
    const auto weigh = [&](std::uint8_t value) { return static_cast<std::uint8_t>((value * color.a + 127) / 255); };
    return {weigh(color.r), weigh(color.g), weigh(color.b), color.a};
}

/// The colours that any palette replaces, numbered from 1 so that one byte per pixel can name them.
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

    /// Each pixel's number, or 0 where no palette replaces it.
    [[nodiscard]] std::vector<std::uint8_t> number_each(std::span<const Rgba> pixels) const {
        std::vector<std::uint8_t> numbers(pixels.size());
        for (std::size_t i = 0; i < pixels.size(); ++i) // art is mostly runs, which need one search each
            numbers[i] = i > 0 && pixels[i] == pixels[i - 1] ? numbers[i - 1] : number_of(pixels[i]);
        return numbers;
    }

    /// What to show, premultiplied: a column for each number and a row for each palette, both counted from 1.
    [[nodiscard]] Image table(const std::vector<gl::Palette>& palettes) const {
        Image table;
        table.size = {count_of(colors_) + 1, count_of(palettes) + 1};
        table.pixels.resize((colors_.size() + 1) * (palettes.size() + 1));
        int row = 0;
        for (const gl::Palette& palette : palettes) {
            row += table.size.x;
            for (int i = 0; i < count_of(colors_); ++i) at(table.pixels, row + i + 1) = at(colors_, i);
            for (const gl::ColorSwap& swap : palette)
                at(table.pixels, row + number_of(swap.from)) = premultiply(swap.to);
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
