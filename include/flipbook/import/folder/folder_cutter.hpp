// Splits the strips and sheets of a folder into frames, as `LoadOptions::grid` says.
#pragma once
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <glm/vec2.hpp>
#include <string>
#include <utility>
#include <vector>

#include "../../core/base/vector.hpp"
#include "../cutting/cut_image.hpp"
#include "../formats/grid_image.hpp"
#include "folder_guesses.hpp"
#include "folder_image.hpp"
#include "folder_warnings.hpp"

namespace flipbook::detail {

/// True if the options ask for a folder's images to be cut.
[[nodiscard]] inline bool asks_for_cutting(const ImageGrid& grid) noexcept {
    return grid.guess || has_frame_size(grid) || has_known_layout(grid);
}

/// Cuts each image of a folder that has several cells. An image that the grid does not fit stays whole, with a warning.
class FolderCutter {
public:
    /// All the arguments must outlive this.
    FolderCutter(const Importer& importer, const std::filesystem::path& folder, FolderWarnings& warnings) noexcept
        : importer_(importer), grid_(importer.options.grid), folder_(folder), warnings_(warnings) {}

    Result<void> cut_all(Vector<FolderImage>& images) {
        if (Result<void> valid = validate_grid(); !valid) return valid;
        const bool is_given = has_frame_size(grid_) || has_known_layout(grid_);
        const std::vector<GridGuess> guesses = is_given ? std::vector<GridGuess>() : guess_folder_grids(images, grid_);
        std::int64_t frames = 0;
        for (int index = 0; index < count_of(images); ++index) {
            FolderImage& image = at(images, index);
            // While an image is split, its pixels are held twice.
            const std::int64_t copy = area_of(image.pictures.front().pixels.size) * LoadBudget::bytes_per_pixel;
            Result<void> done = importer_.validate_memory(asks_for_cutting(grid_) ? copy : 0);
            if (done && image.is_whole)
                done = is_given ? cut_as_given(image) : cut_as_guessed(image, at(guesses, index));
            frames += count_of(image.pictures);
            if (done) done = importer_.validate_frame_count(frames);
            if (!done) return fail(printable_path(image.path), ": ", done.error().message);
        }
        return {};
    }

private:
    /// Options that no image could satisfy are an error, and not a warning for each image.
    Result<void> validate_grid() const {
        const glm::ivec2 frame = has_frame_size(grid_) ? grid_.frame : glm::ivec2(1, 1);
        const glm::vec2 pivot = grid_.pivot.value_or(glm::vec2(0, 0));
        const bool is_valid =
            is_size(frame, 1) && is_size(grid_.margin, 0) && is_size(grid_.spacing, 0) && is_finite(pivot);
        if (is_valid) return {};
        return count_cells({glm::ivec2(1, 1), frame, grid_.margin, grid_.spacing, pivot}).error();
    }

    [[nodiscard]] PlainImage plain(const FolderImage& image) const {
        const Image& pixels = image.pictures.front().pixels;
        return {folder_ / image.path, pixels.size, &pixels};
    }

    Result<void> cut_as_given(FolderImage& image) {
        const glm::ivec2 size = plain(image).size;
        if (has_known_layout(grid_)) {
            Result<CutImage> cut = cut_by_known_layout(importer_, plain(image));
            if (!cut || cut->animations.empty()) {
                warnings_.add(image.path, text("left whole (", cut ? "it is blank" : cut.error().message, ")"));
                return {};
            }
            const std::string prefix = cut->named_for_file ? image.folder_prefix() : image.animation_name() + "/";
            for (Entry<>& entry : cut->animations) entry.id.insert(0, prefix);
            split(image, std::move(*cut));
            return {};
        }
        if (size == grid_.frame) return {};
        const glm::ivec2 room = size - grid_.margin;
        if (room.x >= grid_.frame.x && room.y >= grid_.frame.y)
            return cut_strip(image, cut_with_cell(grid_, grid_.frame));
        warnings_.add(image.path, text("left whole, since a cell of ", grid_.frame, " does not fit"));
        return {};
    }

    Result<void> cut_as_guessed(FolderImage& image, const GridGuess& guess) {
        if (!grid_.guess) {
            if (!guess.cut.is_one_picture())
                warnings_.add(image.path, "loaded whole, though they look like strips or sheets; set grid.guess or "
                                          "grid.frame to cut them");
            return {};
        }
        if (!guess.sure) warnings_.add(image.path, describe_doubt(guess));
        return guess.cut.is_one_picture() ? Result<void>() : cut_strip(image, guess.cut);
    }

