// The rules about the edges of frames on their pages. One cause marks many frames, so each gives one finding.
#pragma once
#include <array>
#include <glm/vec2.hpp>
#include <string>
#include <vector>

#include "../asset/asset.hpp"
#include "frame_metrics.hpp"

namespace flipbook::detail {

/// Reads the pixels along one side of a rect on a page.
struct FrameEdge {
    const Image* page = nullptr;
    glm::ivec2 start{0, 0};
    glm::ivec2 outwards{0, 0};
    int length = 0;

    /// Returns the pixel that is `along` the side and `out` pixels outside the rect's outermost line. A pixel that is
    /// off the page is clear.
    [[nodiscard]] Rgba pixel(int along, int out) const noexcept {
        const int x = start.x + (outwards.x == 0 ? along : outwards.x * out);
        const int y = start.y + (outwards.y == 0 ? along : outwards.y * out);
        return x >= 0 && y >= 0 && x < page->size.x && y < page->size.y ? page->at(x, y) : Rgba{};
    }

    [[nodiscard]] int count_solid(int out) const noexcept {
        int count = 0;
        for (int along = 0; along < length; ++along) count += is_solid(pixel(along, out)) ? 1 : 0;
        return count;
    }
};

[[nodiscard]] inline std::array<FrameEdge, 4> edges_of(const Asset& asset, const Frame& frame) {
    const Image* page = &at(asset.images, frame.page);
    const auto [x, y, width, height] = frame.rect;
    return {{{page, {x, y}, {-1, 0}, height},
             {page, {x + width - 1, y}, {1, 0}, height},
             {page, {x, y}, {0, -1}, width},
             {page, {x, y + height - 1}, {0, 1}, width}}};
}

/// Whether a shape continues through the edge, rather than ending at it. `spaced` says that the cells have gaps.
[[nodiscard]] inline bool cuts_art(const FrameEdge& edge, bool spaced) {
    int through = 0;
    bool repeated = true;
    for (int along = 0; along < edge.length; ++along) {
        through += is_solid(edge.pixel(along, 0)) && is_solid(edge.pixel(along, 1)) ? 1 : 0;
        repeated = repeated && edge.pixel(along, 0) == edge.pixel(along, 1);
    }
    const int inside = edge.count_solid(0);
    const int outside = edge.count_solid(1);
    // Tiles and backdrops fill their cells, and a copy of the edge in the gap between cells is extrusion.
    if (through < 3 || inside == edge.length || (spaced && repeated)) return false;
    // Two drawings that only touch have different outlines there, or both narrow towards the border.
    if (through * 3 < max_of(inside, outside) * 2) return false;
    return edge.count_solid(-1) <= inside || edge.count_solid(2) <= outside;
}

/// Returns those of the frames `shown` whose border runs through art. Only a grid has any, since a packer does not cut.
[[nodiscard]] inline std::vector<int> cut_frames(const Asset& asset, const std::vector<int>& shown) {
    std::vector<int> cut;
    const Sheet& sheet = asset.sheet;
    if (sheet.columns() == 0) return cut;
    const PixelRect first = sheet[0].rect;
    const PixelRect last = sheet[sheet.cell(sheet.columns() - 1, sheet.rows() - 1)].rect;
    const bool spaced =
        last.x - first.x > (sheet.columns() - 1) * first.width || last.y - first.y > (sheet.rows() - 1) * first.height;
    for (const int index : shown) {
        bool any = false;
        for (const FrameEdge& edge : edges_of(asset, sheet[index])) any = any || cuts_art(edge, spaced);
        if (any) cut.push_back(index);
    }
    return cut;
}

/// Whether filtering at this edge would draw in something visible that the frame itself does not have there.
[[nodiscard]] inline bool bleeds(const FrameEdge& edge) {
    constexpr int noticeable = 32;
    for (int along = 0; along < edge.length; ++along) {
        const Rgba own = edge.pixel(along, 0);
        const Rgba other = edge.pixel(along, 1);
        // The frame's own colour, only fainter, is a soft edge that spills into the gap, and is no worse than clear.
        const auto differs = [&](int a, int b) { return magnitude(a - b) * other.a > noticeable * 255; };
        const bool more_opaque = other.a - own.a > noticeable;
        const bool other_color = differs(own.r, other.r) || differs(own.g, other.g) || differs(own.b, other.b);
        if (more_opaque || other_color) return true;
    }
    return false;
}

/// Returns those of `frames` that linear filtering would mix with other art.
[[nodiscard]] inline std::vector<int> bleeding_frames(const Asset& asset, const std::vector<int>& frames) {
    std::vector<int> bleeding;
    if (asset.sheet.uv_options().inset) return bleeding;
    for (const int index : frames) {
        const Frame& frame = asset.sheet[index];
        if (frame.rect.width == 0 || frame.rect.height == 0) continue;
        bool any = false;
        for (const FrameEdge& edge : edges_of(asset, frame)) any = any || bleeds(edge);
        if (any) bleeding.push_back(index);
    }
    return bleeding;
}

} // namespace flipbook::detail
