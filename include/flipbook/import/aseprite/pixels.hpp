// Reads the pixels of cels and tiles in any colour depth, and blends them onto a canvas.
#pragma once
#include <cstdint>
#include <utility>

#include "../../core/sheet/rect.hpp"
#include "../../image/image.hpp"
#include "blend.hpp"
#include "sprite.hpp"

namespace flipbook::detail::aseprite {

/// Blends `source(x, y)` onto each pixel of `area`, which lies within the canvas.
template <class Source>
void blend_area(Image& canvas, const PixelRect& area, Blend mode, int opacity, Source source) noexcept {
    for (int y = area.y; y < area.y + area.height; ++y)
        for (int x = area.x; x < area.x + area.width; ++x)
            if (const Rgba above = source(x, y); above.a != 0) {
                Rgba& pixel = canvas.at(x, y);
                pixel = blend(mode, pixel, above, opacity);
            }
}

/// Gives the colour of any pixel of a picture.
struct Pixels {
    const std::uint8_t* rows = nullptr;
    int width = 0;
    const Sprite& sprite;
    const Palette& palette;

    [[nodiscard]] Rgba at(int x, int y) const noexcept {
        const std::uint8_t* const p = rows + (std::int64_t{y} * width + x) * sprite.pixel_bytes;
        if (sprite.pixel_bytes == 4) return {p[0], p[1], p[2], p[3]};
        if (sprite.pixel_bytes == 2) return {p[0], p[0], p[0], p[1]};
        return *p == sprite.clear_index ? Rgba{} : palette[*p];
    }
};

/// Pixel (u, v) of a cell of a tilemap that holds `tile`.
[[nodiscard]] inline Rgba tile_pixel(const Tileset& tileset, const Pixels& tiles, const TileMasks& masks,
                                     std::uint32_t tile, int u, int v) noexcept {
    if (tile == (tileset.zero_is_empty ? 0 : 0xFFFF'FFFF) || masks.id == 0) return {};
    const std::uint32_t id = (tile & masks.id) / (masks.id & (~masks.id + 1)); // down by the mask's lowest bit
    if ((tile & masks.flip_x) != 0) u = tileset.tile.x - 1 - u;
    if ((tile & masks.flip_y) != 0) v = tileset.tile.y - 1 - v;
    if ((tile & masks.diagonal) != 0) std::swap(u, v);
    if (id >= static_cast<std::uint32_t>(tileset.count) || u >= tileset.tile.x || v >= tileset.tile.y) return {};
    return tiles.at(u, static_cast<int>(id) * tileset.tile.y + v);
}

} // namespace flipbook::detail::aseprite
