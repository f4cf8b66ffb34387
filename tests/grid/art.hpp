// Draws small sheets for the tests of the grid guess.
#pragma once
#include <doctest/doctest.h>
#include <flipbook/flipbook.hpp>
#include <flipbook/grid/guess_grid.hpp>

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace grid_art {

namespace fb = flipbook;
using fb::detail::GridCut;
using fb::detail::GridGaps;
using fb::detail::GridGuess;

inline constexpr fb::Rgba red{200, 40, 40};
inline constexpr fb::Rgba skin{240, 200, 160};
inline constexpr fb::Rgba magenta{255, 0, 255};

inline void paint(fb::Image& image, glm::ivec2 corner, glm::ivec2 size, fb::Rgba color = red) {
    for (int y = 0; y < size.y; ++y)
        for (int x = 0; x < size.x; ++x) image.at(corner.x + x, corner.y + y) = color;
}

/// Draws a figure 14 pixels tall and at most 10 wide, whose legs move with `step`.
inline void draw_walker(fb::Image& image, glm::ivec2 centre, int step) {
    paint(image, centre + glm::ivec2(-2, -7), {5, 5}, skin);
    paint(image, centre + glm::ivec2(-3, -2), {6, 5});
    paint(image, centre + glm::ivec2(-2 - step % 4, 3), {2, 4});
    paint(image, centre + glm::ivec2(step % 4, 3), {2, 4});
}

/// Returns a sheet with a walker in the middle of each cell.
inline fb::Image walkers(glm::ivec2 cell, glm::ivec2 cells, fb::Rgba backdrop = {}) {
    fb::Image image = fb::Image::filled(cell * cells, backdrop);
    for (int i = 0; i < cells.x * cells.y; ++i)
        draw_walker(image, cell * glm::ivec2(i % cells.x, i / cells.x) + cell / 2, i);
    return image;
}

/// Returns an image with the same red block `cells` times, starting at `first`.
inline fb::Image blocks(glm::ivec2 size, glm::ivec2 first, glm::ivec2 block, glm::ivec2 pitch, glm::ivec2 cells) {
    fb::Image image = fb::Image::filled(size);
    for (int i = 0; i < cells.x * cells.y; ++i)
        paint(image, first + pitch * glm::ivec2(i % cells.x, i / cells.x), block);
    return image;
}

inline fb::Image enlarged(const fb::Image& image, int factor) {
    fb::Image large = fb::Image::filled(image.size * factor);
    for (int y = 0; y < large.size.y; ++y)
        for (int x = 0; x < large.size.x; ++x) large.at(x, y) = image.at(x / factor, y / factor);
    return large;
}

/// Returns a number that looks random, and is the same on every platform.
inline std::uint8_t noise(int seed) {
    std::uint32_t bits = static_cast<std::uint32_t>(seed) * 2654435761U;
    bits = (bits ^ (bits >> 15U)) * 2246822519U;
    return static_cast<std::uint8_t>(bits >> 24U);
}

/// Writes a cut as `whole`, `16x16` or `16x16 margin 2 spacing 1`.
inline std::string words(const GridCut& cut) {
    if (cut.is_one_picture()) return "whole";
    std::string text = std::to_string(cut.frame.x) + "x" + std::to_string(cut.frame.y);
    if (cut.margin.x != 0) text += " margin " + std::to_string(cut.margin.x);
    if (cut.spacing.x != 0) text += " spacing " + std::to_string(cut.spacing.x);
    return text;
}

/// Writes a guess as its cut, followed by ` or ` and the runner-up if it is not sure.
inline std::string words(const GridGuess& guess) {
    return words(guess.cut) + (guess.sure ? "" : " or " + words(guess.runner_up.value()));
}

inline std::string guessed(const fb::Image& image, const std::string& stem = "", const GridGaps& gaps = {}) {
    return words(fb::detail::guess_grid({&image, stem}, gaps));
}

using Folder = std::vector<std::pair<std::string, fb::Image>>;
using Answers = std::vector<std::string>;

inline Answers guessed(const Folder& folder) {
    std::vector<fb::detail::NamedImage> images;
    for (const auto& [stem, image] : folder) images.push_back({&image, stem});
    Answers answers;
    for (const GridGuess& guess : fb::detail::guess_grids(images)) answers.push_back(words(guess));
    return answers;
}

} // namespace grid_art

template <>
struct doctest::StringMaker<grid_art::Answers> {
    static String convert(const grid_art::Answers& answers) {
        std::string text;
        for (const std::string& answer : answers) text += "[" + answer + "]";
        return text.c_str();
    }
};
