// A plain image, cut into cells as `LoadOptions::grid` says.
#pragma once
#include <glm/vec2.hpp>
#include <string>
#include <utility>
#include <vector>

#include "../../core/animation/layouts.hpp"
#include "../../image/frame_pixels.hpp"
#include "../io/importer.hpp"
#include "atlas_builder.hpp"

namespace flipbook {

namespace detail {

/// The cell size that a layout implies.
inline Result<glm::ivec2> usual_cell(const ImageGrid& grid, glm::ivec2 image, const std::string& file_name) {
    if (grid.layout == Layout::lpc) return glm::ivec2(64, 64);
    if (!is_size(grid.margin, 0) || !is_size(grid.spacing, 0)) return image; // the grid will refuse them
    const glm::ivec2 room = image - grid.margin;
    if (grid.layout != Layout::rpg_maker) return room;
    const auto divides = [&](glm::ivec2 cells) { return (room + grid.spacing) % cells == glm::ivec2(0, 0); };
    const bool single = file_name.starts_with("$") || file_name.starts_with("!$") || !divides({12, 8});
    const glm::ivec2 cells = single ? glm::ivec2(3, 4) : glm::ivec2(12, 8);
    if (!divides(cells)) return fail("RPG Maker layout: expected an image of 3x4 or 12x8 equal cells, found ", image);
    return (room + grid.spacing) / cells - grid.spacing;
}

inline Result<Asset> read_grid_image(Importer& importer, const File& file) {
    const ImageGrid& grid = importer.options.grid;
    AtlasBuilder atlas(importer);
    if (const Result<int> page = atlas.add_image(file); !page) return page.error();
    const Result<glm::ivec2> cell = grid.frame != glm::ivec2(0, 0)
                                        ? grid.frame
                                        : usual_cell(grid, atlas.page_size(0), utf8_of(file.path.filename()));
    if (!cell) return cell.error();
    // Sheets made outside the editor often lack the $, and cut as eight characters they give slivers.
    if (grid.layout == Layout::rpg_maker && grid.frame != *cell && cell->y >= 2 * cell->x)
        importer.warn("cut into narrow cells of ", *cell,
                      "; if it is one character, start its name with $ or give the cell size");
    const glm::vec2 pivot = grid.pivot.value_or(glm::vec2(0.5f, grid.layout == Layout::rpg_maker ? 1.0f : 0.5f));
    Result<Asset> asset =
        atlas.finish_as_grid({.frame = *cell, .margin = grid.margin, .spacing = grid.spacing, .pivot = pivot});
    if (!asset || grid.layout == Layout::none) return asset;

    const LayoutOptions options{.each = importer.options.each, .blank = blank_frames(asset->sheet, asset->images)};
    Result<std::vector<Entry<>>> entries = grid.layout == Layout::rpg_maker ? layouts::rpg_maker(asset->sheet, options)
                                           : grid.layout == Layout::lpc     ? layouts::lpc(asset->sheet, options)
                                                                            : layouts::rows(asset->sheet, options);
    if (!entries) return entries.error();
    asset->animations = std::move(*entries);
    asset->timed = false;
    return asset;
}

} // namespace detail

namespace formats {

/// PNG, JPEG, BMP, TGA or a GIF's first frame. TGA has no signature, so list this after other binary formats.
inline constexpr Format image{"an image", [](const detail::File& file) { return file.is_image; },
                              detail::built_in<detail::read_grid_image>};

} // namespace formats

} // namespace flipbook
