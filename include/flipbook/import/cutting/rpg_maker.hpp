// Cuts an RPG Maker sheet, which may hold one character, eight characters or a side-view battler.
#pragma once
#include <glm/vec2.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../../core/animation/layouts.hpp"
#include "../../core/base/vector.hpp"
#include "cut_image.hpp"
#include "drawn_pixels.hpp"

namespace flipbook::detail {

/// Returns the cut into exactly this many cells, if the image's size allows it.
[[nodiscard]] inline std::optional<GridCut> cut_into(glm::ivec2 cells, const PlainImage& image, const ImageGrid& grid) {
    const glm::ivec2 room = image.size - grid.margin + grid.spacing;
    if (room % cells != glm::ivec2(0, 0)) return {};
    return GridCut{room / cells - grid.spacing, grid.margin, grid.spacing, cells};
}

/// Counts the cells of a cut that have art.
[[nodiscard]] inline int count_drawn_cells(const PlainImage& image, const GridCut& cut) {
    const DrawnPixels drawn(*image.pixels);
    int count = 0;
    for (int cell = 0; cell < cut.cells.x * cut.cells.y; ++cell) {
        const glm::ivec2 place(cell % cut.cells.x, cell / cut.cells.x);
        const glm::ivec2 corner = cut.margin + place * (cut.frame + cut.spacing);
        count += drawn.any_in({corner.x, corner.y, cut.frame.x, cut.frame.y}) ? 1 : 0;
    }
    return count;
}

/// The engine takes a sheet for one character if the marks that start its name, `!` and `$`, include `$`.
[[nodiscard]] inline bool is_marked_as_one_character(const PlainImage& image) {
    const std::string name = image.stem();
    return name.find('$') < name.find_first_not_of("!$");
}

/// The cells that were chosen for an RPG Maker sheet, and what to tell the user about them, if anything.
struct RpgMakerCut {
    GridCut cut{};
    std::string warning{};
};

/// Chooses among the cuts that an unmarked sheet's size allows, the most usual first. The size alone is not enough: the
/// engine's own battlers and its sheets of eight characters are both 576x384.
[[nodiscard]] inline RpgMakerCut choose_by_art(const PlainImage& image, const Vector<GridCut>& cuts, bool guess) {
    const GridCut& usual = cuts.front();
    const std::optional<double> usual_damage = art_on_borders(image, usual);
    const bool gives_slivers = usual.cells.x == 12 && usual.frame.y >= 2 * usual.frame.x;
    const bool follows_gutters = usual_damage && *usual_damage < 0.25;
    if (follows_gutters) return {usual};

    for (const GridCut& other : cuts) {
        const bool is_much_cleaner = usual_damage && art_on_borders(image, other).value_or(0) * 3 < *usual_damage;
        if (!is_much_cleaner) continue;
        const bool is_battler = other.cells.x == 9;
        // A few large objects on a sheet of eight can also leave another cut's borders clear.
        const bool is_mostly_drawn = count_drawn_cells(image, other) * 2 >= other.cells.x * other.cells.y;
        if (is_mostly_drawn && is_battler) return {other};
        if (is_mostly_drawn && (gives_slivers || guess))
            return {other, text("it looks like one character, so it is cut into ", describe_cut(other),
                                "; start its name with $ to say so")};
        return {usual,
                text("cut into ", describe_cut(usual), " through the art; if it is ",
                     is_battler ? "a side-view battler" : "one character", ", give the cell size ", other.frame)};
    }
    if (!gives_slivers) return {usual};
    return {usual, text("cut into narrow cells of ", usual.frame,
                        "; if it is one character, start its name with $ or give the cell size")};
}

inline Result<RpgMakerCut> choose_rpg_maker_cut(const PlainImage& image, const ImageGrid& grid) {
    if (has_frame_size(grid)) return RpgMakerCut{cut_with_cell(grid, grid.frame)};
    // `Sheet::grid` has the message for these.
    if (!is_size(grid.margin, 0) || !is_size(grid.spacing, 0)) return RpgMakerCut{cut_with_cell(grid, image.size)};
    const bool marked = is_marked_as_one_character(image);
    Vector<GridCut> cuts;
    for (const glm::ivec2 cells : {glm::ivec2(12, 8), glm::ivec2(3, 4), glm::ivec2(9, 6)})
        if (const std::optional<GridCut> cut = cut_into(cells, image, grid); cut && (!marked || cells.x == 3))
            cuts.push_back(*cut);
    if (cuts.empty())
        return fail("RPG Maker layout: expected an image of 3x4 or 12x8 equal cells, or a battler's 9x6, found ",
                    image.size);
    if (cuts.size() == 1 || !is_size(cuts.front().frame, 1)) return RpgMakerCut{cuts.front()};
    return choose_by_art(image, cuts, grid.guess);
}

/// Cuts an image with `Layout::rpg_maker`. The pivot is at the feet, where the engine puts it.
inline Result<CutImage> cut_rpg_maker(const Importer& importer, const PlainImage& image) {
    const Result<RpgMakerCut> chosen = choose_rpg_maker_cut(image, importer.options.grid);
    if (!chosen) return chosen.error();
    Result<CutImage> cut = cut_into_cells(importer, image, chosen->cut, glm::vec2(0.5f, 1.0f));
    if (!cut) return cut;
    Result<std::vector<Entry<>>> animations = layouts::rpg_maker(cut->sheet, {importer.options.each, cut->blank});
    if (!animations) return animations.error();
    cut->animations = std::move(*animations);
    if (!chosen->warning.empty()) cut->warnings.push_back(chosen->warning);
    return cut;
}

} // namespace flipbook::detail
