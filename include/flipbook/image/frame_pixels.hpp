// The pixels that a sheet's frames stand for. It needs no decoder.
#pragma once
#include <glm/vec2.hpp>
#include <span>
#include <vector>

#include "../core/base/numbers.hpp"
#include "../core/base/result.hpp"
#include "../core/sheet/frame.hpp"
#include "../core/sheet/frame_checks.hpp"
#include "../core/sheet/sheet.hpp"
#include "image.hpp"

namespace flipbook {

namespace detail {

/// Where on its page a frame keeps pixel (x, y) of its upright, trimmed art.
[[nodiscard]] inline glm::ivec2 stored_at(const Frame& frame, int x, int y) noexcept {
    const glm::ivec2 art = frame.trimmed_size();
    if (frame.flip_x) x = art.x - 1 - x;
    if (frame.flip_y) y = art.y - 1 - y;
    const PixelRect& rect = frame.rect;
    switch (frame.rotation) {
    case 90: return {rect.x + art.y - 1 - y, rect.y + x};
    case 180: return {rect.x + art.x - 1 - x, rect.y + art.y - 1 - y};
    case 270: return {rect.x + y, rect.y + art.x - 1 - x};
    default: return {rect.x + x, rect.y + y};
    }
}

/// A frame's pixels with rotation and flips undone, still trimmed. Its rect must lie within the page.
[[nodiscard]] inline Image upright_art(const Image& page, const Frame& frame) {
    Image art = Image::filled(frame.trimmed_size());
    for (int y = 0; y < art.size.y; ++y)
        for (int x = 0; x < art.size.x; ++x) {
            const glm::ivec2 from = stored_at(frame, x, y);
            art.at(x, y) = page.at(from.x, from.y);
        }
    return art;
}

/// `rect` must lie within the image.
[[nodiscard]] inline bool is_blank(const Image& image, const PixelRect& rect) noexcept {
    for (int y = rect.y; y < rect.y + rect.height; ++y)
        for (int x = rect.x; x < rect.x + rect.width; ++x)
            if (image.at(x, y).a != 0) return false;
    return true;
}

} // namespace detail

/// The drawing as the artist made it: upright, untrimmed, and flipped as the frame says. `page` is the image that the
/// frame lies on. Art that overhangs the untrimmed frame is cut off. A rect outside the image is an error.
inline Result<Image> cut_frame(const Image& page, Frame frame, const ImageLimits& options = {}) {
    const glm::ivec2 art = frame.trimmed_size();
    if (frame.size.x == 0 && frame.size.y == 0) frame.size = art;
    frame.page = 0;
    Result<void> valid = detail::validate_frame(frame, std::vector<glm::ivec2>(1, page.size));
    if (valid) valid = detail::validate_area(frame.size, options.max_pixels);
    if (!valid) return detail::fail("cut_frame: ", valid.error().message);

    Image drawing = Image::filled(frame.size);
    const glm::ivec2 offset = frame.offset;
    for (int y = detail::max_of(0, -offset.y); y < detail::min_of(art.y, frame.size.y - offset.y); ++y)
        for (int x = detail::max_of(0, -offset.x); x < detail::min_of(art.x, frame.size.x - offset.x); ++x) {
            const glm::ivec2 from = detail::stored_at(frame, x, y);
            drawing.at(offset.x + x, offset.y + y) = page.at(from.x, from.y);
        }
    return drawing;
}

/// The indices of the frames whose pixels are all clear, in order, for `LayoutOptions::blank`. A frame that does not
/// lie within one of `pages` is not listed.
[[nodiscard]] inline std::vector<int> blank_frames(const Sheet& sheet, std::span<const Image> pages) {
    std::vector<int> blank;
    for (int index = 0; index < sheet.size(); ++index) {
        const Frame& frame = sheet[index];
        if (frame.page >= detail::count_of(pages)) continue;
        const Image& page = detail::at(pages, frame.page);
        if (detail::lies_within(frame.rect, page.size) && detail::is_blank(page, frame.rect)) blank.push_back(index);
    }
    return blank;
}

/// The same for a sheet of one page.
[[nodiscard]] inline std::vector<int> blank_frames(const Sheet& sheet, const Image& image) {
    return blank_frames(sheet, std::span<const Image>(&image, 1));
}

} // namespace flipbook
