// Adds the chunks of a .aseprite file to a Sprite, one at a time.
#pragma once
#include <cstdint>
#include <glm/vec2.hpp>
#include <string>
#include <utility>

#include "../../asset/names.hpp"
#include "../../core/base/numbers.hpp"
#include "../../core/base/result.hpp"
#include "../../core/base/vector.hpp"
#include "../../files/field_reader.hpp"
#include "../io/importer.hpp"
#include "chunks.hpp"
#include "sprite.hpp"

namespace flipbook::detail::aseprite {

/// Reads the chunks whose meaning depends on earlier ones: a cel needs its layer, and user data needs its owner.
class ChunkReader {
public:
    /// Both must outlive this.
    ChunkReader(Importer& importer, Sprite& sprite) noexcept : importer_(importer), sprite_(sprite) {}

    [[nodiscard]] PaletteEditor& palette() noexcept { return palette_; }

    /// Reads the body of one chunk of the sprite's latest frame.
    Result<void> read(int type, FieldReader& in) {
        AsepriteTimeline& timeline = sprite_.timeline;
        switch (type) {
        case 0x0004: palette_.read_old(in, false); break;
        case 0x0011: palette_.read_old(in, true); break;
        case 0x2019: palette_.read(in); break;
        case 0x2004: owner_ = {}; return read_layer(in);
        case 0x2005: owner_ = {}; return read_cel(in);
        case 0x2023: owner_ = {}; return read_tileset(in);
        case 0x2020: give_to_owner(read_user_data(in)); break;
        case 0x2022:
            owner_ = {};
            timeline.slices.push_back(read_slice(in));
            break;
        case 0x2018:
            owner_ = {.tag = count_of(timeline.tags)};
            read_tags(in, timeline.tags);
            break;
        default: break; // colour profiles, masks, and whatever a later Aseprite adds
        }
        return {};
    }

private:
    /// User data belongs to the chunk before it. After a list of tags, there is one for each tag in turn.
    void give_to_owner(std::string words) {
        Vector<AsepriteTag>& tags = sprite_.timeline.tags;
        if (owner_.picture >= 0)
            at(sprite_.pictures, owner_.picture).text = std::move(words);
        else if (owner_.tag >= 0 && owner_.tag < count_of(tags))
            at(tags, owner_.tag++).data = std::move(words);
    }

    Result<void> read_layer(FieldReader& in) {
        Layer layer;
        const unsigned flags = in.u16();
        const int kind = in.u16();
        layer.level = in.u16();
        in.skip(4);
        const int mode = in.u16();
        const int opacity = in.u8();
        in.skip(3);
        layer.name = read_text(in);
        layer.kind = static_cast<LayerKind>(min_of(kind, static_cast<int>(LayerKind::unknown)));
        if (layer.kind == LayerKind::tilemap) layer.tileset = in.u32();
        layer.visible = (flags & 1U) != 0;
        layer.background = (flags & 8U) != 0 && layer.kind != LayerKind::group;
        layer.reference = (flags & 64U) != 0;

        const bool has_own_blending = !layer.background && (layer.kind != LayerKind::group || sprite_.composes_groups);
        if (layer.kind == LayerKind::unknown)
            importer_.warn("the layer ", in_quotes(layer.name), " is left out: its kind, ", kind, ", is unknown");
        else if (has_own_blending) {
            if (mode > static_cast<int>(Blend::divide)) return fail("expected a blend mode from 0 to 18, found ", mode);
            layer.mode = static_cast<Blend>(mode);
            if (sprite_.layers_have_opacity) layer.opacity = opacity;
        }
        return add_layer(std::move(layer));
    }

    /// Finds the group of a layer from its level and the layers before it.
    Result<void> add_layer(Layer layer) {
        if (const int most = importer_.options.limits.max_nesting; layer.level > most)
            return fail("expected groups at most ", most, " deep (max_nesting), found ", layer.level);
        int below = count_of(sprite_.layers) - 1;
        while (below >= 0 && at(sprite_.layers, below).level > layer.level) below = at(sprite_.layers, below).parent;
        const Layer* const neighbour = below < 0 ? nullptr : &at(sprite_.layers, below);
        if (neighbour && neighbour->level == layer.level) {
            layer.parent = neighbour->parent;
            layer.rank = neighbour->rank + 1;
        } else if (neighbour && neighbour->level == layer.level - 1 && neighbour->kind == LayerKind::group) {
            layer.parent = below;
        } else if (layer.level != 0) {
            return fail("expected a group around the layer ", in_quotes(layer.name), " at level ", layer.level,
                        ", found none");
        }
        sprite_.layers.push_back(std::move(layer));
        return {};
    }

