// Gives each frame a page of its own, for an array texture in which no frame has a neighbour. It makes no GL calls.
#pragma once
#include <glm/vec2.hpp>
#include <span>
#include <utility>
#include <vector>

#include "../core/base/numbers.hpp"
#include "../core/base/result.hpp"
#include "../core/sheet/frame_checks.hpp"
#include "../core/sheet/sheet.hpp"
#include "../image/atlas.hpp"

namespace flipbook::gl {

/// Cuts a sheet's images into one page for each frame, for `Renderer::make_texture_array`. No other frame can then
/// bleed into a frame, whatever shader or sampler reads it. Frame `i` is all of page `i`, and keeps its trimming,
/// rotation and pivot, so the same animations suit the new sheet. It is an error if a frame is not within one of
/// `pages`.
inline Result<Atlas> page_per_frame(const Sheet& sheet, std::span<const Image> pages) {
    std::vector<Frame> frames = sheet.frames();
    std::vector<Image> cut;
    std::vector<glm::ivec2> sizes;
    for (Frame& frame : frames) {
        const int index = detail::count_of(cut);
        const PixelRect rect = frame.rect;
        if (frame.page >= detail::count_of(pages))
            return detail::fail("frame ", index, ": expected an image for page ", frame.page, ", found ", pages.size(),
                                " images");
        const Image& page = detail::at(pages, frame.page);
        const bool has_all_pixels = detail::area_of(page.size) == detail::count_of(page.pixels);
        if (!has_all_pixels || !detail::lies_within(rect, page.size))
            return detail::fail("frame ", index, ": expected page ", frame.page, " to be ",
                                detail::at(sheet.pages(), frame.page), " pixels, found ", page.size, " with ",
                                page.pixels.size(), " in all");

        sizes.emplace_back(detail::max_of(rect.width, 1), detail::max_of(rect.height, 1));
        Image& art = cut.emplace_back(Image::filled(sizes.back()));
        for (int y = 0; y < rect.height; ++y)
            for (int x = 0; x < rect.width; ++x) art.at(x, y) = page.at(rect.x + x, rect.y + y);
        frame.rect = {0, 0, rect.width, rect.height};
        frame.page = index;
    }
    Result<Sheet> paged = Sheet::make(std::move(sizes), std::move(frames));
    if (!paged) return paged.error();
    return Atlas{std::move(*paged), std::move(cut)};
}

} // namespace flipbook::gl
