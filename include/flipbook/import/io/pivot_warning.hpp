// Notices a pivot that was typed in pixels, where a fraction of the frame is meant.
#pragma once
#include <glm/vec2.hpp>
#include <string>

#include "../../core/base/numbers.hpp"
#include "../../core/base/result.hpp"
#include "../../core/sheet/frame_checks.hpp"
#include "decimal.hpp"

namespace flipbook::detail {

/// A pivot may lie a little outside its frame. One that is two frames from the corner is almost surely in pixels.
[[nodiscard]] inline bool looks_like_pixels(glm::vec2 pivot) noexcept {
    return is_finite(pivot) && (magnitude(pivot.x) >= 2 || magnitude(pivot.y) >= 2);
}

/// The warning for such a pivot, with the fraction that it would be on a frame of `size`.
[[nodiscard]] inline std::string describe_pixel_pivot(glm::vec2 pivot, glm::ivec2 size) {
    const auto pair = [&](double width, double height) {
        return text("[", write_decimal(static_cast<double>(pivot.x) / width, 6), ", ",
                    write_decimal(static_cast<double>(pivot.y) / height, 6), "]");
    };
    return text("the pivot ", pair(1, 1), " looks like pixels, but a pivot is a fraction of the frame; on a frame of ",
                size, " that point is ", pair(max_of(size.x, 1), max_of(size.y, 1)));
}

} // namespace flipbook::detail
