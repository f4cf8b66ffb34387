// Reads the pixels of a sheet's frames from its pages. This header needs no decoder.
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

/// Finds where pixel (x, y) of a frame's upright, trimmed art is stored on its page.
[[nodiscard]] inline glm::ivec2 position_on_page(const Frame& frame, int x, int y) noexcept {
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

/// Copies a frame's pixels as they are shown: upright and flipped, but still trimmed. Its rect must be within `page`.
[[nodiscard]] inline Image upright_art(const Image& page, const Frame& frame) {
    Image art = Image::filled(frame.trimmed_size());
    for (int y = 0; y < art.size.y; ++y)
        for (int x = 0; x < art.size.x; ++x) {
            const glm::ivec2 from = position_on_page(frame, x, y);
            art.at(x, y) = page.at(from.x, from.y);
        }
    return art;
}

/// Checks whether every pixel in `rect` is transparent. `rect` must be within the image.
[[nodiscard]] inline bool is_blank(const Image& image, const PixelRect& rect) noexcept {
    for (int y = rect.y; y < rect.y + rect.height; ++y)
        for (int x = rect.x; x < rect.x + rect.width; ++x)
            if (image.at(x, y).a != 0) return false;
    return true;
}

/// Finds the smallest rect that holds every visible pixel. It is all zeros if the whole image is transparent.
[[nodiscard]] inline PixelRect drawn_bounds(const Image& image) noexcept {
    PixelRect rect{0, 0, image.size.x, image.size.y};
    while (rect.height > 0 && is_blank(image, {0, rect.height - 1, rect.width, 1})) --rect.height;
    if (rect.height == 0) return {};
    for (; is_blank(image, {0, rect.y, rect.width, 1}); ++rect.y) --rect.height;
    for (; is_blank(image, {rect.x, rect.y, 1, rect.height}); ++rect.x) --rect.width;
    while (is_blank(image, {rect.x + rect.width - 1, rect.y, 1, rect.height})) --rect.width;
    return rect;
}

} // namespace detail

/// Copies one frame out of `page`, as the artist drew it: upright, untrimmed, and flipped as the frame says. Art that
/// reaches outside the untrimmed frame is cut off. It is an error if the frame's rect is not within `page`, or if its
/// size is above `options.max_pixels`.
inline Result<Image> cut_frame(const Image& page, Frame frame, const ImageLimits& options = {}) {
    const glm::ivec2 art = frame.trimmed_size();
    if (frame.size.x == 0 && frame.size.y == 0) frame.size = art;
    frame.page = 0;
    Result<void> valid = detail::validate_frame(frame, std::vector<glm::ivec2>(1, page.size));
    if (valid) valid = detail::validate_area(frame.size, options.max_pixels);
    if (valid) valid = detail::validate_memory(frame.size);
    if (!valid) return detail::fail("cut_frame: ", valid.error().message);

    Image drawing = Image::filled(frame.size);
    const glm::ivec2 offset = frame.offset;
    for (int y = detail::max_of(0, -offset.y); y < detail::min_of(art.y, frame.size.y - offset.y); ++y)
        for (int x = detail::max_of(0, -offset.x); x < detail::min_of(art.x, frame.size.x - offset.x); ++x) {
            const glm::ivec2 from = detail::position_on_page(frame, x, y);
            drawing.at(offset.x + x, offset.y + y) = page.at(from.x, from.y);
        }
    return drawing;
}

/// Finds the frames whose pixels are all transparent, for `LayoutOptions::blank`. It returns their indices in order.
/// A frame that is not within one of `pages` is not listed.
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

/// Finds the frames whose pixels are all transparent, in a sheet of one page.
[[nodiscard]] inline std::vector<int> blank_frames(const Sheet& sheet, const Image& image) {
    return blank_frames(sheet, std::span<const Image>(&image, 1));
}

} // namespace flipbook
