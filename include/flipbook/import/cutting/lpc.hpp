// Cuts a Liberated Pixel Cup image: a universal sheet, with any oversize rows, or a file of one animation.
#pragma once
#include <glm/vec2.hpp>
#include <utility>
#include <vector>

#include "../../core/animation/layouts.hpp"
#include "cut_image.hpp"
#include "lpc_file.hpp"
#include "lpc_oversize.hpp"

namespace flipbook::detail {

inline constexpr int lpc_cell_side = 64;

/// Appends a frame for each cell of an oversize block, after the grid's own cells, and returns the block's animations.
inline std::vector<Entry<>> add_oversize_block(const OversizeFinder& finder, const OversizeBlock& block,
                                               const PlainImage& image, Time each, CutImage& cut) {
    const LpcOversize& kind = *block.kind;
    const int columns = count_of(kind.body_columns);
    const int first_frame = cut.sheet.size();
    const glm::vec2 pivot = oversize_pivot(cut.sheet[0].pivot, kind.scale);
    for (int cell = 0; cell < 4 * columns; ++cell) {
        const PixelRect rect = finder.cell_of(block.first_row, kind.scale, cell % columns, cell / columns);
        const int frame = cut.sheet.add({.rect = rect, .pivot = pivot});
        if (is_blank(*image.pixels, rect)) cut.blank.push_back(frame);
    }
    for (int row = 0; row < 4 * kind.scale; ++row)
        for (const int covered : cut.sheet.row(block.first_row + row, columns * kind.scale))
            cut.blank.push_back(covered);

    LayoutBuilder<NoData> builder(cut.sheet, {each, cut.blank}, ms(100));
    for (int row = 0; row < 4; ++row)
        add_oversize_row(builder, kind, first_frame + row * columns, at(lpc_facings, row));
    return builder.take();
}

/// Adds the animations of a universal sheet that has been cut into the body's cells.
inline Result<void> add_universal_animations(const Importer& importer, const PlainImage& image, CutImage& cut) {
    constexpr int most_rows = 1024; // far more than all the generator's blocks together
    const ImageGrid& grid = importer.options.grid;
    const bool has_gaps = grid.margin != glm::ivec2(0, 0) || grid.spacing != glm::ivec2(0, 0);
    const bool may_have_blocks = !has_gaps && !image.pixels->pixels.empty() && cut.sheet.rows() <= most_rows;
    const OversizeFinder finder(*image.pixels, cut.sheet);
    const int body_rows = may_have_blocks ? finder.count_body_rows() : cut.sheet.rows();

    // On an older sheet the blocks start where a newer one has `climb` or `one_handed_slash`.
    LayoutOptions options{importer.options.each, cut.blank};
    for (int cell = body_rows * cut.sheet.columns(); cell < cut.sheet.size(); ++cell) options.blank.push_back(cell);
    Result<std::vector<Entry<>>> animations = layouts::lpc(cut.sheet, options);
    if (!animations) return animations.error();
    cut.animations = std::move(*animations);
    for (const OversizeBlock& block : finder.find_blocks(body_rows))
        for (Entry<>& entry : add_oversize_block(finder, block, image, options.each, cut))
            cut.animations.push_back(std::move(entry));
    return importer.validate_frame_count(cut.sheet.size());
}

/// Cuts an image with `Layout::lpc`.
inline Result<CutImage> cut_lpc(const Importer& importer, const PlainImage& image) {
    const ImageGrid& grid = importer.options.grid;
    const glm::ivec2 cell = has_frame_size(grid) ? grid.frame : glm::ivec2(lpc_cell_side, lpc_cell_side);
    Result<CutImage> cut = cut_into_cells(importer, image, cut_with_cell(grid, cell));
    if (!cut) return cut;
    if (cut->sheet.rows() < 21) {
        cut = cut_lpc_file(importer, image, std::move(*cut));
    } else if (const Result<void> added = add_universal_animations(importer, image, *cut); !added) {
        return added.error();
    }
    if (cut) warn_of_unused_cells(image, *cut);
    return cut;
}

} // namespace flipbook::detail
