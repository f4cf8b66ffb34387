// The question and the answer of a search for an image's grid.
#pragma once
#include <glm/vec2.hpp>
#include <optional>
#include <string_view>

#include "../image/image.hpp"

namespace flipbook::detail {

/// One way to cut an image into equal cells, in the terms of `Sheet::grid`.
struct GridCut {
    /// The size of a cell, in pixels.
    glm::ivec2 frame{0, 0};
    /// The pixels to the left of the first column and above the first row.
    glm::ivec2 margin{0, 0};
    /// The pixels between two cells.
    glm::ivec2 spacing{0, 0};
    /// How many columns and rows that gives.
    glm::ivec2 cells{1, 1};

    /// True if this leaves the image whole.
    [[nodiscard]] bool is_one_picture() const noexcept { return cells == glm::ivec2(1, 1); }

    friend bool operator==(const GridCut&, const GridCut&) = default;
};

/// The most likely grid of one image.
struct GridGuess {
    /// The best cut. For one picture, its frame is the whole image less any margin that was given.
    GridCut cut{};
    /// False if the user should be told to check the cut.
    bool sure = true;
    /// The second best cut, which may be one picture. It is always there when the guess is not sure.
    std::optional<GridCut> runner_up{};
    /// In an image with no clear pixels, the colour that was taken for empty space.
    std::optional<Rgba> backdrop{};
    /// True if nothing is drawn in the image.
    bool blank = false;
    /// True if the image was not searched, because a side is longer than 65,536 pixels.
    bool too_long = false;

    /// Says why the image was left as one picture, for a message.
    [[nodiscard]] std::string_view why_one_picture() const noexcept {
        if (blank) return "it is blank, or all of one colour";
        if (too_long) return "a side is longer than 65536 pixels";
        return backdrop ? "it has no clear pixels, and no evenly spaced gutters in its corner's colour"
                        : "no evenly spaced clear gutters run across it";
    }
};

/// An image whose grid is wanted. Both members must outlive the call that takes it.
struct NamedImage {
    /// The pixels, after any colour key has been applied.
    const Image* image = nullptr;
    /// The file's name without its folder or extension. It may be empty.
    std::string_view stem{};
};

/// The gaps that the user has given. If both are zero, they are guessed too.
struct GridGaps {
    /// The pixels to the left of the first column and above the first row.
    glm::ivec2 margin{0, 0};
    /// The pixels between two cells.
    glm::ivec2 spacing{0, 0};

    friend bool operator==(const GridGaps&, const GridGaps&) = default;
};

} // namespace flipbook::detail
