// Reads the blocks of larger cells that the LPC generator adds below its universal sheet for long weapons and tools.
// A block has four rows. Its cells are two or three times as wide and high as the body's, with the body in the middle.
#pragma once
#include <array>
#include <cstdint>
#include <glm/vec2.hpp>
#include <string>
#include <string_view>
#include <utility>

#include "../../core/animation/layouts.hpp"
#include "../../core/base/vector.hpp"
#include "cut_image.hpp"
#include "drawn_pixels.hpp"

namespace flipbook::detail {

/// One of the generator's custom animations. Nothing in a sheet names it, so it is known by its shape and its body.
struct LpcOversize {
    const char* name;
    /// The side of a cell, in cells of the body.
    int scale;
    /// The row of the universal sheet, and the columns in it, that the generator copies the body from when it faces up.
    int body_row;
    std::string_view body_columns;
    int passes = 1;
    /// For a walk, the name of its first cell, which is not part of the loop.
    const char* standing_name = nullptr;
};

/// Of two that a sheet cannot tell apart, the first is chosen.
inline constexpr std::array<LpcOversize, 14> lpc_oversizes{{
    {"slash_oversize", 3, 12, "012345"},
    {"slash_reverse_oversize", 3, 12, "543210"},
    {"thrust_oversize", 3, 4, "01234567"},
    {"whip_oversize", 3, 12, "01453221"},
    {"tool_whip", 3, 12, "01453221"},
    {"slash_128", 2, 12, "012345"},
    {"halfslash_128", 2, 50, "012345"},
    {"thrust_128", 2, 4, "01234567"},
    {"walk_128", 2, 8, "012345678", forever, "stand_128"},
    {"tool_hammer", 2, 12, "554410000"},
    {"tool_axe", 2, 12, "5544310000"},
    {"backslash_128", 2, 46, "0123456789abc"},
    {"tool_rod", 2, 4, "0123454445423"},
    {"wheelchair", 1, 30, "22", forever},
}};

/// Returns the pivot that is on the same point of the body in a cell `scale` times as large.
[[nodiscard]] inline glm::vec2 oversize_pivot(glm::vec2 body_pivot, int scale) noexcept {
    return glm::vec2((glm::dvec2(body_pivot) + (scale - 1) / 2.0) / static_cast<double>(scale));
}

/// Adds the animations of one row of a block, whose frames have consecutive indices from `first_frame`.
inline void add_oversize_row(LayoutBuilder<NoData>& builder, const LpcOversize& kind, int first_frame, Facing facing) {
    Animation<> animation{.passes = kind.passes, .facing = facing};
    for (int column = kind.standing_name ? 1 : 0; column < count_of(kind.body_columns); ++column)
        animation.frames.push_back(first_frame + column);
    builder.add(kind.name, std::move(animation));
    if (kind.standing_name) builder.add(kind.standing_name, {.frames = {first_frame}, .facing = facing});
}

/// A block that was found on a sheet. It starts at `first_row` of the body's grid, and covers `4 * kind->scale` rows.
struct OversizeBlock {
    const LpcOversize* kind = nullptr;
    int first_row = 0;
};

/// Finds the oversize blocks of a universal sheet from its pixels.
class OversizeFinder {
public:
    /// `sheet` is the image cut into the body's cells, with no gaps. Both must outlive this.
    OversizeFinder(const Image& image, const Sheet& sheet) noexcept
        : image_(image), drawn_(image), sheet_(sheet), cell_(sheet[0].size) {}

    /// Returns how many rows come before the first block. The generator's universal sheet has had 21, 46 and 54.
    [[nodiscard]] int count_body_rows() const {
        for (const int rows : {21, 46}) {
            const int rest = sheet_.rows() - rows;
            if (rest < 8 || rest % 4 != 0) continue;
            // Only a block makes a sheet wider than 13 cells, and no later sheet has an odd number of rows.
            const bool must_be_block = rows == 21 && sheet_.columns() > 13;
            if (must_be_block || share_in_centres(rows, best_scale(rows)) > 0.5) return rows;
        }
        return min_of(sheet_.rows(), 54);
    }

