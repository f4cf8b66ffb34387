// The numbered frames of one or more images.
#pragma once
#include <cstdint>
#include <glm/vec2.hpp>
#include <utility>
#include <vector>

#include "../base/config.hpp"
#include "../base/numbers.hpp"
#include "../base/result.hpp"
#include "frame.hpp"
#include "frame_checks.hpp"
#include "sheet_options.hpp"

namespace flipbook {

/// A numbered list of frames, and the sizes of the images (*pages*) that hold them. It holds rectangles and never
/// pixels, so it works with whatever loads your textures.
class Sheet {
public:
    /// Makes a sheet with no pages and no frames.
    Sheet() noexcept = default;

    // Some of these functions are templates only so that a file which does not call them compiles faster.

    /// Cuts one image into equal cells, which are numbered row by row from the top left.
    template <class Size = glm::ivec2>
    static Result<Sheet> grid(const GridOptions& options) {
        const Result<Size> cells = detail::count_cells<Size>(options);
        if (!cells) return cells.error();
        const glm::ivec2 first(options.region.x + options.margin.x, options.region.y + options.margin.y);
        std::vector<Frame> frames(static_cast<std::size_t>(cells->x) * static_cast<std::size_t>(cells->y));
        for (int index = 0; index < detail::count_of(frames); ++index) {
            Frame& frame = detail::at(frames, index);
            frame.rect = {first.x + index % cells->x * (options.frame.x + options.spacing.x),
                          first.y + index / cells->x * (options.frame.y + options.spacing.y), options.frame.x,
                          options.frame.y};
            frame.pivot = options.pivot;
        }
        Result<Sheet> sheet = make(std::vector<Size>(1, options.image), std::move(frames), options.uv);
        if (sheet) sheet->cells_ = *cells;
        return sheet;
    }

    /// Makes a sheet for a packed atlas, from the size of each page and the frames that lie on them. It computes each
    /// frame's `uv`.
    template <class = void>
    static Result<Sheet> make(std::vector<glm::ivec2> pages, std::vector<Frame> frames, const UvOptions& uv = {}) {
        Sheet sheet;
        sheet.pages_ = std::move(pages);
        sheet.frames_ = std::move(frames);
        sheet.uv_options_ = uv;
        for (int page = 0; page < detail::count_of(sheet.pages_); ++page)
            if (const glm::ivec2 extent = detail::at(sheet.pages_, page); !detail::is_size(extent, 1))
                return detail::fail("page ", page, ": expected a size from 1 to ", detail::longest_side,
                                    " pixels a side, found ", extent);
        for (int index = 0; index < sheet.size(); ++index) {
            Frame& frame = detail::at(sheet.frames_, index);
            if (frame.size.x == 0 && frame.size.y == 0) frame.size = frame.trimmed_size();
            if (const Result<void> valid = detail::validate_frame(frame, sheet.pages_); !valid)
                return detail::fail("frame ", index, ": ", valid.error().message);
            sheet.compute_uv(frame);
        }
        return sheet;
    }

    /// The number of frames.
    [[nodiscard]] int size() const noexcept { return detail::count_of(frames_); }

    /// Gives a frame. `index` must be from 0 to `size() - 1`.
    [[nodiscard]] const Frame& operator[](int index) const noexcept {
        FLIPBOOK_ASSERT(index >= 0 && index < size(), "Sheet: no frame has this index");
        return detail::at(frames_, index);
    }

    /// All the frames, in order.
    [[nodiscard]] const std::vector<Frame>& frames() const noexcept { return frames_; }
    /// The size of each page in pixels.
    [[nodiscard]] const std::vector<glm::ivec2>& pages() const noexcept { return pages_; }
    /// The options with which the frames' texture coordinates were computed.
    [[nodiscard]] UvOptions uv_options() const noexcept { return uv_options_; }

    /// The number of cells across a grid. It is zero for a packed atlas.
    [[nodiscard]] int columns() const noexcept { return cells_.x; }
    /// The number of cells down a grid. It is zero for a packed atlas.
    [[nodiscard]] int rows() const noexcept { return cells_.y; }

