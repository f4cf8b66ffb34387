// What the layouts share: a list that leaves out blank animations, and the tables of well-known sheets.
#pragma once
#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../base/numbers.hpp"
#include "../base/time.hpp"
#include "../sheet/sheet.hpp"
#include "animation.hpp"
#include "facing.hpp"

namespace flipbook {

/// Adjusts the animations that the functions in `layouts` make.
struct LayoutOptions {
    /// The duration of a step. By default it is 100 ms, or RPG Maker's own: 1/6 s for a character, 1/5 s for a battler.
    Time each{};
    /// The indices of the cells that have no art, as `blank_frames` finds them. A wholly blank animation is left out.
    std::vector<int> blank{};
};

namespace detail {

/// Gathers a layout's animations. It is a template only so that programs which use no layout do not compile it.
template <class Data>
class LayoutBuilder {
public:
    /// `usual` is the duration of a step if the options give none.
    LayoutBuilder(const Sheet& sheet, const LayoutOptions& options, Time usual)
        : each_(options.each == Time{} ? usual : options.each), drawn_(static_cast<std::size_t>(sheet.size()), 1) {
        for (const int index : options.blank)
            if (index >= 0 && index < sheet.size()) at(drawn_, index) = 0;
    }

    [[nodiscard]] bool drawn(int index) const noexcept { return at(drawn_, index) != 0; }

    /// Times an animation and adds it, unless all its frames are blank.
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

/// The tables below list columns as hexadecimal digits, one for each step. This reads one digit.
[[nodiscard]] constexpr int column_of_digit(char digit) noexcept {
    return digit <= '9' ? digit - '0' : digit - 'a' + 10;
}

/// Returns the cells of one row at these columns, which count from `first_column`.
[[nodiscard]] inline std::vector<int> cells_of(const Sheet& sheet, int row, std::string_view columns,
                                               int first_column = 0) {
    std::vector<int> cells(columns.size());
    for (int i = 0; i < count_of(cells); ++i)
        at(cells, i) = sheet.cell(first_column + column_of_digit(at(columns, i)), row);
    return cells;
}

/// The motions of an RPG Maker side-view battler. Each is three cells wide, and they run down the sheet in sixes.
inline constexpr std::array<const char*, 18> battler_motions{
    "walk",  "wait",  "chant", "guard",  "damage",  "evade", "thrust",   "swing", "missile",
    "skill", "spell", "item",  "escape", "victory", "dying", "abnormal", "sleep", "dead"};

/// Where one animation lies on the Liberated Pixel Cup's universal sheet.
struct LpcBlock {
    const char* name;
    int first_row;
    const char* columns;
    int passes;
    /// A block has a row for each of `lpc_facings`, or one row that faces `only_facing`.
    int rows = 4;
    Facing only_facing = Facing::down;
};

inline constexpr std::array<Facing, 4> lpc_facings{Facing::up, Facing::left, Facing::down, Facing::right};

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

/// Adds an LPC block's animation in each of its facings.
template <class Data>
void add_lpc_block(LayoutBuilder<Data>& builder, const Sheet& sheet, const LpcBlock& block) {
    for (int row = 0; row < block.rows; ++row)
        builder.add(block.name, {.frames = cells_of(sheet, block.first_row + row, block.columns),
                                 .passes = block.passes,
                                 .facing = block.rows == 1 ? block.only_facing : at(lpc_facings, row)});
}

/// Makes the animations of a side-view battler, from a sheet of 9x6 cells.
template <class Data>
std::vector<Entry<std::string, Data>> battler_animations(const Sheet& sheet, const LayoutOptions& options) {
    LayoutBuilder<Data> builder(sheet, options, fps(5));
    for (int motion = 0; motion < count_of(battler_motions); ++motion) {
        const bool plays_once = motion >= 4 && motion < 12; // from `damage` to `item`
        builder.add(at(battler_motions, motion),
                    {.frames = cells_of(sheet, motion % 6, plays_once ? "012" : "0121", motion / 6 * 3),
                     .passes = plays_once ? 1 : forever,
                     .facing = Facing::left});
    }
    return builder.take();
}

} // namespace detail

} // namespace flipbook
