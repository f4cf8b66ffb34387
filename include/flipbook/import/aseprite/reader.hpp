// From the bytes of a .aseprite file to a Sprite: a header, then frames, each a list of chunks.
#pragma once
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <string>
#include <utility>
#include <vector>

#include "../../asset/names.hpp"
#include "../../core/base/numbers.hpp"
#include "../../core/base/result.hpp"
#include "../../files/field_reader.hpp"
#include "../io/importer.hpp"
#include "chunks.hpp"
#include "sprite.hpp"

namespace flipbook::detail::aseprite {

[[nodiscard]] inline bool is_sprite(Bytes bytes) noexcept {
    return has_magic(bytes, "\xE0\xA5", 4);
}

class Reader {
public:
    explicit Reader(Importer& importer) noexcept : importer_(importer) {}

    /// The sprite points into `bytes`.
    Result<Sprite> read(Bytes bytes) && {
        FieldReader in(bytes);
        const Result<int> frames = read_header(in);
        if (!frames) return frames.error();
        for (int frame = 0; frame < *frames; ++frame)
            if (const Result<void> done = read_frame(in); !done) return done.error();
        return std::move(sprite_);
    }

private:
    /// Gives the number of frames.
    Result<int> read_header(FieldReader& file) {
        FieldReader in = file.part(128);
        if (file.ran_out()) return fail_at_byte(0, "a header of 128 bytes, found ", file.rest().size());
        in.skip(6); // the file's size, which its frames repeat, and the signature
        const int frames = in.u16();
        sprite_.size = in.u16_pair();
        const int depth = in.u16();
        const std::uint32_t flags = in.u32();
        usual_duration_ = in.u16();
        in.skip(8);
        sprite_.clear_index = in.u8();
        in.skip(3);
        const int colors = in.u16();
        const int aspect_x = in.u8();
        const int aspect_y = in.u8();

        if (frames == 0) return fail_at_byte(6, "at least one frame, found none");
        if (area_of(sprite_.size) == 0) return fail_at_byte(8, "a canvas with pixels, found ", sprite_.size);
        if (depth != 8 && depth != 16 && depth != 32)
            return fail_at_byte(12, "8, 16 or 32 bits a pixel, found ", depth);
        Result<void> allowed = importer_.validate_frame_count(frames);
        if (allowed) allowed = importer_.charge_pixels(frames * area_of(sprite_.size));
        if (!allowed) return fail("byte 6: ", frames, " frames of ", sprite_.size, ": ", allowed.error().message);
        if (aspect_x != aspect_y && aspect_x != 0 && aspect_y != 0)
            importer_.warn("the pixels are ", aspect_x, ":", aspect_y, " and not square; draw them at that scale");

        sprite_.pixel_bytes = depth / 8;
        layers_have_opacity_ = (flags & 1U) != 0;
        sprite_.composes_groups = (flags & 2U) != 0;
        palette_.resize(colors == 0 ? 256 : colors);
        return frames;
    }

    Result<void> read_frame(FieldReader& file) {
        const int index = count_of(sprite_.frames);
        const std::size_t start = file.offset();
        FieldReader header = file.part(16);
        if (file.ran_out()) return fail_at_byte(start, "frame ", index, ", found the end of the file");
        const std::uint32_t size = header.u32();
        if (!has_magic(header.rest(), "\xFA\xF1"))
            return fail_at_byte(start + 4, "a frame's signature, found ", describe_start(header.take(2)));
        header.skip(2);
        const std::uint32_t short_count = header.u16();
        const int duration = header.u16();
        header.skip(2);
        const std::uint32_t long_count = header.u32();
        if (size < 16) return fail_at_byte(start, "a frame of at least 16 bytes, found ", size);
        FieldReader in = file.part(size - 16);
        if (file.ran_out())
            return fail_at_byte(start, "frame ", index, " of ", size, " bytes, found the end of the file after ",
                                file.rest().size() + 16);

        sprite_.timeline.durations.push_back(ms(duration != 0 ? duration : max_of(usual_duration_, 1)));
        sprite_.frames.emplace_back();
        for (std::uint32_t left = long_count != 0 ? long_count : short_count; left > 0; --left)
            if (Result<void> done = read_chunk(in); !done) return done;
        return finish_frame(start);
    }

    Result<void> finish_frame(std::size_t start) {
        SpriteFrame& frame = sprite_.frames.back();
        std::vector<Cel>& cels = frame.cels;
        std::sort(cels.begin(), cels.end(), [](const Cel& a, const Cel& b) { return a.layer < b.layer; });
        for (std::size_t i = 1; i < cels.size(); ++i)
            if (cels[i].layer == cels[i - 1].layer)
                return fail_at_byte(start, "a frame with one cel for layer ", cels[i].layer, ", found two");
        if (sprite_.palettes.empty() || sprite_.palettes.back() != palette_.colors())
            sprite_.palettes.push_back(palette_.colors());
        frame.palette = count_of(sprite_.palettes) - 1;
        return {};
    }

    Result<void> read_chunk(FieldReader& frame) {
        const std::size_t start = frame.offset();
        const std::size_t room = frame.rest().size();
        const std::uint32_t size = frame.u32();
        const int type = frame.u16();
        if (frame.ran_out()) return fail_at_byte(start, "another chunk, found the end of its frame");
        if (size < 6 || size > room) return fail_at_byte(start, "a chunk of 6 to ", room, " bytes, found ", size);
        FieldReader in = frame.part(size - 6);
        Result<void> done = importer_.charge_items(1);
        if (done) done = read_body(type, in);
        if (in.ran_out())
            return fail_at_byte(start, "a chunk that holds all its fields, found one of ", size, " bytes");
        if (!done) return fail("byte ", start, ": ", done.error().message);
        return {};
    }

    Result<void> read_body(int type, FieldReader& in) {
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

    void give_to_owner(std::string words) {
        std::vector<AsepriteTag>& tags = sprite_.timeline.tags;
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

        if (layer.kind == LayerKind::unknown)
            importer_.warn("the layer ", in_quotes(layer.name), " is left out: its kind, ", kind, ", is unknown");
        else if (!layer.background && (layer.kind != LayerKind::group || sprite_.composes_groups)) {
            if (mode > static_cast<int>(Blend::divide)) return fail("expected a blend mode from 0 to 18, found ", mode);
            layer.mode = static_cast<Blend>(mode);
            if (layers_have_opacity_) layer.opacity = opacity;
        }
        return add_layer(std::move(layer));
    }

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

    /// What the next user data belongs to, if to anything that is kept.
    struct Owner {
        int picture = -1;
        int tag = -1;
    };

    Importer& importer_;
    Sprite sprite_;
    PaletteEditor palette_;
    Owner owner_;
    int usual_duration_ = 0;
    bool layers_have_opacity_ = false;
};

} // namespace flipbook::detail::aseprite
