// Cuts a frame down to the part that lies on its page, for `LoadOptions::lenient`.
#pragma once
#include <array>
#include <glm/vec2.hpp>
#include <optional>

#include "../../core/base/numbers.hpp"
#include "../../core/sheet/frame.hpp"
#include "../../core/sheet/frame_checks.hpp"

namespace flipbook::detail {

/// Returns `frame` without the part of its rect that lies outside a page of `page_size`. The untrimmed size stays, and
/// the offset moves so that the remaining pixels are drawn where they were. A frame that is wholly outside becomes
/// blank. Returns nothing if the frame lies on the page already, or has a fault that clipping cannot mend.
[[nodiscard]] inline std::optional<Frame> clipped_to_page(Frame frame, glm::ivec2 page_size) noexcept {
    const PixelRect rect = frame.rect;
    const bool is_well_formed = is_size({rect.x, rect.y}, -longest_side) && is_size({rect.width, rect.height}, 0) &&
                                is_size(frame.offset, -longest_side) && frame.rotation >= 0 && frame.rotation <= 270;
    if (!is_well_formed || lies_within(rect, page_size)) return {};
    if (frame.size == glm::ivec2(0, 0)) frame.size = frame.trimmed_size();

    const int left = max_of(-rect.x, 0);
    const int top = max_of(-rect.y, 0);
    const int right = max_of(rect.x + rect.width - page_size.x, 0);
    const int bottom = max_of(rect.y + rect.height - page_size.y, 0);
    frame.rect = {rect.x + left, rect.y + top, rect.width - left - right, rect.height - top - bottom};
    if (frame.rect.width <= 0 || frame.rect.height <= 0) {
        frame.rect = {};
        return frame;
    }

    // Each quarter turn clockwise moved every side of the art on to the next side of the rect.
    const std::array<int, 4> cut_from_rect{left, top, right, bottom};
    const auto cut_from_art = [&](int side) { return at(cut_from_rect, (side + frame.rotation / 90) % 4); };
    frame.offset.x += cut_from_art(frame.flip_x ? 2 : 0);
    frame.offset.y += cut_from_art(frame.flip_y ? 3 : 1);
    return frame;
}

} // namespace flipbook::detail
