// Draws the frames of a sprite as Aseprite's editor shows them.
#pragma once
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <utility>
#include <vector>

#include "../../asset/names.hpp"
#include "../../core/base/numbers.hpp"
#include "../../core/base/result.hpp"
#include "../../core/sheet/rect.hpp"
#include "../../files/field_reader.hpp"
#include "../../image/image.hpp"
#include "../io/importer.hpp"
#include "blend.hpp"
#include "drawing_plan.hpp"
#include "pictures.hpp"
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

/// The rows of a picture, with what it takes to give their colours.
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

class Painter {
public:
    /// `choose_layers` has been applied to the sprite, which must outlive this.
    Painter(Importer& importer, const Sprite& sprite)
        : importer_(importer), sprite_(sprite), pictures_(importer, sprite),
          has_background_(std::any_of(sprite.layers.begin(), sprite.layers.end(),
                                      [](const Layer& layer) { return layer.background && layer.visible; })) {}

    /// A linked cel takes a few bytes to store and a whole canvas to draw, so a small file can ask for hours of work.
    /// This adds it all up first, and finds missing tilesets on the way.
    Result<void> charge_work() const {
        constexpr std::int64_t most_overdraw = 8;
        const std::int64_t most = importer_.options.limits.max_pixels;
        std::int64_t blended = 0;
        for (const SpriteFrame& frame : sprite_.frames)
            for (const auto& [group, strokes] : plan_of(sprite_, frame)) {
                const std::int64_t canvases = group < 0 ? 1 : at(sprite_.layers, group).level + 2;
                if (canvases * area_of(sprite_.size) > most)
                    return fail("expected at most ", most, " pixels (max_pixels), found groups that need ", canvases,
                                " canvases of ", sprite_.size);
                if (Result<void> allowed = importer_.charge_items(group < 0 ? 0 : 1); !allowed) return allowed;
                for (const Stroke& stroke : strokes) {
                    const Result<PixelRect> area = area_under(stroke);
                    if (!area) return area.error();
                    blended += area_of({area->width, area->height});
                }
                if (blended / most_overdraw > most)
                    return fail("expected layers that cover at most ", most_overdraw, " times ", most,
                                " pixels (max_pixels) over all frames, found at least ", blended);
            }
        return {};
    }

    Result<Image> draw(const SpriteFrame& frame) {
        const Palette& palette = at(sprite_.palettes, frame.palette);
        // Under a background layer, the clear index shows its colour like any other.
        const bool solid = sprite_.pixel_bytes == 1 && has_background_;
        Image canvas = Image::filled(sprite_.size, solid ? at(palette, sprite_.clear_index) : Rgba{});
        if (const Result<void> drawn = draw_on(canvas, plan_of(sprite_, frame), -1, palette); !drawn)
            return drawn.error();
        return canvas;
    }

private:
    Result<void> draw_on(Image& canvas, const DrawingPlan& plan, int group, const Palette& palette) {
        for (const Stroke& stroke : plan.find(group)->second) {
            const Result<PixelRect> area = area_under(stroke);
            if (!area) return area.error();
            if (area->width == 0 || area->height == 0) continue;
            if (stroke.cel) {
                if (Result<void> drawn = draw_cel(canvas, *area, *stroke.cel, palette); !drawn) return drawn;
                continue;
            }
            Image apart = Image::filled(sprite_.size);
            if (Result<void> drawn = draw_on(apart, plan, stroke.layer, palette); !drawn) return drawn;
            const Layer& layer = at(sprite_.layers, stroke.layer);
            blend_area(canvas, *area, layer.mode, layer.opacity, [&](int x, int y) { return apart.at(x, y); });
        }
        return {};
    }

    Result<void> draw_cel(Image& canvas, const PixelRect& area, const Cel& cel, const Palette& palette) {
        const Layer& layer = at(sprite_.layers, cel.layer);
        const Picture& picture = at(sprite_.pictures, cel.picture);
        const int opacity = times(cel.opacity, layer.opacity);
        const Result<Bytes> rows = pictures_.rows_of(cel.picture);
        if (!rows) return rows.error();
        if (!picture.tiled) {
            const Pixels pixels{rows->data(), picture.size.x, sprite_, palette};
            blend_area(canvas, area, layer.mode, opacity,
                       [&](int x, int y) { return pixels.at(x - cel.position.x, y - cel.position.y); });
            return {};
        }

        const Tileset& tileset = *tileset_of(layer);
        const Result<Bytes> tile_rows = pictures_.rows_of(tileset.picture);
        if (!tile_rows) return tile_rows.error();
        const Pixels tiles{tile_rows->data(), tileset.tile.x, sprite_, palette};
        blend_area(canvas, area, layer.mode, opacity, [&](int x, int y) {
            x -= cel.position.x;
            y -= cel.position.y;
            const std::int64_t cell = std::int64_t{y / tileset.tile.y} * picture.size.x + x / tileset.tile.x;
            const std::uint32_t tile = FieldReader(rows->subspan(static_cast<std::size_t>(cell * 4))).u32();
            return tile_pixel(tileset, tiles, picture.masks, tile, x % tileset.tile.x, y % tileset.tile.y);
        });
        return {};
    }

    /// The part of the canvas that a stroke can change.
    Result<PixelRect> area_under(const Stroke& stroke) const {
        if (!stroke.cel) return PixelRect{0, 0, sprite_.size.x, sprite_.size.y};
        const Picture& picture = at(sprite_.pictures, stroke.cel->picture);
        const Layer& layer = at(sprite_.layers, stroke.layer);
        const Tileset* const tileset = picture.tiled ? tileset_of(layer) : nullptr;
        if (picture.tiled && !tileset)
            return fail_at_byte(picture.offset, "the tiles of the layer ", in_quotes(layer.name),
                                " in this file, found that tileset ", layer.tileset, " is missing or kept in another");
        const glm::ivec2 unit = tileset ? tileset->tile : glm::ivec2(1, 1);
        const auto clip = [](int start, std::int64_t length, int side) {
            const int first = clamped(start, 0, side);
            return std::pair(first, static_cast<int>(clamped<std::int64_t>(start + length, 0, side)) - first);
        };
        const auto [x, width] = clip(stroke.cel->position.x, std::int64_t{picture.size.x} * unit.x, sprite_.size.x);
        const auto [y, height] = clip(stroke.cel->position.y, std::int64_t{picture.size.y} * unit.y, sprite_.size.y);
        return PixelRect{x, y, width, height};
    }

    /// Null unless its pixels are in this file.
    [[nodiscard]] const Tileset* tileset_of(const Layer& layer) const noexcept {
        const auto found = sprite_.tilesets.find(layer.tileset);
        return found != sprite_.tilesets.end() && found->second.picture >= 0 ? &found->second : nullptr;
    }

    Importer& importer_;
    const Sprite& sprite_;
    Pictures pictures_;
    bool has_background_;
};

} // namespace flipbook::detail::aseprite
