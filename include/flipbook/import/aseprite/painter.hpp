// Draws the frames of a sprite as Aseprite's editor shows them.
#pragma once
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <utility>

#include "../../asset/names.hpp"
#include "../../containers/algorithms.hpp"
#include "../../core/base/numbers.hpp"
#include "../../core/base/result.hpp"
#include "../../core/sheet/rect.hpp"
#include "../../files/field_reader.hpp"
#include "../../image/image.hpp"
#include "../io/importer.hpp"
#include "blend.hpp"
#include "drawing_plan.hpp"
#include "pictures.hpp"
#include "pixels.hpp"
#include "sprite.hpp"

namespace flipbook::detail::aseprite {

/// Draws the frames of one sprite.
class Painter {
public:
    /// `choose_layers` has been applied to the sprite, which must outlive this.
    Painter(Importer& importer, const Sprite& sprite)
        : importer_(importer), sprite_(sprite), pictures_(importer, sprite),
          has_background_(any_of(sprite.layers, [](const Layer& layer) { return layer.background && layer.visible; })) {
    }

    /// Adds up the drawing of all frames and tests it against the limits, before any is done. It also finds missing
    /// tilesets. A linked cel takes a few bytes to store and a whole canvas to draw, so a small file can ask for hours.
    Result<void> charge_work() const {
        const std::int64_t most = importer_.options.limits.max_pixels;
        std::int64_t work = 0;
        std::int64_t group_canvases = 0;
        for (const SpriteFrame& frame : sprite_.frames)
            for (const auto& [group, items] : plan_of(sprite_, frame)) {
                const std::int64_t canvases = group < 0 ? 1 : at(sprite_.layers, group).level + 2;
                if (canvases * area_of(sprite_.size) > most)
                    return fail("expected at most ", most, " pixels (max_pixels), found groups that need ", canvases,
                                " canvases of ", sprite_.size);
                group_canvases = max_of(group_canvases, canvases - 1);
                if (Result<void> allowed = importer_.charge_items(group < 0 ? 0 : 1); !allowed) return allowed;
                for (const DrawItem& item : items) {
                    const Result<PixelRect> area = area_under(item);
                    if (!area) return area.error();
                    work += area_of({area->width, area->height}) * cost_per_pixel(at(sprite_.layers, item.layer));
                }
                if (Result<void> allowed = importer_.validate_drawing(work); !allowed) return allowed;
            }
        const Result<void> allowed =
            importer_.charge_memory(group_canvases * area_of(sprite_.size) * LoadBudget::bytes_per_pixel);
        return allowed ? importer_.charge_drawing(work) : allowed;
    }

    /// Draws one frame. Call it for each frame in order.
    Result<Image> draw(int index) {
        const SpriteFrame& frame = at(sprite_.frames, index);
        const Palette& palette = at(sprite_.palettes, frame.palette);
        // Under a background layer, the clear index shows its colour like any other.
        const bool solid = sprite_.pixel_bytes == 1 && has_background_;
        Image canvas = Image::filled(sprite_.size, solid ? at(palette, sprite_.clear_index) : Rgba{});
        if (const Result<void> drawn = draw_on(canvas, plan_of(sprite_, frame), -1, palette); !drawn)
            return drawn.error();
        pictures_.finish_frame(index);
        return canvas;
    }

private:
    /// What one pixel of a layer counts as. It is in proportion to the measured time, so that the default limit
    /// allows a few seconds of drawing.
    [[nodiscard]] static std::int64_t cost_per_pixel(const Layer& layer) noexcept {
        const bool uses_floats =
            layer.mode == Blend::soft_light || (layer.mode >= Blend::hue && layer.mode <= Blend::luminosity);
        const std::int64_t blending = uses_floats ? 60 : layer.mode == Blend::normal ? 3 : 14;
        return blending + (layer.kind == LayerKind::tilemap ? 4 : 0);
    }

    Result<void> draw_on(Image& canvas, const DrawingPlan& plan, int group, const Palette& palette) {
        for (const DrawItem& item : *plan.value_of(group)) {
            const Result<PixelRect> area = area_under(item);
            if (!area) return area.error();
            if (area->width == 0 || area->height == 0) continue;
            if (item.cel) {
                if (Result<void> drawn = draw_cel(canvas, *area, *item.cel, palette); !drawn) return drawn;
                continue;
            }
            Image own_canvas = Image::filled(sprite_.size);
            if (Result<void> drawn = draw_on(own_canvas, plan, item.layer, palette); !drawn) return drawn;
            const Layer& layer = at(sprite_.layers, item.layer);
            blend_area(canvas, *area, layer.mode, layer.opacity, [&](int x, int y) { return own_canvas.at(x, y); });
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

    /// The part of the canvas that an item can change.
    Result<PixelRect> area_under(const DrawItem& item) const {
        if (!item.cel) return PixelRect{0, 0, sprite_.size.x, sprite_.size.y};
        const Picture& picture = at(sprite_.pictures, item.cel->picture);
        const Layer& layer = at(sprite_.layers, item.layer);
        const Tileset* const tileset = picture.tiled ? tileset_of(layer) : nullptr;
        if (picture.tiled && !tileset)
            return fail_at_byte(picture.offset, "the tiles of the layer ", in_quotes(layer.name),
                                " in this file, found that tileset ", layer.tileset, " is missing or kept in another");
        const glm::ivec2 unit = tileset ? tileset->tile : glm::ivec2(1, 1);
        const auto clip = [](int start, std::int64_t length, int side) {
            const int first = clamped(start, 0, side);
            return std::pair(first, static_cast<int>(clamped<std::int64_t>(start + length, 0, side)) - first);
        };
        const auto [x, width] = clip(item.cel->position.x, std::int64_t{picture.size.x} * unit.x, sprite_.size.x);
        const auto [y, height] = clip(item.cel->position.y, std::int64_t{picture.size.y} * unit.y, sprite_.size.y);
        return PixelRect{x, y, width, height};
    }

    /// The layer's tileset, or null unless its pixels are in this file.
    [[nodiscard]] const Tileset* tileset_of(const Layer& layer) const noexcept {
        const Tileset* tileset = sprite_.tilesets.value_of(layer.tileset);
        return tileset && tileset->picture >= 0 ? tileset : nullptr;
    }

    Importer& importer_;
    const Sprite& sprite_;
    Pictures pictures_;
    bool has_background_;
};

} // namespace flipbook::detail::aseprite
