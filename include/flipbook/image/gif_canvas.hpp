// Decodes a GIF's pixels, and draws its frames one after another.
#pragma once
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <utility>
#include <vector>

#include "../core/base/numbers.hpp"
#include "../core/base/result.hpp"
#include "../core/base/vector.hpp"
#include "../files/bytes.hpp"
#include "../files/field_reader.hpp"
#include "gif_blocks.hpp"
#include "image.hpp"

// stb_image is not used for GIF. Its 2.27 restores the wrong pixels for disposal 2, reads outside its buffer for
// disposal 3, paints the background colour with red and blue exchanged, and refuses a stream that goes on with a full
// dictionary, as optimisers write.

namespace flipbook::detail {

/// Reads LZW codes of any width from a sequence of sub-blocks, lowest bit first.
class GifCodeReader {
public:
    explicit GifCodeReader(Bytes blocks) noexcept : blocks_(blocks) {}

    /// Returns the next code of `width` bits, or -1 at the end of the data.
    int next(int width) noexcept {
        const auto wanted = static_cast<unsigned>(width);
        for (; bit_count_ < wanted; bit_count_ += 8) {
            if (block_.empty()) block_ = blocks_.take(blocks_.u8());
            if (block_.empty()) return -1;
            bits_ |= std::uint32_t{block_.front()} << bit_count_;
            block_ = block_.subspan(1);
        }
        const std::uint32_t code = bits_ & ((1U << wanted) - 1);
        bits_ >>= wanted;
        bit_count_ -= wanted;
        return static_cast<int>(code);
    }

private:
    FieldReader blocks_;
    Bytes block_;
    std::uint32_t bits_ = 0;
    unsigned bit_count_ = 0;
};

/// Decompresses a patch into one palette index for each pixel. Data past the last pixel is ignored.
inline Result<std::vector<std::uint8_t>> gif_indices(const GifPatch& patch) {
    constexpr int widest = 12;
    // The format allows 2 to 8, but encoders have written all of these and viewers show them.
    if (patch.index_bits < 1 || patch.index_bits >= widest)
        return fail_at_byte(patch.offset, "an LZW code size from 1 to 11, found ", patch.index_bits);
    const int clear_code = 1 << patch.index_bits;
    const int first_entry = clear_code + 2; // the code between them ends the stream

    // Every dictionary entry has been output before, so it is stored as a range of the output.
    struct Entry {
        std::size_t start = 0;
        std::size_t length = 0;
    };
    Vector<Entry> dictionary;
    Entry last;
    std::vector<std::uint8_t> out;
    const auto wanted = static_cast<std::size_t>(area_of(patch.size));
    GifCodeReader codes(patch.blocks);
    for (int width = patch.index_bits + 1; out.size() < wanted;) {
        const int code = codes.next(width);
        if (code < 0 || code == clear_code + 1)
            return fail_at_byte(patch.offset, wanted, " pixels for a ", patch.size, " image, found ", out.size());
        if (code == clear_code) {
            dictionary.clear();
            last = {};
            width = patch.index_bits + 1;
            continue;
        }
        // The new entry is the previous code's output plus the first index of this code's, which will follow it.
        if (last.length > 0 && first_entry + count_of(dictionary) < 1 << widest)
            dictionary.push_back({last.start, last.length + 1});
        const int known = first_entry + count_of(dictionary);
        if (code >= known) return fail_at_byte(patch.offset, "an LZW code below ", known, ", found ", code);
        if (known >= 1 << width && width < widest) ++width;

        last.start = out.size();
        if (code < clear_code) {
            out.push_back(static_cast<std::uint8_t>(code));
        } else {
            const Entry entry = at(dictionary, code - first_entry);
            for (std::size_t i = 0; i < entry.length; ++i) out.push_back(out[entry.start + i]);
        }
        last.length = out.size() - last.start;
    }
    return out;
}

/// Finds where row `y` of an interlaced patch is stored. Every eighth row comes first, then the rows halfway between
/// those, and so on.
[[nodiscard]] constexpr int interlaced_row(int y, int height) noexcept {
    if (y % 8 == 0) return y / 8;
    if (y % 4 == 0) return (height + 7) / 8 + y / 8;
    if (y % 2 == 0) return (height + 3) / 4 + y / 4;
    return (height + 1) / 2 + y / 2;
}

/// Holds the picture that a GIF viewer shows, which starts transparent and is changed by each patch in turn.
class GifCanvas {
public:
    explicit GifCanvas(glm::ivec2 size) : shown_(Image::filled(size)) {}

