// From the bytes of a .aseprite file to a Sprite: a header, then frames, each a list of chunks.
#pragma once
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <utility>

#include "../../containers/sort.hpp"
#include "../../core/base/numbers.hpp"
#include "../../core/base/result.hpp"
#include "../../core/base/vector.hpp"
#include "../../files/field_reader.hpp"
#include "../io/importer.hpp"
#include "chunk_reader.hpp"
#include "sprite.hpp"

namespace flipbook::detail::aseprite {

[[nodiscard]] inline bool is_sprite(Bytes bytes) noexcept {
    return has_magic(bytes, "\xE0\xA5", 4);
}

/// Reads the header and the frames of a file, and hands each chunk to a `ChunkReader`.
class Reader {
public:
    explicit Reader(Importer& importer) noexcept : importer_(importer) {}

    /// Reads the whole file. The sprite points into `bytes`, which must outlive it.
    Result<Sprite> read(Bytes bytes) && {
        FieldReader in(bytes);
        const Result<int> frames = read_header(in);
        if (!frames) return frames.error();
        for (int frame = 0; frame < *frames; ++frame)
            if (const Result<void> done = read_frame(in); !done) return done.error();
        return std::move(sprite_);
    }

private:
    /// Reads the 128-byte header, and gives the number of frames.
    Result<int> read_header(FieldReader& file) {
        FieldReader in = file.part(128);
        if (file.ran_out()) return fail_at_byte(0, "a header of 128 bytes, found ", file.rest().size());
        in.skip(6); // the file's size, which its frames repeat, and the signature
        const int frames = in.u16();
        sprite_.size = in.u16_pair();
        const int depth = in.u16();
        const std::uint32_t flags = in.u32();
        default_duration_ = in.u16();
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
        sprite_.layers_have_opacity = (flags & 1U) != 0;
        sprite_.composes_groups = (flags & 2U) != 0;
        chunks_.palette().resize(colors == 0 ? 256 : colors);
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

        sprite_.timeline.durations.push_back(ms(duration != 0 ? duration : max_of(default_duration_, 1)));
        sprite_.frames.emplace_back();
        for (std::uint32_t left = long_count != 0 ? long_count : short_count; left > 0; --left)
            if (Result<void> done = read_chunk(in); !done) return done;
        return finish_frame(start);
    }

    /// Sorts the cels of the latest frame, and records its palette.
    Result<void> finish_frame(std::size_t start) {
        SpriteFrame& frame = sprite_.frames.back();
        Vector<Cel>& cels = frame.cels;
        sort_stably(cels, [](const Cel& a, const Cel& b) { return a.layer < b.layer; });
        for (std::size_t i = 1; i < cels.size(); ++i)
            if (cels[i].layer == cels[i - 1].layer)
                return fail_at_byte(start, "a frame with one cel for layer ", cels[i].layer, ", found two");
        if (sprite_.palettes.empty() || sprite_.palettes.back() != chunks_.palette().colors())
            sprite_.palettes.push_back(chunks_.palette().colors());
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
        if (done) done = chunks_.read(type, in);
        if (in.ran_out())
            return fail_at_byte(start, "a chunk that holds all its fields, found one of ", size, " bytes");
        if (!done) return fail("byte ", start, ": ", done.error().message);
        return {};
    }

    Importer& importer_;
    Sprite sprite_;
    ChunkReader chunks_{importer_, sprite_};
    int default_duration_ = 0;
};

} // namespace flipbook::detail::aseprite
