// A plain image before and after it is cut into cells, and the steps of cutting that all layouts share.
#pragma once
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <glm/vec2.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../../core/animation/layouts.hpp"
#include "../../core/base/result.hpp"
#include "../../core/base/vector.hpp"
#include "../../core/sheet/sheet.hpp"
#include "../../grid/grid_cut.hpp"
#include "../../image/frame_pixels.hpp"
#include "../io/importer.hpp"
#include "drawn_pixels.hpp"

namespace flipbook::detail {

/// An image that no sprite file describes.
struct PlainImage {
    /// Some layouts read the file's name and its folder's.
    std::filesystem::path path{};
    glm::ivec2 size{0, 0};
    /// The pixels, after any colour key. It is never null, and the image is empty if it was not decoded.
    const Image* pixels = nullptr;
    /// Whether animations leave out blank cells. An image that is decoded only to find its cells keeps them.
    bool drop_blank_cells = true;

    /// The file's name without its folder and extension.
    [[nodiscard]] std::string stem() const { return as_utf8(utf8_of(path.stem())); }
};

/// The frames and animations of a plain image.
struct CutImage {
    /// A sheet whose only page is the image.
    Sheet sheet{};
    /// The indices of the frames that are blank, and of the cells that lie under a larger frame.
    std::vector<int> blank{};
    std::vector<Entry<>> animations{};
    /// What the user should check. These do not name the file.
    std::vector<std::string> warnings{};
    /// True if the file's name is what named the animations, as with LPC's `walk.png`.
    bool named_for_file = false;
};

[[nodiscard]] inline bool has_frame_size(const ImageGrid& grid) noexcept {
    return grid.frame != glm::ivec2(0, 0);
}

/// Returns the cut that has cells of this size and the gaps that the options give.
[[nodiscard]] inline GridCut cut_with_cell(const ImageGrid& grid, glm::ivec2 cell) noexcept {
    return {.frame = cell, .margin = grid.margin, .spacing = grid.spacing};
}

/// Describes a cut for a message, as `4x1 cells of 32x32`.
[[nodiscard]] inline std::string describe_cut(const GridCut& cut) {
    if (cut.is_one_picture()) return "one picture";
    std::string words = text(cut.cells, " cells of ", cut.frame);
    if (cut.margin != glm::ivec2(0, 0)) words += text(", margin ", cut.margin);
    if (cut.spacing != glm::ivec2(0, 0)) words += text(", spacing ", cut.spacing);
    return words;
}

/// The warning for a guess that is not sure.
[[nodiscard]] inline std::string describe_doubt(const GridGuess& guess) {
    return text("unsure of the grid: taken as ", describe_cut(guess.cut), ", but it may be ",
                describe_cut(guess.runner_up.value_or(GridCut{})), "; give the frame size to settle it");
}

/// Measures how much a cut's borders run through the art. It is near 0 if they follow clear gutters, and near 1 if they
/// fall anywhere. It is empty if there is no art to judge by.
[[nodiscard]] inline std::optional<double> art_on_borders(const PlainImage& image, const GridCut& cut) {
    const DrawnPixels drawn(*image.pixels);
    const std::int64_t art = drawn.count_in({0, 0, image.size.x, image.size.y});
    if (art == 0) return {};
    const glm::ivec2 pitch = cut.frame + cut.spacing;
    std::int64_t severed = 0;
    for (int column = 1; column < cut.cells.x; ++column)
        for (int x = cut.margin.x + column * pitch.x, y = 0; y < image.size.y; ++y)
            severed += drawn.is_drawn(x - 1, y) && drawn.is_drawn(x, y) ? 1 : 0;
    for (int row = 1; row < cut.cells.y; ++row)
        for (int y = cut.margin.y + row * pitch.y, x = 0; x < image.size.x; ++x)
            severed += drawn.is_drawn(x, y - 1) && drawn.is_drawn(x, y) ? 1 : 0;
    const double share_of_image = (cut.cells.x - 1.0) / image.size.x + (cut.cells.y - 1.0) / image.size.y;
    return static_cast<double>(severed) / (static_cast<double>(art) * share_of_image);
}

/// Warns of art to the right of the last whole cell or below it. A gap's width is allowed for extruded edges.
inline void warn_of_leftover_edges(const PlainImage& image, const GridCut& cut, CutImage& result) {
    const PixelRect& last = result.sheet[result.sheet.size() - 1].rect;
    const glm::ivec2 end(last.x + last.width, last.y + last.height);
    if (end == image.size) return;
    const DrawnPixels drawn(*image.pixels);
    const auto warn = [&](int width, const char* side) {
        result.warnings.push_back(
            text("the last ", width, " pixels at the ", side, " have art but make no whole cell of ", cut.frame));
    };
    const glm::ivec2 past_gap = end + (cut.spacing + 1) / 2;
    if (drawn.any_in({past_gap.x, 0, image.size.x, image.size.y})) warn(image.size.x - end.x, "right");
    if (drawn.any_in({0, past_gap.y, image.size.x, image.size.y})) warn(image.size.y - end.y, "bottom");
}

/// Cuts an image into equal cells, with no animations yet. `pivot` is used unless the options give one.
inline Result<CutImage> cut_into_cells(const Importer& importer, const PlainImage& image, const GridCut& cut,
                                       glm::vec2 pivot = glm::vec2(0.5f, 0.5f)) {
    const GridOptions grid{.image = image.size,
                           .frame = cut.frame,
                           .margin = cut.margin,
                           .spacing = cut.spacing,
                           .pivot = importer.options.grid.pivot.value_or(pivot),
                           .uv = importer.options.uv};
    const Result<glm::ivec2> cells = count_cells(grid);
    if (!cells) return cells.error();
    if (const Result<void> allowed = importer.validate_frame_count(area_of(*cells)); !allowed) return allowed.error();
    Result<Sheet> sheet = Sheet::grid(grid);
    if (!sheet) return sheet.error();
    CutImage result{std::move(*sheet)};
    if (image.drop_blank_cells) result.blank = blank_frames(result.sheet, *image.pixels);
    warn_of_leftover_edges(image, cut, result);
    return result;
}

/// Returns 1 for each frame that an animation shows, and 0 for the others.
[[nodiscard]] inline Vector<char> mark_shown_frames(const CutImage& cut) {
    Vector<char> shown(static_cast<std::size_t>(cut.sheet.size()));
    for (const Entry<>& entry : cut.animations)
        for (const int frame : entry.animation.frames) at(shown, frame) = 1;
    return shown;
}

/// Warns of the cells that have art and that the layout's animations leave out.
inline void warn_of_unused_cells(const PlainImage& image, CutImage& cut) {
    Vector<char> accounted_for = mark_shown_frames(cut);
    for (const int frame : cut.blank) at(accounted_for, frame) = 1;
    const DrawnPixels drawn(*image.pixels);
    std::string places;
    for (int row = 0; row < cut.sheet.rows(); ++row) {
        int first = -1;
        int last = -1;
        for (int column = 0; column < cut.sheet.columns(); ++column) {
            const int cell = cut.sheet.cell(column, row);
            if (at(accounted_for, cell) != 0 || !drawn.any_in(cut.sheet[cell].rect)) continue;
            if (first < 0) first = column;
            last = column;
        }
        if (first < 0) continue;
        places +=
            text(places.empty() ? "" : ", ", "row ", row, " column ", first, last > first ? text(" to ", last) : "");
    }
    if (!places.empty()) cut.warnings.push_back("the layout has no animation for the art in " + places);
}

} // namespace flipbook::detail
