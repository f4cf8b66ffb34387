// The frames of a GIF, drawn one after the other.
#pragma once
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <utility>
#include <vector>

#include "../core/base/numbers.hpp"
#include "../core/base/result.hpp"
#include "../files/bytes.hpp"
#include "../files/field_reader.hpp"
#include "gif_blocks.hpp"
#include "image.hpp"

// stb_image is not used for GIF. Its 2.27 restores the wrong pixels for disposal 2, reads outside its buffer for
// disposal 3, paints the background colour with red and blue exchanged, and refuses a stream that goes on with a full
// dictionary, as optimisers write.

namespace flipbook::detail {

/// Codes of any width, lowest bit first, from a run of sub-blocks.
class GifCodes {
public:
    explicit GifCodes(Bytes blocks) noexcept : blocks_(blocks) {}

    /// -1 at the end.
    int next(int width) noexcept {
        const auto wanted = static_cast<unsigned>(width);
        for (; held_ < wanted; held_ += 8) {
            if (block_.empty()) block_ = blocks_.take(blocks_.u8());
            if (block_.empty()) return -1;
            bits_ |= std::uint32_t{block_.front()} << held_;
            block_ = block_.subspan(1);
        }
        const std::uint32_t code = bits_ & ((1U << wanted) - 1);
        bits_ >>= wanted;
        held_ -= wanted;
        return static_cast<int>(code);
    }

private:
    FieldReader blocks_;
    Bytes block_;
    std::uint32_t bits_ = 0;
    unsigned held_ = 0;
};

/// Undoes a patch's LZW compression, giving a palette index per pixel. Data past the last pixel is ignored.
inline Result<std::vector<std::uint8_t>> gif_indices(const GifPatch& patch) {
    constexpr int widest = 12;
    // The format allows 2 to 8, but encoders have written all of these and viewers show them.
    if (patch.index_bits < 1 || patch.index_bits >= widest)
        return fail_at_byte(patch.offset, "an LZW code size from 1 to 11, found ", patch.index_bits);
    const int reset = 1 << patch.index_bits;
    const int first_word = reset + 2; // the code between them ends the stream

    // Every word of the dictionary has been written before, so it is only a place in the output.
    struct Word {
        std::size_t start = 0;
        std::size_t length = 0;
    };
    std::vector<Word> words;
    Word last;
    std::vector<std::uint8_t> out;
    const auto wanted = static_cast<std::size_t>(area_of(patch.size));
    GifCodes codes(patch.blocks);
    for (int width = patch.index_bits + 1; out.size() < wanted;) {
        const int code = codes.next(width);
        if (code < 0 || code == reset + 1)
            return fail_at_byte(patch.offset, wanted, " pixels for a ", patch.size, " image, found ", out.size());
        if (code == reset) {
            words.clear();
            last = {};
            width = patch.index_bits + 1;
            continue;
        }
        // The new word is the last one and the first index of this one, which is about to follow it in the output.
        if (last.length > 0 && first_word + count_of(words) < 1 << widest)
            words.push_back({last.start, last.length + 1});
        const int known = first_word + count_of(words);
        if (code >= known) return fail_at_byte(patch.offset, "an LZW code below ", known, ", found ", code);
        if (known >= 1 << width && width < widest) ++width;

        last.start = out.size();
        if (code < reset) {
            out.push_back(static_cast<std::uint8_t>(code));
        } else {
            const Word word = at(words, code - first_word);
            for (std::size_t i = 0; i < word.length; ++i) out.push_back(out[word.start + i]);
        }
        last.length = out.size() - last.start;
    }
    return out;
}

/// Where row `y` of an interlaced patch is stored: every eighth row comes first, then those halfway between, and so on.
[[nodiscard]] constexpr int interlaced_row(int y, int height) noexcept {
    if (y % 8 == 0) return y / 8;
    if (y % 4 == 0) return (height + 7) / 8 + y / 8;
    if (y % 2 == 0) return (height + 3) / 4 + y / 4;
    return (height + 1) / 2 + y / 2;
}

/// What a viewer shows. It starts clear.
class GifCanvas {
public:
    explicit GifCanvas(glm::ivec2 size) : shown_(Image::filled(size)) {}

    /// Disposes of the last patch and draws this one.
    Result<void> draw(const GifPatch& patch) {
        if (patch.palette.empty()) return fail_at_byte(patch.offset, "an image with a palette, found none");
        const Result<std::vector<std::uint8_t>> indices = gif_indices(patch);
        if (!indices) return indices.error();

        if (last_.disposal == GifDisposal::undo) std::swap(shown_, saved_);
        if (last_.disposal == GifDisposal::clear) for_each_pixel(last_, [](Rgba& pixel, int, int) { pixel = {}; });
        if (patch.disposal == GifDisposal::undo) saved_ = shown_;
        last_ = patch;

        for_each_pixel(patch, [&](Rgba& pixel, int x, int y) {
            const std::int64_t row = patch.interlaced ? interlaced_row(y, patch.size.y) : y;
            const std::uint8_t index = (*indices)[static_cast<std::size_t>(row * patch.size.x + x)];
            if (index != patch.clear_index) pixel = color_of(patch.palette, index);
        });
        return {};
    }

    [[nodiscard]] const Image& shown() const noexcept { return shown_; }

private:
    /// An index past the palette is black.
    [[nodiscard]] static Rgba color_of(Bytes palette, std::size_t index) noexcept {
        if (index * 3 >= palette.size()) return {0, 0, 0, 255};
        return {palette[index * 3], palette[index * 3 + 1], palette[index * 3 + 2], 255};
    }

    /// Visits the canvas under a patch, with each pixel's place in the patch.
    template <class Visit>
    void for_each_pixel(const GifPatch& patch, Visit visit) {
        const glm::ivec2 corner = patch.position;
        for (int y = 0; y < min_of(patch.size.y, shown_.size.y - corner.y); ++y)
            for (int x = 0; x < min_of(patch.size.x, shown_.size.x - corner.x); ++x)
                visit(shown_.at(corner.x + x, corner.y + y), x, y);
    }

    Image shown_;
    Image saved_;
    GifPatch last_;
};

} // namespace flipbook::detail
