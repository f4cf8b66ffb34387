// Reads the structure of a GIF, without decoding any pixels.
#pragma once
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>

#include "../core/base/numbers.hpp"
#include "../core/base/result.hpp"
#include "../core/base/vector.hpp"
#include "../files/bytes.hpp"
#include "../files/field_reader.hpp"

namespace flipbook::detail {

/// Says what happens to the area under a patch before the next patch is drawn.
enum class GifDisposal : std::uint8_t { keep, clear, restore_previous };

/// Describes one of a GIF's image blocks: a rectangle of pixels that is drawn over the canvas to make the next frame.
/// It points into the file's bytes.
struct GifPatch {
    /// The position of the block in the file, for error messages.
    std::size_t offset = 0;
    glm::ivec2 position{0, 0};
    glm::ivec2 size{0, 0};
    bool interlaced = false;
    /// The colour table, with three bytes for each colour.
    Bytes palette{};
    /// The palette index that leaves the canvas unchanged, or -1 if there is none.
    int transparent_index = -1;
    GifDisposal disposal = GifDisposal::keep;
    /// How long the frame is shown, in hundredths of a second.
    int delay = 0;
    /// The number of bits in a palette index, which GIF calls the minimum LZW code size.
    int index_bits = 0;
    /// The compressed pixels, still cut into sub-blocks.
    Bytes blocks{};
};

/// Describes a whole GIF, with its pixels still compressed.
struct Gif {
    glm::ivec2 size{0, 0};
    /// How many times to play again after the first time. Zero means forever. With no value, the animation plays once.
    std::optional<int> repeats{};
    Vector<GifPatch> patches{};
};

[[nodiscard]] inline bool is_gif(Bytes bytes) noexcept {
    return has_magic(bytes, "GIF87a") || has_magic(bytes, "GIF89a");
}

/// Reads a sequence of sub-blocks. Each one starts with its length, and an empty one ends the sequence.
inline Bytes take_gif_blocks(FieldReader& in) noexcept {
    const Bytes start = in.rest();
    for (std::size_t length = in.u8(); length != 0; length = in.u8()) in.skip(length);
    return start.first(start.size() - in.rest().size());
}

inline Bytes take_gif_palette(FieldReader& in, unsigned flags) noexcept {
    return (flags & 0x80U) != 0 ? in.take(std::size_t{6} << (flags & 7U)) : Bytes{};
}

/// Reads an extension block, which may hold the GIF's loop count or the settings of the `next` patch.
inline void read_gif_extension(FieldReader& in, Gif& gif, GifPatch& next) noexcept {
    const int label = in.u8();
    const Bytes blocks = take_gif_blocks(in);
    FieldReader body(blocks);
    constexpr int graphic_control = 0xF9;
    constexpr int application = 0xFF;
    constexpr int plain_text = 0x01;
    const bool has_loop_count = has_magic(blocks, "\vNETSCAPE2.0\3\1") || has_magic(blocks, "\vANIMEXTS1.0\3\1");
    if (label == graphic_control && body.u8() >= 4) {
        const unsigned flags = body.u8();
        const unsigned disposal = (flags >> 2U) & 7U;
        next.disposal = GifDisposal::keep;
        if (disposal == 2) next.disposal = GifDisposal::clear;
        // Early encoders wrote 4 where they meant 3.
        if (disposal == 3 || disposal == 4) next.disposal = GifDisposal::restore_previous;
        next.delay = body.u16();
        next.transparent_index = (flags & 1U) != 0 ? body.u8() : -1;
    } else if (label == application && has_loop_count) {
        body.skip(14);
        gif.repeats = body.u16();
    } else if (label == plain_text) {
        next = {}; // the settings were for this plain text, which no viewer draws
    }
}

inline void read_gif_patch(FieldReader& in, Bytes shared_palette, GifPatch& patch) noexcept {
    patch.position = in.u16_pair();
    patch.size = in.u16_pair();
    const unsigned flags = in.u8();
    patch.interlaced = (flags & 0x40U) != 0;
    patch.palette = take_gif_palette(in, flags);
    if (patch.palette.empty()) patch.palette = shared_palette;
    patch.index_bits = in.u8();
    patch.blocks = take_gif_blocks(in);
}

/// Checks the structure of a whole GIF, and lists its patches, up to `most_patches`. A GIF with none is an error.
inline Result<Gif> read_gif(Bytes bytes, std::size_t most_patches) {
    if (!is_gif(bytes)) return fail_at_byte(0, "GIF87a or GIF89a, found ", describe_start(bytes));
    FieldReader in(bytes);
    in.skip(6);
    Gif gif;
    gif.size = in.u16_pair();
    const unsigned flags = in.u8();
    in.skip(2); // the background colour and the pixel aspect, which viewers ignore
    const Bytes shared_palette = take_gif_palette(in, flags);

    for (GifPatch next;;) {
        next.offset = in.offset();
        const int kind = in.u8();
        if (in.ran_out()) return fail_at_byte(bytes.size(), "more of the GIF, found the end of the file");
        if (kind == ';') break;
        if (kind == '!') {
            read_gif_extension(in, gif, next);
        } else if (kind == ',') {
            read_gif_patch(in, shared_palette, next);
            if (gif.patches.size() < most_patches) gif.patches.push_back(next);
            next = {};
        } else if (kind != 0) { // some encoders leave a stray zero between blocks
            return fail_at_byte(next.offset, "a GIF image, extension or trailer, found a block of kind ", kind);
        }
    }
    if (gif.patches.empty()) return fail_at_byte(in.offset() - 1, "at least one image, found the GIF's trailer");

    // As in browsers, the canvas grows to hold the first patch, and clips the others.
    const GifPatch& first = gif.patches.front();
    gif.size = {max_of(gif.size.x, first.position.x + first.size.x),
                max_of(gif.size.y, first.position.y + first.size.y)};
    if (gif.size.x == 0 || gif.size.y == 0) return fail_at_byte(6, "a canvas with pixels, found ", gif.size);
    return gif;
}

} // namespace flipbook::detail
