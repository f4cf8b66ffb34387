// The animations of well-known grid sheets, ready for `AnimationSet::make`.
#pragma once
#include <array>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../base/result.hpp"
#include "../base/time.hpp"
#include "../sheet/sheet.hpp"
#include "animation.hpp"

namespace flipbook {

struct LayoutOptions {
    /// The duration of a step. By default 100 ms, or RPG Maker's own 1/6 s.
    Time each{};
    /// The indices of cells with no art, as `blank_frames` finds them. A wholly blank animation is left out.
    std::vector<int> blank{};
};

namespace detail {

/// Gathers a layout's animations. It is a template only so that programs which use no layout do not compile it.
template <class Data>
class LayoutBuilder {
public:
    LayoutBuilder(const Sheet& sheet, const LayoutOptions& options, Time usual)
        : each_(options.each == Time{} ? usual : options.each), drawn_(static_cast<std::size_t>(sheet.size()), 1) {
        for (const int index : options.blank)
            if (index >= 0 && index < sheet.size()) at(drawn_, index) = 0;
    }

    [[nodiscard]] bool drawn(int index) const noexcept { return at(drawn_, index) != 0; }

    void add(std::string name, Animation<Data> animation) {
        bool any_drawn = false;
        for (const int index : animation.frames) any_drawn = any_drawn || drawn(index);
        animation.each = each_;
        if (any_drawn) entries_.push_back({std::move(name), std::move(animation)});
    }

    [[nodiscard]] std::vector<Entry<std::string, Data>> take() noexcept { return std::move(entries_); }

private:
    Time each_;
    std::vector<int> drawn_;
    std::vector<Entry<std::string, Data>> entries_;
};

/// The cells of one row whose columns are named by hexadecimal digits.
[[nodiscard]] inline std::vector<int> cells_of(const Sheet& sheet, int row, std::string_view columns, int first = 0) {
    std::vector<int> cells(columns.size());
    for (int i = 0; i < count_of(cells); ++i) {
        const char digit = at(columns, i);
        at(cells, i) = sheet.cell(first + (digit <= '9' ? digit - '0' : digit - 'a' + 10), row);
    }
    return cells;
}

struct LpcBlock {
    const char* name;
    int first_row;
    const char* columns;
    int passes;
    /// A block has a row for each of four facings, or one that faces `only`.
    int rows = 4;
    Facing only = Facing::down;
};

inline constexpr std::array<LpcBlock, 17> lpc_blocks{{
    {"spellcast", 0, "0123456", 1},
    {"thrust", 4, "01234567", 1},
    {"walk", 8, "12345678", forever},
    {"stand", 8, "0", forever},
    {"slash", 12, "012345", 1},
    {"shoot", 16, "0123456789abc", 1},
    {"hurt", 20, "012345", 1, 1, Facing::down},
    {"climb", 21, "012345", forever, 1, Facing::up},
    {"idle", 22, "001", forever},
    {"jump", 26, "012341", 1},
    {"sit", 30, "012", forever},
    {"emote", 34, "012", forever},
    {"run", 38, "01234567", forever},
    {"combat_idle", 42, "001", forever},
    {"one_handed_slash", 46, "0123456", 1},
    {"one_handed_backslash", 46, "012345789abc", 1},
    {"one_handed_half_slash", 50, "012345", 1},
}};

} // namespace detail

namespace layouts {

/// One loop per row, named `row0`, `row1`, ... Blank cells at a row's end are dropped.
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

/// RPG Maker VX to MZ: `walk` and `idle` in four facings on a sheet of 3x4 cells, or `0/walk` to `7/idle` on one of
/// 12x8.
template <class Data = NoData>
Result<std::vector<Entry<std::string, Data>>> rpg_maker(const Sheet& sheet, const LayoutOptions& options = {}) {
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

/// The Liberated Pixel Cup's universal sheet, classic (13x21 cells) or extended (13x54): `walk`, `slash`, ... per
/// facing.
template <class Data = NoData>
Result<std::vector<Entry<std::string, Data>>> lpc(const Sheet& sheet, const LayoutOptions& options = {}) {
    if (sheet.columns() < 13 || sheet.rows() < 21)
        return detail::fail("LPC layout: expected at least 13x21 cells, found ", sheet.columns(), "x", sheet.rows());
    detail::LayoutBuilder<Data> builder(sheet, options, ms(100));
    constexpr std::array<Facing, 4> facings{Facing::up, Facing::left, Facing::down, Facing::right};
    for (const detail::LpcBlock& block : detail::lpc_blocks) {
        if (block.first_row + block.rows > sheet.rows()) break;
        for (int i = 0; i < block.rows; ++i)
            builder.add(block.name, {.frames = detail::cells_of(sheet, block.first_row + i, block.columns),
                                     .passes = block.passes,
                                     .facing = block.rows == 1 ? block.only : detail::at(facings, i)});
    }
    return builder.take();
}

/// A block of rows per animation, top to bottom from `first_row`, with one row for each of `facings`.
/// In `animations`, `frames` lists columns. With down, right and up, left is shown by mirroring right.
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