    /// Makes the next frame: applies the previous patch's disposal, then draws `patch`.
    Result<void> draw(const GifPatch& patch) {
        if (patch.palette.empty()) return fail_at_byte(patch.offset, "an image with a palette, found none");
        const Result<std::vector<std::uint8_t>> indices = gif_indices(patch);
        if (!indices) return indices.error();

        dispose_of_last_patch();
        if (patch.disposal == GifDisposal::restore_previous)
            if (Result<void> saved = save_pixels_under(patch); !saved) return saved;
        last_ = patch;

        for_each_pixel(patch, [&](Rgba& pixel, int x, int y) {
            const std::int64_t row = patch.interlaced ? interlaced_row(y, patch.size.y) : y;
            const std::uint8_t index = (*indices)[static_cast<std::size_t>(row * patch.size.x + x)];
            if (index != patch.transparent_index) pixel = color_of(patch.palette, index);
        });
        return {};
    }

    [[nodiscard]] const Image& shown() const noexcept { return shown_; }

    /// Moves the picture out, which saves a copy of the last frame. Nothing may be drawn afterwards.
    [[nodiscard]] Image take() noexcept { return std::move(shown_); }

private:
    void dispose_of_last_patch() {
        if (last_.disposal == GifDisposal::clear) for_each_pixel(last_, [](Rgba& pixel, int, int) { pixel = {}; });
        if (last_.disposal == GifDisposal::restore_previous)
            for_each_pixel(last_, [&](Rgba& pixel, int x, int y) { pixel = saved_.at(x, y); });
    }

    Result<void> save_pixels_under(const GifPatch& patch) {
        saved_ = {};
        if (Result<void> fits = validate_memory(visible_size(patch)); !fits) return fits;
        saved_ = Image::filled(visible_size(patch));
        for_each_pixel(patch, [&](const Rgba& pixel, int x, int y) { saved_.at(x, y) = pixel; });
        return {};
    }

    /// Returns the size of the part of a patch that is on the canvas.
    [[nodiscard]] glm::ivec2 visible_size(const GifPatch& patch) const noexcept {
        return {clamped(shown_.size.x - patch.position.x, 0, patch.size.x),
                clamped(shown_.size.y - patch.position.y, 0, patch.size.y)};
    }

    /// Looks up a colour. An index past the end of the palette is black.
    [[nodiscard]] static Rgba color_of(Bytes palette, std::size_t index) noexcept {
        if (index * 3 >= palette.size()) return {0, 0, 0, 255};
        return {palette[index * 3], palette[index * 3 + 1], palette[index * 3 + 2], 255};
    }

    /// Calls `visit(pixel, x, y)` for each canvas pixel under a patch. (x, y) is the pixel's position in the patch.
    template <class Visit>
    void for_each_pixel(const GifPatch& patch, Visit visit) {
        const glm::ivec2 corner = patch.position;
        const glm::ivec2 size = visible_size(patch);
        for (int y = 0; y < size.y; ++y)
            for (int x = 0; x < size.x; ++x) visit(shown_.at(corner.x + x, corner.y + y), x, y);
    }

    Image shown_;
    /// What was under the last patch, if its disposal is `restore_previous`.
    Image saved_;
    GifPatch last_;
};

} // namespace flipbook::detail