    /// Gives the frame index of a cell. Outside the grid it is -1, which `AnimationSet::make` refuses.
    [[nodiscard]] int cell(int column_index, int row_index) const noexcept {
        const bool inside = column_index >= 0 && column_index < columns() && row_index >= 0 && row_index < rows();
        return inside ? row_index * columns() + column_index : -1;
    }

    /// Lists the frame indices of `count` cells of a row, from left to right. A cell outside the grid gives -1.
    [[nodiscard]] std::vector<int> row(int row_index, int count, int first_column = 0) const {
        return run_of_cells({first_column, row_index}, {1, 0}, count);
    }

    /// Lists the frame indices of `count` cells of a column, from top to bottom. A cell outside the grid gives -1.
    [[nodiscard]] std::vector<int> column(int column_index, int count, int first_row = 0) const {
        return run_of_cells({column_index, first_row}, {0, 1}, count);
    }

    /// Appends a frame that lies on one of the pages, such as a larger cell below a grid, and returns its index. The
    /// grid's columns and rows do not change. If `make` would refuse the frame, it adds nothing and returns -1.
    template <class Copy = Frame>
    int add(const Frame& frame) {
        Copy added = frame;
        if (added.size.x == 0 && added.size.y == 0) added.size = added.trimmed_size();
        if (!detail::validate_frame(added, pages_)) return -1;
        compute_uv(added);
        frames_.push_back(added);
        return size() - 1;
    }

    /// Appends a mirror image of a frame, pivot included, and returns its index. The two share their pixels. If there
    /// is no such frame, it adds nothing and returns -1, which `AnimationSet::make` refuses.
    template <class Copy = Frame>
    int add_mirrored(int index) {
        if (index < 0 || index >= size()) return -1;
        Copy frame = (*this)[index];
        frame.flip_x = !frame.flip_x;
        frame.offset.x = frame.size.x - frame.offset.x - frame.trimmed_size().x;
        frame.pivot.x = 1 - frame.pivot.x;
        compute_uv(frame);
        frames_.push_back(frame);
        return size() - 1;
    }

    /// Moves a frame's pivot, which is a fraction of its untrimmed size. Returns false, and changes nothing, if there
    /// is no such frame or the pivot is NaN or infinite.
    bool set_pivot(int index, glm::vec2 pivot) noexcept {
        if (index < 0 || index >= size() || !detail::is_finite(pivot)) return false;
        detail::at(frames_, index).pivot = pivot;
        return true;
    }

private:
    [[nodiscard]] std::vector<int> run_of_cells(glm::ivec2 first, glm::ivec2 stride, int count) const {
        std::vector<int> indices(static_cast<std::size_t>(detail::clamped(count, 0, detail::most_cells + 1)), -1);
        if (first.x > detail::most_cells || first.y > detail::most_cells) return indices;
        for (int i = 0; i < detail::count_of(indices); ++i)
            detail::at(indices, i) = cell(first.x + i * stride.x, first.y + i * stride.y);
        return indices;
    }

    void compute_uv(Frame& frame) const noexcept {
        const glm::ivec2 page = detail::at(pages_, frame.page);
        const PixelRect& rect = frame.rect;
        const double inset = uv_options_.inset && rect.width > 0 && rect.height > 0 ? 0.5 : 0.0;
        const bool upside_down = uv_options_.origin == UvOrigin::bottom_left;
        // In double, because a float division is inexact under -ffast-math.
        const auto u = [&](double x) { return static_cast<float>(x / page.x); };
        const auto v = [&](double y) { return static_cast<float>((upside_down ? page.y - y : y) / page.y); };
        frame.uv = {{u(rect.x + inset), v(rect.y + inset)},
                    {u(rect.x + rect.width - inset), v(rect.y + rect.height - inset)}};
        const bool sideways = frame.rotation % 180 != 0;
        if (sideways ? frame.flip_y : frame.flip_x) std::swap(frame.uv.top_left.x, frame.uv.bottom_right.x);
        if (sideways ? frame.flip_x : frame.flip_y) std::swap(frame.uv.top_left.y, frame.uv.bottom_right.y);
    }

    std::vector<glm::ivec2> pages_;
    std::vector<Frame> frames_;
    glm::ivec2 cells_{0, 0};
    UvOptions uv_options_;
};

} // namespace flipbook
