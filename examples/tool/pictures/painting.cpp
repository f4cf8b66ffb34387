#include "painting.hpp"

#include <flipbook/image/frame_pixels.hpp>

#include <algorithm>
#include <cmath>

#include "../text.hpp"

namespace tool {

namespace {

/// Where the untrimmed frame starts when its pivot is at (0, 0), rounded as `Placement::snap` does.
glm::ivec2 corner_of(const fb::Frame& frame, bool mirrored) {
    const glm::vec2 pivot = frame.pivot_pixels();
    const auto snap = [](float v) { return static_cast<int>(std::floor(std::clamp(v, -1e8f, 1e8f) + 0.5f)); };
    return {snap(mirrored ? pivot.x - static_cast<float>(frame.size.x) : -pivot.x), snap(-pivot.y)};
}

void undo_premultiplying(fb::Image& image) {
    for (fb::Rgba& pixel : image.pixels)
        for (std::uint8_t* channel : {&pixel.r, &pixel.g, &pixel.b})
            if (pixel.a > 0)
                *channel = static_cast<std::uint8_t>(std::min(255, (*channel * 255 + pixel.a / 2) / pixel.a));
}

} // namespace

fb::PixelRect area_around(const fb::Sheet& sheet, std::span<const Reel> reels) {
    glm::ivec2 least(INT_MAX);
    glm::ivec2 greatest(INT_MIN);
    for (const Reel& reel : reels) {
        for (const int index : reel.animation->frames) {
            const glm::ivec2 corner = corner_of(sheet[index], reel.mirrored);
            for (const int axis : {0, 1}) {
                least[axis] = std::min(least[axis], corner[axis]);
                greatest[axis] = std::max(greatest[axis], corner[axis] + std::max(sheet[index].size[axis], 1));
            }
        }
    }
    return {least.x, least.y, greatest.x - least.x, greatest.y - least.y};
}

void refuse_huge_picture(std::int64_t width, std::int64_t height) {
    constexpr std::int64_t longest_side = 65535;
    constexpr std::int64_t most_pixels = std::int64_t{1} << 27;
    if (width > longest_side || height > longest_side || width * height > most_pixels)
        throw Failure(text("the picture would be ", width, "x", height,
                           " pixels, which is too large; try a smaller --scale or one --animation"));
}

void blend(fb::Rgba& under, fb::Rgba color) {
    if (color.a == 0) return;
    const int top = color.a * 255;
    const int bottom = under.a * (255 - color.a);
    const int total = top + bottom;
    const auto mix = [&](int over, int below) {
        return static_cast<std::uint8_t>((over * top + below * bottom + total / 2) / total);
    };
    under = {mix(color.r, under.r), mix(color.g, under.g), mix(color.b, under.b),
             static_cast<std::uint8_t>((total + 127) / 255)};
}

void paint(fb::Image& picture, const fb::Image& art, glm::ivec2 corner, float opacity) {
    const glm::ivec2 room = picture.size - corner;
    for (int y = std::max(0, -corner.y); y < std::min(art.size.y, room.y); ++y) {
        for (int x = std::max(0, -corner.x), end = std::min(art.size.x, room.x); x < end; ++x) {
            fb::Rgba color = art.at(x, y);
            color.a = static_cast<std::uint8_t>(static_cast<float>(color.a) * opacity);
            if (color.a > 0) blend(picture.at(corner.x + x, corner.y + y), color);
        }
    }
}

void paint_frame(fb::Image& picture, const fb::PixelRect& area, const fb::Asset& asset, int index, bool mirrored,
                 float opacity) {
    const fb::Frame& frame = asset.sheet[index];
    fb::Image art = must(fb::cut_frame(at(asset.images, frame.page), frame));
    if (at(asset.page_sources, frame.page).premultiplied) undo_premultiplying(art);
    if (mirrored)
        for (auto row = art.pixels.begin(); row != art.pixels.end(); row += art.size.x)
            std::reverse(row, row + art.size.x);
    paint(picture, art, corner_of(frame, mirrored) - glm::ivec2(area.x, area.y), opacity);
}

} // namespace tool
