// Cuts a Liberated Pixel Cup image that holds one animation, as the generator's `walk.png` does.
#pragma once
#include <algorithm>
#include <array>
#include <glm/vec2.hpp>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../../asset/facing_names.hpp"
#include "../../containers/algorithms.hpp"
#include "../../core/animation/layouts.hpp"
#include "../../core/base/vector.hpp"
#include "cut_image.hpp"
#include "lpc_oversize.hpp"

namespace flipbook::detail {

/// Each name that the generator gives a file, and the first row of that animation on the universal sheet.
inline constexpr std::array<std::pair<std::string_view, int>, 17> lpc_file_names{{{"spellcast", 0},
                                                                                  {"thrust", 4},
                                                                                  {"walk", 8},
                                                                                  {"1h_slash", 46},
                                                                                  {"slash", 12},
                                                                                  {"shoot", 16},
                                                                                  {"hurt", 20},
                                                                                  {"climb", 21},
                                                                                  {"combat_idle", 42},
                                                                                  {"combat", 42},
                                                                                  {"idle", 22},
                                                                                  {"jump", 26},
                                                                                  {"sit", 30},
                                                                                  {"emote", 34},
                                                                                  {"run", 38},
                                                                                  {"backslash", 46},
                                                                                  {"halfslash", 50}}};

/// Returns a name's words, normalised and each between underscores, so that whole words can be searched for.
[[nodiscard]] inline std::string searchable_words(std::string_view name) {
    std::string words = "_";
    for (const std::string_view word : words_of(name)) words.append(normalised(word)).append("_");
    return words;
}

/// Tells which animation a file holds. Its own name may say so, or its folder's, as in `walk/red.png`.
class LpcFileName {
public:
    explicit LpcFileName(const PlainImage& image)
        : words_{searchable_words(image.stem()),
                 searchable_words(as_utf8(utf8_of(image.path.parent_path().filename())))} {}

    /// Returns the blocks of the universal sheet that the file is a copy of. It is empty if the name is not known.
    [[nodiscard]] Vector<LpcBlock> blocks() const {
        for (const std::string& words : words_) {
            for (const auto& [name, first_row] : lpc_file_names) {
                if (words.find(searchable_words(name)) == std::string::npos) continue;
                Vector<LpcBlock> found;
                for (const LpcBlock& block : lpc_blocks)
                    if (block.first_row == first_row) found.push_back(block);
                return found;
            }
        }
        return {};
    }

    /// Returns the oversize animation of this shape that the name gives, or else the most usual one; null if none.
    [[nodiscard]] const LpcOversize* oversize(int scale, int columns) const {
        const LpcOversize* found = nullptr;
        for (const LpcOversize& kind : lpc_oversizes) {
            if (kind.scale != scale || count_of(kind.body_columns) != columns) continue;
            // The generator's weapons are in folders such as `attack_slash_reverse`.
            const std::string_view name = kind.name;
            const std::string wanted =
                searchable_words(name.substr(0, min_of(name.find("_oversize"), name.find("_128"))));
            const bool is_named = (words_[0] + words_[1]).find(wanted) != std::string::npos;
            if (!found || is_named) found = &kind;
        }
        return found;
    }

    /// True if the file's own name is only that of an animation, with nothing to tell it from another file.
    [[nodiscard]] bool is_plain() const {
        const auto is = [&](std::string_view name) {
            return words_[0] == searchable_words(name) || words_[0] == "_1h" + searchable_words(name);
        };
        return any_of(lpc_file_names, [&](const auto& one) { return is(one.first); }) ||
               any_of(lpc_oversizes, [&](const auto& one) { return is(one.name); });
    }

private:
    std::array<std::string, 2> words_;
};

/// Adds the animations of a file that has the body's own cells. One whose name is not known, or that is too small for
/// its name, gets an animation of the file's name with each row's drawn cells.
inline void add_lpc_file_animations(LayoutBuilder<NoData>& builder, const PlainImage& image, CutImage& cut) {
    const Sheet& sheet = cut.sheet;
    bool is_known = false;
    const Vector<LpcBlock> blocks = LpcFileName(image).blocks();
    for (LpcBlock block : blocks) {
        block.first_row = 0;
        const std::vector<int> cells = cells_of(sheet, 0, block.columns);
        const bool fits = block.rows == sheet.rows() && *std::min_element(cells.begin(), cells.end()) >= 0;
        if (!fits) break;
        add_lpc_block(builder, sheet, block);
        is_known = true;
    }
    if (is_known) return;
    cut.named_for_file = true;
    for (int row = 0; row < sheet.rows(); ++row) {
        int count = sheet.columns();
        while (count > 0 && !builder.drawn(sheet.cell(count - 1, row))) --count;
        const Facing facing = sheet.rows() == 1 ? Facing::down : at(lpc_facings, row);
        builder.add(image.stem(), {.frames = sheet.row(row, count), .facing = facing});
    }
}

/// Cuts an image that is too small for a universal sheet. `body` is that image cut into the body's cells.
inline Result<CutImage> cut_lpc_file(const Importer& importer, const PlainImage& image, CutImage body) {
    const LpcFileName name(image);
    const glm::ivec2 cells(body.sheet.columns(), body.sheet.rows());
    const int scale = cells.y / 4;
    const bool is_oversize = scale > 1 && image.size == body.sheet[0].size * cells && cells % scale == glm::ivec2(0, 0);
    const LpcOversize* const kind = is_oversize && cells.y % 4 == 0 ? name.oversize(scale, cells.x / scale) : nullptr;
    if (!kind && cells.y != 1 && cells.y != 4)
        return fail("LPC layout: expected at least 13x21 cells, or one animation in 1 or 4 rows, found ", cells);

    Result<CutImage> cut = std::move(body);
    if (kind) {
        const Frame cell = cut->sheet[0];
        cut = cut_into_cells(importer, image, {.frame = cell.size * scale});
        if (!cut) return cut;
        for (int frame = 0; frame < cut->sheet.size(); ++frame)
            cut->sheet.set_pivot(frame, oversize_pivot(cell.pivot, scale));
    }
    cut->named_for_file = name.is_plain();
    LayoutBuilder<NoData> builder(cut->sheet, {importer.options.each, cut->blank}, ms(100));
    if (kind)
        for (int row = 0; row < 4; ++row)
            add_oversize_row(builder, *kind, cut->sheet.cell(0, row), at(lpc_facings, row));
    else
        add_lpc_file_animations(builder, image, *cut);
    cut->animations = builder.take();
    return cut;
}

} // namespace flipbook::detail
