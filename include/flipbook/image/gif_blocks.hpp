// The structure of a GIF, read without decoding any pixels.
#pragma once
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>
#include <vector>

#include "../core/base/numbers.hpp"
#include "../core/base/result.hpp"
#include "../files/bytes.hpp"
#include "../files/field_reader.hpp"

namespace flipbook::detail {

/// What becomes of a patch once it has been shown.
enum class GifDisposal : std::uint8_t { keep, clear, undo };

/// A rectangle of pixels that is drawn over the canvas to make the next frame. It points into the file's bytes.
struct GifPatch {
    std::size_t offset = 0;
    glm::ivec2 position{0, 0};
    glm::ivec2 size{0, 0};
    bool interlaced = false;
    /// Three bytes a colour.
    Bytes palette{};
    int clear_index = -1;
    GifDisposal disposal = GifDisposal::keep;
    /// In hundredths of a second.
    int delay = 0;
    int index_bits = 0;
    /// The compressed pixels, still cut into sub-blocks.
    Bytes blocks{};
};

struct Gif {
    glm::ivec2 size{0, 0};
    /// How often to play again after the first time, 0 being for ever. Without it, the animation plays once.
    std::optional<int> repeats{};
    std::vector<GifPatch> patches{};
};

[[nodiscard]] inline bool is_gif(Bytes bytes) noexcept {
    return has_magic(bytes, "GIF87a") || has_magic(bytes, "GIF89a");
}

/// Takes a run of sub-blocks, each of which starts with its length, up to the empty one that ends it.
inline Bytes take_gif_blocks(FieldReader& in) noexcept {
    const Bytes start = in.rest();
    for (std::size_t length = in.u8(); length != 0; length = in.u8()) in.skip(length);
    return start.first(start.size() - in.rest().size());
}

inline Bytes take_gif_palette(FieldReader& in, unsigned flags) noexcept {
    return (flags & 0x80U) != 0 ? in.take(std::size_t{6} << (flags & 7U)) : Bytes{};
}

/// An extension holds the loop count, or the settings of the `next` patch, or nothing that matters here.
inline void read_gif_extension(FieldReader& in, Gif& gif, GifPatch& next) noexcept {
    const int label = in.u8();
    const Bytes blocks = take_gif_blocks(in);
    FieldReader body(blocks);
    if (label == 0xF9 && body.u8() >= 4) {
        const unsigned flags = body.u8();
        const unsigned disposal = (flags >> 2U) & 7U;
        next.disposal = GifDisposal::keep;
        if (disposal == 2) next.disposal = GifDisposal::clear;
        if (disposal == 3 || disposal == 4) next.disposal = GifDisposal::undo; // early encoders wrote 4 for 3
        next.delay = body.u16();
        next.clear_index = (flags & 1U) != 0 ? body.u8() : -1;
    } else if (label == 0xFF && (has_magic(blocks, "\vNETSCAPE2.0\3\1") || has_magic(blocks, "\vANIMEXTS1.0\3\1"))) {
        body.skip(14);
        gif.repeats = body.u16();
    } else if (label == 0x01) {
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

/// Checks the whole file's structure, and lists at most its first `most_patches`. There is always one.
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
