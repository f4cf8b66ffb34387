#include "painting.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "../common/index.hpp"
#include "../output/pixel_limits.hpp"

namespace tool {

namespace {

void undo_premultiplying(fb::Image& image) {
    for (fb::Rgba& pixel : image.pixels)
        for (std::uint8_t* channel : {&pixel.r, &pixel.g, &pixel.b})
            if (pixel.a > 0)
                *channel = static_cast<std::uint8_t>(std::min(255, (*channel * 255 + pixel.a / 2) / pixel.a));
}

/// Puts `color`, which must not be clear, over a pixel.
void blend(fb::Rgba& under, fb::Rgba color) {
    const int top = color.a * 255;
    const int bottom = under.a * (255 - color.a);
    const int total = top + bottom;
    const auto mix = [&](int over, int below) {
        return static_cast<std::uint8_t>((over * top + below * bottom + total / 2) / total);
    };
    under = {mix(color.r, under.r), mix(color.g, under.g), mix(color.b, under.b),
             static_cast<std::uint8_t>((total + 127) / 255)};
}

/// Returns the average of the square of pixels that starts at `corner`. Clear pixels add no colour to it.
fb::Rgba average_of(const fb::Image& image, glm::ivec2 corner, int side) {
    std::array<std::int64_t, 3> sums{};
    std::int64_t alpha = 0;
    std::int64_t count = 0;
    for (int y = corner.y; y < std::min(corner.y + side, image.size.y); ++y) {
        for (int x = corner.x; x < std::min(corner.x + side, image.size.x); ++x) {
            const fb::Rgba pixel = image.at(x, y);
            sums = {sums[0] + pixel.r * pixel.a, sums[1] + pixel.g * pixel.a, sums[2] + pixel.b * pixel.a};
            alpha += pixel.a;
            ++count;
        }
    }
    if (alpha == 0) return {};
    const auto mean = [](std::int64_t sum, std::int64_t weight) { return static_cast<std::uint8_t>(sum / weight); };
    return {mean(sums[0], alpha), mean(sums[1], alpha), mean(sums[2], alpha), mean(alpha, count)};
}

fb::Image reduced(const fb::Image& image, int divisor) {
    auto result = fb::Image::filled((image.size + divisor - 1) / divisor);
    for (int y = 0; y < result.size.y; ++y)
        for (int x = 0; x < result.size.x; ++x)
            result.at(x, y) = average_of(image, glm::ivec2(x, y) * divisor, divisor);
    return result;
}

} // namespace

fb::Image trimmed_art(const fb::Image& page, fb::Frame frame) {
    frame.offset = {0, 0};
    frame.size = frame.trimmed_size();
    return pixel_count(frame.size) == 0 ? fb::Image{} : must(fb::cut_frame(page, frame));
}

fb::PixelRect united(const fb::PixelRect& a, const fb::PixelRect& b) {
    const int left = std::min(a.x, b.x);
    const int top = std::min(a.y, b.y);
    return {left, top, std::max(a.x + a.width, b.x + b.width) - left, std::max(a.y + a.height, b.y + b.height) - top};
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

FramePainter::FramePainter(const fb::Asset& asset, const UnrolledAnimation& animation, int fit)
    : asset_(asset), animation_(animation), area_(area_of_frames()) {
    if (const int side = std::max(area_.width, area_.height); fit > 0 && side > fit) {
        divisor_ = (side + fit - 1) / fit;
        area_ = area_of_frames();
    }
    for (const int index : animation.source().frames)
        largest_art_ = std::max(largest_art_, pixel_count(asset.sheet[index].trimmed_size()));
}

void FramePainter::draw(fb::Image& picture, glm::ivec2 pivot, int frame_index, float opacity) const {
    const fb::Frame& frame = asset_.sheet[frame_index];
    fb::Image art = trimmed_art(at(asset_.images, frame.page), frame);
    if (at(asset_.page_sources, frame.page).premultiplied) undo_premultiplying(art);
    if (animation_.mirrored())
        for (auto row = art.pixels.begin(); row != art.pixels.end(); row += art.size.x)
            std::reverse(row, row + art.size.x);
    if (divisor_ > 1) art = reduced(art, divisor_);
    const fb::PixelRect place = placed(frame, frame.offset, frame.trimmed_size());
    paint(picture, art, pivot + glm::ivec2(place.x, place.y), opacity);
}

/// Returns where a part of the untrimmed frame is drawn when the pivot is at (0, 0).
fb::PixelRect FramePainter::placed(const fb::Frame& frame, glm::ivec2 offset, glm::ivec2 size) const {
    glm::vec2 pivot = frame.pivot_pixels();
    if (animation_.mirrored()) {
        pivot.x = static_cast<float>(frame.size.x) - pivot.x;
        offset.x = frame.size.x - offset.x - size.x;
    }
    const auto start = [&](int axis) {
        // The untrimmed frame's corner is rounded as `Placement::snap` rounds it.
        const double corner = std::floor(std::clamp(-pivot[axis], -1e8f, 1e8f) + 0.5f);
        return static_cast<int>(std::floor((corner + offset[axis]) / divisor_));
    };
    const auto length = [&](int axis) { return std::max(1, (size[axis] + divisor_ - 1) / divisor_); };
    return {start(0), start(1), length(0), length(1)};
}

fb::PixelRect FramePainter::area_of_frames() const {
    std::optional<fb::PixelRect> area;
    for (const int index : animation_.source().frames) {
        const fb::Frame& frame = asset_.sheet[index];
        const fb::PixelRect untrimmed = placed(frame, {0, 0}, frame.size);
        area = united(area.value_or(untrimmed), untrimmed);
        if (pixel_count(frame.trimmed_size()) > 0)
            area = united(*area, placed(frame, frame.offset, frame.trimmed_size()));
    }
    return area.value_or(fb::PixelRect{});
}

} // namespace tool
