// The checks that a grid or a frame must pass.
#pragma once
#include <cstdint>
#include <glm/vec2.hpp>
#include <string>
#include <vector>

#include "../base/numbers.hpp"
#include "../base/result.hpp"
#include "frame.hpp"
#include "sheet_options.hpp"

namespace flipbook::detail {

/// The limit on any length in pixels. Up to here a float holds every whole pixel, and a sum of a few lengths cannot
/// overflow.
inline constexpr int longest_side = 1 << 24;
/// The limit on the number of cells in a grid.
inline constexpr int most_cells = 1 << 22;

/// True if both sides are from `least` to `longest_side`.
[[nodiscard]] inline bool is_size(glm::ivec2 size, int least) noexcept {
    return size.x >= least && size.y >= least && size.x <= longest_side && size.y <= longest_side;
}

[[nodiscard]] inline bool is_finite(glm::vec2 vector) noexcept {
    return is_finite(static_cast<double>(vector.x)) && is_finite(static_cast<double>(vector.y));
}

[[nodiscard]] inline bool lies_within(const PixelRect& rect, glm::ivec2 image) noexcept {
    return is_size({rect.x, rect.y}, 0) && is_size({rect.width, rect.height}, 0) && rect.x + rect.width <= image.x &&
           rect.y + rect.height <= image.y;
}

[[nodiscard]] inline std::string describe(const PixelRect& rect) {
    return text(glm::ivec2(rect.width, rect.height), " at (", rect.x, ", ", rect.y, ")");
}

/// Validates a grid and gives its numbers of columns and rows. It is a template only so that a file which cuts no grid
/// does not compile it.
template <class Size = glm::ivec2>
Result<Size> count_cells(const GridOptions& grid) {
    const auto bad_size = [](const char* name, glm::ivec2 size, int least) {
        return fail("grid: expected ", name, " from ", least, " to ", longest_side, " pixels a side, found ", size);
    };
    if (!is_size(grid.image, 1)) return bad_size("an image", grid.image, 1);
    if (!is_size(grid.frame, 1)) return bad_size("a frame", grid.frame, 1);
    if (!is_size(grid.margin, 0)) return bad_size("a margin", grid.margin, 0);
    if (!is_size(grid.spacing, 0)) return bad_size("a spacing", grid.spacing, 0);
    if (!is_finite(grid.pivot)) return fail("grid: expected a finite pivot, found NaN or infinity");
    if (!lies_within(grid.region, grid.image))
        return fail("grid: expected a region inside the ", grid.image, " image, found ", describe(grid.region));

    const glm::ivec2 area = grid.region == PixelRect{} ? grid.image : glm::ivec2(grid.region.width, grid.region.height);
    const glm::ivec2 room(area.x - grid.margin.x, area.y - grid.margin.y);
    if (grid.frame.x > room.x || grid.frame.y > room.y)
        return fail("grid: expected a frame that fits in ", area, " pixels after a margin of ", grid.margin, ", found ",
                    grid.frame);
    const glm::ivec2 cells((room.x + grid.spacing.x) / (grid.frame.x + grid.spacing.x),
                           (room.y + grid.spacing.y) / (grid.frame.y + grid.spacing.y));
    if (std::int64_t{cells.x} * cells.y > most_cells)
        return fail("grid: expected at most ", most_cells, " cells, found ", cells);
    return cells;
}

inline Result<void> validate_frame(const Frame& frame, const std::vector<glm::ivec2>& pages) {
    if (frame.page < 0 || frame.page >= count_of(pages))
        return fail("expected a page below ", count_of(pages), ", found ", frame.page);
    if (const glm::ivec2 page = at(pages, frame.page); !lies_within(frame.rect, page))
        return fail("expected a rect inside the ", page, " page, found ", describe(frame.rect));
    if (frame.rotation < 0 || frame.rotation > 270 || frame.rotation % 90 != 0)
        return fail("expected a rotation of 0, 90, 180 or 270, found ", frame.rotation);
    if (!is_size(frame.size, 0))
        return fail("expected an untrimmed size from 0 to ", longest_side, " pixels a side, found ", frame.size);
    // The art may reach outside the untrimmed frame. Real exporters write such frames, and they draw correctly.
    if (!is_size(frame.offset, -longest_side))
        return fail("expected a trim offset within ", longest_side, " pixels, found ", frame.offset);
    if (!is_finite(frame.pivot)) return fail("expected a finite pivot, found NaN or infinity");
    return {};
}

} // namespace flipbook::detail
