// Reads a plain image, and cuts it into cells as `LoadOptions::grid` says.
#pragma once
#include <cstddef>
#include <glm/vec2.hpp>
#include <numeric>
#include <string>
#include <utility>
#include <vector>

#include "../../core/animation/layouts.hpp"
#include "../../grid/guess_grid.hpp"
#include "../cutting/cut_image.hpp"
#include "../cutting/lpc.hpp"
#include "../cutting/rpg_maker.hpp"
#include "../io/importer.hpp"
#include "atlas_builder.hpp"

namespace flipbook {

namespace detail {

/// True if the layout itself says where the cells are, and names the animations.
[[nodiscard]] inline bool has_known_layout(const ImageGrid& grid) noexcept {
    return grid.layout == Layout::rpg_maker || grid.layout == Layout::lpc;
}

/// Cuts an image for which `has_known_layout` is true.
inline Result<CutImage> cut_by_known_layout(const Importer& importer, const PlainImage& image) {
    return importer.options.grid.layout == Layout::lpc ? cut_lpc(importer, image) : cut_rpg_maker(importer, image);
}

/// Returns the cells from the first to the last that is not blank, in reading order.
[[nodiscard]] inline std::vector<int> cells_in_reading_order(const CutImage& cut) {
    int count = cut.sheet.size();
    for (int index = count_of(cut.blank) - 1; index >= 0 && at(cut.blank, index) == count - 1; --index) --count;
    std::vector<int> cells(static_cast<std::size_t>(count));
    std::iota(cells.begin(), cells.end(), 0);
    return cells;
}

/// Adds a loop for each row. A vertical strip is also one loop, `column0`, and only that if its cells were guessed.
inline Result<void> add_row_animations(const Importer& importer, CutImage& cut, bool guessed) {
    Result<std::vector<Entry<>>> rows = layouts::rows(cut.sheet, {importer.options.each, cut.blank});
    if (!rows) return rows.error();
    const bool is_vertical_strip = cut.sheet.columns() == 1 && rows->size() > 1;
    if (!is_vertical_strip || !guessed) cut.animations = std::move(*rows);
    if (is_vertical_strip)
        cut.animations.push_back({"column0", {.frames = cells_in_reading_order(cut), .each = importer.each()}});
    return {};
}

/// Cuts an image with `Layout::rows` or `Layout::none`.
inline Result<CutImage> cut_into_rows(const Importer& importer, const PlainImage& image) {
    const ImageGrid& grid = importer.options.grid;
    const bool gaps_are_valid = is_size(grid.margin, 0) && is_size(grid.spacing, 0); // or `Sheet::grid` refuses them
    GridGuess guess{.cut = cut_with_cell(grid, gaps_are_valid ? image.size - grid.margin : image.size)};
    const bool guessed = grid.guess && !has_frame_size(grid) && gaps_are_valid && is_size(guess.cut.frame, 1);
    if (has_frame_size(grid)) guess.cut.frame = grid.frame;
    if (guessed) guess = guess_grid({image.pixels, image.stem()}, {grid.margin, grid.spacing});

    Result<CutImage> cut = cut_into_cells(importer, image, guess.cut);
    if (!cut) return cut;
    if (guessed && guess.cut.is_one_picture()) {
        const std::string runner_up = guess.sure || !guess.runner_up ? "" : ", such as " + text(guess.runner_up->frame);
        cut->warnings.push_back(text("cannot guess the grid: ", guess.why_one_picture(),
                                     "; the image is one frame unless you give a frame size", runner_up));
    } else if (!guess.sure) {
        cut->warnings.push_back(describe_doubt(guess));
    }
    if (grid.layout == Layout::none) return cut;
    if (const Result<void> added = add_row_animations(importer, *cut, guessed); !added) return added.error();
    return cut;
}

/// True if the cells may depend on the pixels. They must come out the same with and without `decode_images`.
[[nodiscard]] inline bool needs_pixels_to_cut(const ImageGrid& grid) noexcept {
    if (grid.layout == Layout::lpc) return true;
    return !has_frame_size(grid) && (grid.guess || grid.layout == Layout::rpg_maker);
}

/// Reads an image as an asset of one page and one frame.
inline Result<Asset> read_whole_image(Importer& importer, const File& file, bool decode) {
    const bool asked_to_decode = std::exchange(importer.options.decode_images, decode);
    AtlasBuilder atlas(importer);
    const Result<int> page = atlas.add_image(file);
    importer.options.decode_images = asked_to_decode;
    if (!page) return page.error();
    return atlas.finish_as_grid({.frame = atlas.page_size(0)});
}

inline Result<Asset> read_grid_image(Importer& importer, const File& file) {
    const ImageGrid& grid = importer.options.grid;
    const bool keep_pixels = importer.options.decode_images;
    Result<Asset> asset = read_whole_image(importer, file, keep_pixels || needs_pixels_to_cut(grid));
    if (!asset) return asset;
    const PlainImage image{file.path, asset->sheet.pages().front(), &asset->images.front(), keep_pixels || grid.guess};
    Result<CutImage> cut =
        has_known_layout(grid) ? cut_by_known_layout(importer, image) : cut_into_rows(importer, image);
    if (!cut) return cut.error();

    for (const std::string& warning : cut->warnings) importer.warn(warning);
    asset->sheet = std::move(cut->sheet);
    asset->animations = std::move(cut->animations);
    asset->timed = grid.layout == Layout::none;
    if (!keep_pixels) asset->images.front() = {};
    return asset;
}

} // namespace detail

namespace formats {

/// Reads a PNG, JPEG, BMP or TGA image, or a GIF's first frame, and cuts it as `LoadOptions::grid` says. TGA has no
/// signature, so list this after other binary formats.
inline constexpr Format image{"an image", [](const detail::File& file) { return file.is_image; },
                              detail::built_in<detail::read_grid_image>};

} // namespace formats

} // namespace flipbook
