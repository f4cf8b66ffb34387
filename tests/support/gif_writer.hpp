// Makes GIFs of any shape, sound or not. Every pixel is a literal LZW code.
#pragma once
#include <cstdint>
#include <glm/vec2.hpp>
#include <vector>

#include "byte_writer.hpp"

namespace support {

struct GifFrame {
    glm::ivec2 size{1, 1};
    /// Of the palette black, red, green, blue, in the order in which they are stored.
    std::vector<int> indices{};
    glm::ivec2 position{0, 0};
    int delay = 10;
    int disposal = 0;
    int clear_index = -1;
    bool interlaced = false;
    /// Four colours of its own.
    Bytes palette{};
    bool starts_with_reset = true;
};

/// Never resets the dictionary, so a long frame goes on with a full one.
inline Bytes gif_codes(const GifFrame& frame) {
    Bytes out;
    int used = 0;
    int width = 3;
    const auto put = [&](int code) {
        for (int bit = 0; bit < width; ++bit, ++used) {
            if (used % 8 == 0) out.push_back(0);
            out.back() = static_cast<std::uint8_t>(out.back() | ((code >> bit) & 1) << (used % 8));
        }
    };
    if (frame.starts_with_reset) put(4);
    int next_word = 6;
    for (const int index : frame.indices) {
        put(index);
        if (next_word++ == 1 << width && width < 12) ++width;
    }
    put(5);
    return out;
}

/// The background colour is blue. `repeats` of -1 leaves the loop extension out.
inline Bytes gif_file(glm::ivec2 size, const std::vector<GifFrame>& frames, int repeats = 0) {
    ByteWriter out;
    out.letters("GIF89a").u16({size.x, size.y}).u8({0x81, 3, 0}).u8({0, 0, 0, 255, 0, 0, 0, 255, 0, 0, 0, 255});
    if (repeats >= 0) out.u8({'!', 0xFF, 11}).letters("NETSCAPE2.0").u8({3, 1}).u16({repeats}).u8({0});
    for (const GifFrame& frame : frames) {
        out.u8({'!', 0xF9, 4, frame.disposal * 4 + (frame.clear_index >= 0 ? 1 : 0)});
        out.u16({frame.delay}).u8({frame.clear_index, 0});
        out.u8({','}).u16({frame.position.x, frame.position.y, frame.size.x, frame.size.y});
        out.u8({(frame.palette.empty() ? 0 : 0x81) + (frame.interlaced ? 0x40 : 0)}).add(frame.palette).u8({2});
        const Bytes codes = gif_codes(frame);
        for (auto block = codes.begin(); block != codes.end();) {
            const auto length = codes.end() - block < 255 ? codes.end() - block : 255;
            out.u8({length}).add(Bytes(block, block + length));
            block += length;
        }
        out.u8({0});
    }
    return out.u8({';'}).bytes;
}

} // namespace support