    /// Returns the blocks from `row` down. It stops at art that is none of the known kinds.
    [[nodiscard]] Vector<OversizeBlock> find_blocks(int row) const {
        Vector<OversizeBlock> blocks;
        while (row + 4 <= sheet_.rows()) {
            const LpcOversize* const kind = identify(row, best_scale(row));
            if (!kind) break;
            blocks.push_back({kind, row});
            row += 4 * kind->scale;
        }
        return blocks;
    }

    /// Returns a cell of a block that starts at `first_row`.
    [[nodiscard]] PixelRect cell_of(int first_row, int scale, int column, int row) const noexcept {
        const glm::ivec2 size = cell_ * scale;
        return {column * size.x, first_row * cell_.y + row * size.y, size.x, size.y};
    }

private:
    [[nodiscard]] PixelRect centre_of(int first_row, int scale, int column, int row) const noexcept {
        const PixelRect whole = cell_of(first_row, scale, column, row);
        return {whole.x + (whole.width - cell_.x) / 2, whole.y + (whole.height - cell_.y) / 2, cell_.x, cell_.y};
    }

    /// The share of a block's art that lies where the bodies would be. At a wrong scale it is about a quarter or less.
    [[nodiscard]] double share_in_centres(int first_row, int scale) const {
        if (scale == 1 || first_row + 4 * scale > sheet_.rows()) return 0;
        const std::int64_t all = drawn_.count_in({0, first_row * cell_.y, image_.size.x, 4 * scale * cell_.y});
        std::int64_t central = 0;
        for (int row = 0; row < 4; ++row)
            for (int column = 0; column < sheet_.columns() / scale; ++column)
                central += drawn_.count_in(centre_of(first_row, scale, column, row));
        return all == 0 ? 0 : static_cast<double>(central) / static_cast<double>(all);
    }

    [[nodiscard]] int count_drawn_columns(int first_row, int scale) const {
        int columns = sheet_.columns() / scale;
        const auto is_drawn = [&](int column) {
            const PixelRect top = cell_of(first_row, scale, column, 0);
            return drawn_.any_in({top.x, top.y, top.width, 4 * top.height});
        };
        while (columns > 0 && !is_drawn(columns - 1)) --columns;
        return columns;
    }

    [[nodiscard]] int best_scale(int first_row) const {
        const int rows_left = sheet_.rows() - first_row;
        const bool is_wheelchair = count_drawn_columns(first_row, 1) == 2;
        if (is_wheelchair || rows_left < 8) return 1;
        return rows_left >= 12 && share_in_centres(first_row, 3) >= share_in_centres(first_row, 2) ? 3 : 2;
    }

    /// Counts the pixels of a block's top row that are the same as the body that this kind would have there.
    [[nodiscard]] std::int64_t count_body_pixels(int first_row, const LpcOversize& kind) const {
        if (kind.body_row >= first_row) return 0;
        std::int64_t same = 0;
        for (int column = 0; column < count_of(kind.body_columns); ++column) {
            const PixelRect centre = centre_of(first_row, kind.scale, column, 0);
            const PixelRect& body =
                sheet_[sheet_.cell(column_of_digit(at(kind.body_columns, column)), kind.body_row)].rect;
            for (int y = 0; y < cell_.y; ++y)
                for (int x = 0; x < cell_.x; ++x)
                    if (drawn_.is_drawn(body.x + x, body.y + y))
                        same += image_.at(body.x + x, body.y + y) == image_.at(centre.x + x, centre.y + y) ? 1 : 0;
        }
        return same;
    }

    /// Of the narrowest kinds that hold all of a block's art, returns the one whose body matches best; null if none.
    [[nodiscard]] const LpcOversize* identify(int first_row, int scale) const {
        const int drawn_columns = count_drawn_columns(first_row, scale);
        const LpcOversize* best = nullptr;
        std::pair<int, std::int64_t> best_rank;
        for (const LpcOversize& kind : lpc_oversizes) {
            const int columns = count_of(kind.body_columns);
            const bool fits = kind.scale == scale && columns >= drawn_columns && columns * scale <= sheet_.columns();
            if (!fits) continue;
            const std::pair rank(-columns, count_body_pixels(first_row, kind));
            if (best && rank <= best_rank) continue;
            best = &kind;
            best_rank = rank;
        }
        return best;
    }

    const Image& image_;
    DrawnPixels drawn_;
    const Sheet& sheet_;
    glm::ivec2 cell_;
};

} // namespace flipbook::detail
