// Makes .aseprite files of any shape, sound or not, from the format's description and none of the library's code.
#pragma once
#include <cstdint>
#include <flipbook/image/image.hpp>
#include <glm/vec2.hpp>
#include <string_view>
#include <vector>

#include "byte_writer.hpp"
#include "sketch.hpp"

namespace support::aseprite {

/// A zlib stream of one stored block.
inline Bytes zlib(const Bytes& plain) {
    std::int64_t low = 1;
    std::int64_t high = 0;
    for (const std::uint8_t byte : plain) {
        low = (low + byte) % 65521;
        high = (high + low) % 65521;
    }
    const std::int64_t length = length_of(plain);
    return ByteWriter().u8({0x78, 1, 1}).u16({length, ~length}).add(plain).u8({high >> 8, high, low >> 8, low}).bytes;
}

inline Bytes name(std::string_view text) {
    return ByteWriter().u16({length_of(text)}).letters(text).bytes;
}

inline Bytes chunk(int type, const ByteWriter& body) {
    return ByteWriter().u32({length_of(body.bytes) + 6}).u16({type}).add(body.bytes).bytes;
}

struct LayerFields {
    /// 1 visible, 8 background, 64 reference.
    int flags = 1;
    /// 0 image, 1 group, 2 tilemap.
    int kind = 0;
    int level = 0;
    int mode = 0;
    int opacity = 255;
    int tileset = 0;
};

inline Bytes layer(std::string_view title, const LayerFields& fields = {}) {
    ByteWriter body;
    body.u16({fields.flags, fields.kind, fields.level, 0, 0, fields.mode}).u8({fields.opacity}).pad(3).add(name(title));
    if (fields.kind == 2) body.u32({fields.tileset});
    return chunk(0x2004, body);
}

/// In the sprite's depth.
struct Art {
    Art(glm::ivec2 extent, Bytes rows) : size(extent), bytes(std::move(rows)) {}
    Art(flipbook::Rgba pixel) : Art({1, 1}, {pixel.r, pixel.g, pixel.b, pixel.a}) {}
    Art(const char* rows) : size(sketch(rows).size) {
        for (const flipbook::Rgba& p : sketch(rows).pixels) bytes.insert(bytes.end(), {p.r, p.g, p.b, p.a});
    }

    glm::ivec2 size;
    Bytes bytes;
};

struct CelFields {
    glm::ivec2 at{0, 0};
    int opacity = 255;
    int z_index = 0;
};

inline ByteWriter cel_start(int on_layer, int kind, const CelFields& fields) {
    ByteWriter body;
    return body.u16({on_layer, fields.at.x, fields.at.y}).u8({fields.opacity}).u16({kind, fields.z_index}).pad(5);
}

inline Bytes cel(int on_layer, const Art& art, const CelFields& fields = {}) {
    return chunk(0x2005, cel_start(on_layer, 2, fields).u16({art.size.x, art.size.y}).add(zlib(art.bytes)));
}

inline Bytes plain_cel(int on_layer, const Art& art) {
    return chunk(0x2005, cel_start(on_layer, 0, {}).u16({art.size.x, art.size.y}).add(art.bytes));
}

inline Bytes linked_cel(int on_layer, int to_frame, const CelFields& fields = {}) {
    return chunk(0x2005, cel_start(on_layer, 1, fields).u16({to_frame}));
}

/// Not the masks that Aseprite writes, because a reader must take them from the file: the id starts at bit 8.
inline constexpr std::int64_t tile_id = 256;
inline constexpr std::int64_t flip_x = 1;
inline constexpr std::int64_t flip_y = 2;
inline constexpr std::int64_t diagonal = 4;

inline Bytes tile_cel(int on_layer, glm::ivec2 cells, std::initializer_list<std::int64_t> tiles,
                      const CelFields& fields = {}) {
    ByteWriter body = cel_start(on_layer, 3, fields);
    body.u16({cells.x, cells.y, 32}).u32({0xFFFF'FF00, flip_x, flip_y, diagonal}).pad(10);
    return chunk(0x2005, body.add(zlib(ByteWriter().u32(tiles).bytes)));
}

/// `flags`: 1 from another file, 2 with its pixels, 4 tile 0 is empty.
inline Bytes tileset(int id, int count, const Art& stack, int flags = 6) {
    ByteWriter body;
    body.u32({id, flags, count}).u16({stack.size.x, stack.size.y / count, 1}).pad(14).add(name("tiles"));
    if ((flags & 1) != 0) body.u32({1, 0});
    if ((flags & 2) != 0) body.u32({length_of(zlib(stack.bytes))}).add(zlib(stack.bytes));
    return chunk(0x2023, body);
}

/// Every entry has a name, which a reader must step over.
inline Bytes palette(int size, int first, const std::vector<flipbook::Rgba>& colors) {
    ByteWriter body;
    body.u32({size, first, first + length_of(colors) - 1}).pad(8);
    for (const flipbook::Rgba& color : colors) body.u16({1}).u8({color.r, color.g, color.b, color.a}).add(name("ink"));
    return chunk(0x2019, body);
}

struct Tag {
    std::string_view title{};
    int from = 0;
    int to = 0;
    int direction = 0;
    int repeat = 0;
};

inline Bytes tags(const std::vector<Tag>& list) {
    ByteWriter body;
    body.u16({length_of(list)}).pad(8);
    for (const Tag& tag : list)
        body.u16({tag.from, tag.to}).u8({tag.direction}).u16({tag.repeat}).pad(10).add(name(tag.title));
    return chunk(0x2018, body);
}

/// A key is its frame and bounds, then a centre if `flags` has 1, then a pivot if it has 2.
inline Bytes slice(std::string_view title, int flags, std::initializer_list<std::initializer_list<std::int64_t>> keys) {
    ByteWriter body;
    body.u32({length_of(keys), flags, 0}).add(name(title));
    for (const auto& key : keys) body.u32(key);
    return chunk(0x2022, body);
}

/// With a colour and an empty list of properties.
inline Bytes user_data(std::string_view text) {
    return chunk(0x2020, ByteWriter().u32({7}).add(name(text)).u8({1, 2, 3, 4}).u32({8, 0}));
}

struct Frame {
    std::vector<Bytes> chunks{};
    int duration = 100;
};

struct Header {
    glm::ivec2 size{1, 1};
    int depth = 32;
    /// 1 layers have an opacity, 2 groups are drawn apart.
    int flags = 1;
    int clear_index = 0;
    int usual_duration = 100;
    glm::ivec2 aspect{1, 1};
    /// Old files have only the short count of a frame's chunks.
    bool long_counts = true;
};

inline Bytes file(const Header& header, const std::vector<Frame>& frames) {
    ByteWriter body;
    for (const Frame& frame : frames) {
        ByteWriter chunks;
        for (const Bytes& each : frame.chunks) chunks.add(each);
        const std::int64_t count = length_of(frame.chunks);
        body.u32({length_of(chunks.bytes) + 16}).u16({0xF1FA, count < 0xFFFF ? count : 0xFFFF, frame.duration, 0});
        body.u32({header.long_counts ? count : 0}).add(chunks.bytes);
    }
    ByteWriter out;
    out.u32({length_of(body.bytes) + 128}).u16({0xA5E0, length_of(frames), header.size.x, header.size.y, header.depth});
    out.u32({header.flags}).u16({header.usual_duration}).pad(8).u8({header.clear_index}).pad(5);
    return out.u8({header.aspect.x, header.aspect.y}).pad(92).add(body.bytes).bytes;
}

} // namespace support::aseprite
