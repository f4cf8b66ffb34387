// Inflating the pixels of cels and tilesets, once each and only if they are drawn.
#pragma once
#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "../../core/base/numbers.hpp"
#include "../../core/base/result.hpp"
#include "../../core/base/vector.hpp"
#include "../../files/field_reader.hpp"
#include "../../image/stb.hpp"
#include "../io/importer.hpp"
#include "sprite.hpp"

namespace flipbook::detail::aseprite {

/// The Adler-32 checksum that ends a zlib stream, as it is stored. stb does not look at it.
[[nodiscard]] inline std::array<std::uint8_t, 4> zlib_checksum(Bytes bytes) noexcept {
    constexpr std::uint32_t modulus = 65521;
    constexpr std::size_t longest_run = 5552; // whose sums still fit in 32 bits
    std::uint32_t low = 1;
    std::uint32_t high = 0;
    for (std::size_t start = 0; start < bytes.size(); start += longest_run) {
        for (const std::uint8_t byte : bytes.subspan(start, min_of(longest_run, bytes.size() - start))) {
            low += byte;
            high += low;
        }
        low %= modulus;
        high %= modulus;
    }
    const auto byte = [](std::uint32_t value) { return static_cast<std::uint8_t>(value); };
    return {byte(high >> 8U), byte(high), byte(low >> 8U), byte(low)};
}

/// Holds the inflated pixels of each picture from the first frame that draws it to the last.
class Pictures {
public:
    /// Both must outlive this.
    Pictures(Importer& importer, const Sprite& sprite)
        : importer_(importer), sprite_(sprite), inflated_(sprite.pictures.size()), last_frame_(sprite.pictures.size()) {
        for (int frame = 0; frame < count_of(sprite.frames); ++frame)
            for (const Cel& cel : at(sprite.frames, frame).cels) at(last_frame_, cel.picture) = frame;
    }

    /// Frees the cels that no frame after this one shows. Tilesets are kept.
    void finish_frame(int frame) noexcept {
        for (const Cel& cel : at(sprite_.frames, frame).cels) {
            if (at(last_frame_, cel.picture) != frame) continue;
            const std::vector<std::uint8_t> freed = std::exchange(at(inflated_, cel.picture), {});
            importer_.release_memory(static_cast<std::int64_t>(freed.size()));
        }
    }

    /// Gives exactly the bytes of a picture's rows.
    Result<Bytes> rows_of(int index) {
        const Picture& picture = at(sprite_.pictures, index);
        const std::int64_t length = area_of(picture.size) * picture.stride;
        const auto stored = static_cast<std::int64_t>(picture.data.size());
        if (length > (picture.compressed ? stored * most_inflation : stored))
            return fail_at_byte(picture.offset, "the data of a ", picture.size, " image, found only ", stored,
                                " bytes");
        if (!picture.compressed) return picture.data.first(static_cast<std::size_t>(length));

        std::vector<std::uint8_t>& rows = at(inflated_, index);
        if (rows.empty() && length > 0)
            if (const Result<void> done = inflate(picture, length, rows); !done) return done.error();
        return Bytes(rows);
    }

private:
    Result<void> inflate(const Picture& picture, std::int64_t length, std::vector<std::uint8_t>& rows) {
        // A cel can be far larger than the canvas, so cels are counted against the limit apart from the frames.
        pixels_ += area_of(picture.size);
        if (const std::int64_t most = importer_.options.limits.max_pixels; pixels_ > most)
            return fail_at_byte(picture.offset, "at most ", most, " pixels in cels and tiles (max_pixels), found ",
                                pixels_);
        if (const Result<void> allowed = importer_.charge_memory(length); !allowed)
            return fail("byte ", picture.offset, ": ", allowed.error().message);
        rows.resize(static_cast<std::size_t>(length));
        const int written = inflate_into(rows, picture.data);
        if (written < 0)
            return fail_at_byte(picture.offset, "zlib data for a ", picture.size,
                                " image, found it damaged or too long");
        if (written != length)
            return fail_at_byte(picture.offset, length, " bytes for a ", picture.size, " image, found ", written);
        // stb does not say where the stream ended, and a chunk may go on after it.
        const std::array<std::uint8_t, 4> sum = zlib_checksum(rows);
        if (view_as_text(picture.data).rfind(view_as_text(sum)) == std::string_view::npos)
            return fail_at_byte(picture.offset, "zlib data that matches its checksum, found it damaged");
        return {};
    }

    Importer& importer_;
    const Sprite& sprite_;
    Vector<std::vector<std::uint8_t>> inflated_;
    std::vector<int> last_frame_;
    std::int64_t pixels_ = 0;
};

} // namespace flipbook::detail::aseprite