    Result<void> read_cel(FieldReader& in) {
        Cel cel;
        cel.layer = in.u16();
        cel.position = in.i16_pair();
        cel.opacity = in.u8();
        const int kind = in.u16();
        cel.z_index = in.i16();
        in.skip(5);
        if (cel.layer >= count_of(sprite_.layers))
            return fail("expected a cel on one of ", sprite_.layers.size(), " layers, found one on layer ", cel.layer);
        const Layer& layer = at(sprite_.layers, cel.layer);
        if (layer.kind == LayerKind::unknown) return {};
        if (layer.kind == LayerKind::group)
            return fail("expected a cel on a layer with pixels, found one on the group ", in_quotes(layer.name));

        const Result<int> picture = kind == 1 ? linked_picture(cel.layer, in.u16()) : read_picture(in, kind, layer);
        if (!picture) return picture.error();
        cel.picture = owner_.picture = *picture;
        sprite_.frames.back().cels.push_back(cel);
        return {};
    }

    Result<int> linked_picture(int layer, int frame) const {
        const bool earlier = frame < count_of(sprite_.frames) - 1;
        if (const Cel* const original = earlier ? at(sprite_.frames, frame).cel_on(layer) : nullptr)
            return original->picture;
        return fail("expected a link to a cel on an earlier frame, found none on frame ", frame);
    }

    Result<int> read_picture(FieldReader& in, int kind, const Layer& layer) {
        if (kind > 3) return fail("expected a cel of kind 0 to 3, found ", kind);
        Picture picture{.compressed = kind != 0, .size = in.u16_pair(), .stride = sprite_.pixel_bytes};
        if (kind == 3) {
            if (layer.kind != LayerKind::tilemap)
                return fail("expected pixels on the layer ", in_quotes(layer.name), ", found tiles");
            if (const int bits = in.u16(); bits != 32) return fail("expected 32 bits a tile, found ", bits);
            picture.tiled = true;
            picture.stride = 4;
            picture.masks = {in.u32(), in.u32(), in.u32(), in.u32()};
            in.skip(10);
        }
        return add_picture(std::move(picture), in);
    }

    int add_picture(Picture picture, const FieldReader& data) {
        picture.offset = data.offset();
        picture.data = data.rest();
        sprite_.pictures.push_back(std::move(picture));
        return count_of(sprite_.pictures) - 1;
    }

    Result<void> read_tileset(FieldReader& in) {
        const std::uint32_t id = in.u32();
        const std::uint32_t flags = in.u32();
        Tileset tileset{.count = read_count(in), .zero_is_empty = (flags & 4U) != 0};
        tileset.tile = in.u16_pair();
        in.skip(16);
        tileset.name = read_text(in);
        const std::int64_t height = std::int64_t{tileset.tile.y} * tileset.count;
        if (area_of(tileset.tile) == 0 || height > INT32_MAX)
            return fail("expected a tileset of a usable size, found ", tileset.count, " tiles of ", tileset.tile);
        if ((flags & 1U) != 0) in.skip(8); // the file that it came from
        if ((flags & 2U) != 0) {
            const glm::ivec2 size(tileset.tile.x, static_cast<int>(height));
            tileset.picture = add_picture({.size = size, .stride = sprite_.pixel_bytes}, in.part(in.u32()));
        }
        sprite_.tilesets[id] = std::move(tileset);
        return {};
    }

    /// What the next user data belongs to. Both are -1 if it is something whose data is not kept.
    struct Owner {
        int picture = -1;
        int tag = -1;
    };

    Importer& importer_;
    Sprite& sprite_;
    PaletteEditor palette_;
    Owner owner_;
};

} // namespace flipbook::detail::aseprite