    /// Cuts an image that holds one animation in reading order, or one in each row if its rows end unevenly.
    Result<void> cut_strip(FolderImage& image, const GridCut& cells) {
        Result<CutImage> cut = cut_into_cells(importer_, plain(image), cells);
        if (!cut) return cut.error();
        std::vector<Entry<>> rows = layouts::rows(cut->sheet, {importer_.options.each, cut->blank}).value();
        if (rows.empty() || cut->sheet.size() == 1) return keep_first_cell(image, *cut);

        std::size_t cells_in_rows = 0;
        for (const Entry<>& row : rows) cells_in_rows += row.animation.frames.size();
        const std::vector<int> all = cells_in_reading_order(*cut);
        const bool rows_run_on = cells_in_rows == all.size() || cut->sheet.columns() == 1;
        if (rows_run_on) {
            cut->animations.push_back({image.animation_name(), {.frames = all, .each = importer_.each()}});
        } else {
            for (Entry<>& row : rows) row.id.insert(0, image.animation_name() + "/");
            cut->animations = std::move(rows);
        }
        // A strip that was wrapped tends to end in a short row. Full rows may be facings, or separate animations.
        const int columns = cut->sheet.columns();
        const bool has_full_rows = columns > 1 && count_of(all) > columns && count_of(all) % columns == 0;
        warn_of_likely_miscut(image, {cells.frame, cells.margin, cells.spacing, {columns, cut->sheet.rows()}},
                              rows_run_on && has_full_rows);
        if (grid_.layout == Layout::none) cut->animations.clear();
        split(image, std::move(*cut));
        return {};
    }

    void warn_of_likely_miscut(const FolderImage& image, const GridCut& cut, bool joins_full_rows) {
        if (has_frame_size(grid_)) {
            // One size was given for the whole folder, and an image such as a preview may have another.
            if (art_on_borders(plain(image), cut).value_or(0) > 0.75)
                warnings_.add(image.path, text("cells of ", cut.frame, " run through the art, so these may be miscut"));
            return;
        }
        const bool has_lpc_shape = cut.frame == glm::ivec2(lpc_cell_side, lpc_cell_side) && cut.cells.y >= 4 &&
                                   (cut.cells.x == 9 || cut.cells.x == 13);
        if (has_lpc_shape)
            warnings_.add(image.path, "these may suit the layout lpc, which gives each row its facing");
        else if (joins_full_rows)
            warnings_.add(image.path, "each of these sheets plays as one animation, row after row; load one by itself "
                                      "to have an animation for each row");
    }

    /// An image of one cell, or of none that is drawn, is still a single picture that may be a numbered frame.
    Result<void> keep_first_cell(FolderImage& image, const CutImage& cut) {
        for (const std::string& warning : cut.warnings) warnings_.add(image.path, warning);
        Image& pixels = image.pictures.front().pixels;
        pixels = upright_art(pixels, cut.sheet[0]);
        return {};
    }

    /// Replaces the whole image by its cells, but for those that are blank and in no animation.
    void split(FolderImage& image, CutImage cut) {
        for (const std::string& warning : cut.warnings) warnings_.add(image.path, warning);
        const Vector<char> shown = mark_shown_frames(cut);
        Vector<char> kept(shown.size(), 1);
        for (const int frame : cut.blank) at(kept, frame) = at(shown, frame);

        const Image whole = std::move(image.pictures.front().pixels);
        image.pictures.clear();
        std::vector<int> position_of(kept.size());
        for (int frame = 0; frame < cut.sheet.size(); ++frame) {
            at(position_of, frame) = count_of(image.pictures);
            if (at(kept, frame) != 0)
                image.pictures.push_back({upright_art(whole, cut.sheet[frame]), cut.sheet[frame].pivot});
        }
        for (Entry<>& entry : cut.animations)
            for (int& frame : entry.animation.frames) frame = at(position_of, frame);
        image.animations = std::move(cut.animations);
        image.is_whole = false;
    }

    const Importer& importer_;
    const ImageGrid& grid_;
    const std::filesystem::path& folder_;
    FolderWarnings& warnings_;
};

} // namespace flipbook::detail
