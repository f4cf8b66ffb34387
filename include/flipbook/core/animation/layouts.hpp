// The animations of well-known grid sheets, ready for `AnimationSet::make`.
#pragma once
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "../base/result.hpp"
#include "../base/time.hpp"
#include "../sheet/sheet.hpp"
#include "animation.hpp"
#include "layout_builder.hpp"

namespace flipbook {

/// Functions that list the animations of a grid sheet. Edit the list if you wish, then pass it to `AnimationSet::make`.
namespace layouts {

/// Makes one loop for each row of a grid, named `row0`, `row1` and so on. Blank cells at the end of a row are dropped.
/// A sheet that is not a grid is an error.
template <class Data = NoData>
Result<std::vector<Entry<std::string, Data>>> rows(const Sheet& sheet, const LayoutOptions& options = {}) {
    if (sheet.rows() == 0) return detail::fail("rows layout: expected a grid, found a sheet without one");
    detail::LayoutBuilder<Data> builder(sheet, options, ms(100));
    for (int row = 0; row < sheet.rows(); ++row) {
        int count = sheet.columns();
        while (count > 0 && !builder.drawn(sheet.cell(count - 1, row))) --count;
        builder.add(detail::text("row", row), {.frames = sheet.row(row, count)});
    }
    return builder.take();
}

/// Makes the animations of a sheet for RPG Maker VX, VX Ace, MV or MZ. A character of 3x4 cells gives `walk` and `idle`
/// in four facings, and eight characters in 12x8 cells give `0/walk` to `7/idle`. A side-view battler of 9x6 cells
/// gives the engine's 18 motions, from `walk` to `dead`, facing left. Any other grid is an error.
template <class Data = NoData>
Result<std::vector<Entry<std::string, Data>>> rpg_maker(const Sheet& sheet, const LayoutOptions& options = {}) {
    if (sheet.columns() == 9 && sheet.rows() == 6) return detail::battler_animations<Data>(sheet, options);
    const bool single = sheet.columns() == 3 && sheet.rows() == 4;
    if (!single && (sheet.columns() != 12 || sheet.rows() != 8))
        return detail::fail("RPG Maker layout: expected 3x4 or 12x8 cells, found ", sheet.columns(), "x", sheet.rows());
    detail::LayoutBuilder<Data> builder(sheet, options, fps(6));
    for (int character = 0; character < (single ? 1 : 8); ++character) {
        const std::string prefix = single ? "" : detail::text(character, "/");
        for (const auto& [name, columns] : {std::pair{"walk", "0121"}, std::pair{"idle", "1"}}) {
            int row = character / 4 * 4;
            for (const Facing facing : {Facing::down, Facing::left, Facing::right, Facing::up})
                builder.add(prefix + name,
                            {.frames = detail::cells_of(sheet, row++, columns, character % 4 * 3), .facing = facing});
        }
    }
    return builder.take();
}

/// Makes the animations of the Liberated Pixel Cup's universal sheet: `walk`, `slash` and the rest, in four facings.
/// The sheet may be the classic one of 13x21 cells or the extended one of 13x54; a smaller grid is an error. Oversize
/// weapon rows need larger frames than a grid has, so only `load` reads those.
template <class Data = NoData>
Result<std::vector<Entry<std::string, Data>>> lpc(const Sheet& sheet, const LayoutOptions& options = {}) {
    if (sheet.columns() < 13 || sheet.rows() < 21)
        return detail::fail("LPC layout: expected at least 13x21 cells, found ", sheet.columns(), "x", sheet.rows());
    detail::LayoutBuilder<Data> builder(sheet, options, ms(100));
    for (const detail::LpcBlock& block : detail::lpc_blocks)
        if (block.first_row + block.rows <= sheet.rows()) detail::add_lpc_block(builder, sheet, block);
    return builder.take();
}

/// Makes the animations of a sheet that has a block of rows for each animation, and in it one row for each of
/// `facings`. The blocks run down from `first_row`, in the order of `animations`, whose `frames` list columns and not
/// frame indices. If `facings` has right and no left, left is shown by mirroring. A row or column outside the grid is
/// an error.
template <class Id = std::string, class Data = NoData>
Result<std::vector<Entry<Id, Data>>> blocks(const Sheet& sheet, const std::vector<Facing>& facings,
                                            const std::vector<Entry<Id, Data>>& animations, int first_row = 0) {
    const std::int64_t needed = std::int64_t{detail::count_of(facings)} * detail::count_of(animations);
    if (facings.empty()) return detail::fail("blocks layout: expected at least one facing, found none");
    if (first_row < 0 || first_row + needed > sheet.rows())
        return detail::fail("blocks layout: expected ", needed, " rows from row ", first_row, ", found a grid of ",
                            sheet.rows(), " rows");
    std::vector<Entry<Id, Data>> entries;
    int row = first_row;
    for (const Entry<Id, Data>& block : animations) {
        for (const Facing facing : facings) {
            Animation<Data>& animation = entries.emplace_back(block).animation;
            animation.facing = facing;
            for (int& column : animation.frames) {
                if (sheet.cell(column, row) < 0)
                    return detail::fail("blocks layout, row ", row, ": expected a column below ", sheet.columns(),
                                        ", found ", column);
                column = sheet.cell(column, row);
            }
            ++row;
        }
    }
    return entries;
}

} // namespace layouts

} // namespace flipbook
