// Reads the chunks of a PNG, to check what stb_image takes on trust and to handle the variants that it gets wrong.
#pragma once
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>
#include <string_view>
#include <vector>

#include "../core/base/numbers.hpp"
#include "../core/base/result.hpp"
#include "../core/base/vector.hpp"
#include "../files/bytes.hpp"
#include "../files/field_reader.hpp"
#include "image.hpp"
#include "stb.hpp"

namespace flipbook::detail {

inline constexpr std::string_view png_signature = "\x89PNG\r\n\x1A\n";

[[nodiscard]] inline bool is_png(Bytes bytes) noexcept {
    return has_magic(bytes, png_signature);
}

/// Lists the chunks of a PNG that flipbook uses. It points into the file's bytes.
struct PngChunks {
    Bytes header{};       ///< The body of `IHDR`.
    Bytes palette{};      ///< The body of `PLTE`.
    Bytes transparency{}; ///< The body of `tRNS`.
    /// The bodies of the `IDAT` chunks. Together they are one compressed stream.
    Vector<Bytes> data{};
    /// True for Apple's variant, which Xcode writes into iOS apps, and which starts with a `CgBI` chunk.
    bool is_apple = false;
    /// The number of frames if the file is an animated PNG, and otherwise zero.
    std::uint32_t frame_count = 0;
    /// Says where the file ends, if it ends before its `IEND` chunk.
    std::optional<Error> cut_off{};
};

/// Reads a big-endian 32-bit number, or returns zero if the bytes end before it does.
[[nodiscard]] inline std::uint32_t png_number(Bytes bytes, std::size_t offset) noexcept {
    if (bytes.size() < offset + 4) return 0;
    std::uint32_t value = 0;
    for (const std::uint8_t byte : bytes.subspan(offset, 4)) value = value << 8U | byte;
    return value;
}

/// Finds the chunks of a file that `is_png`. If it is cut off, the result has each chunk whose body is complete.
[[nodiscard]] inline PngChunks read_png_chunks(Bytes png) {
    constexpr std::size_t prefix = 8; // the length and the type
    constexpr std::size_t checksum = 4;
    PngChunks chunks;
    for (std::size_t offset = png_signature.size();;) {
        const Bytes rest = png.subspan(offset);
        const std::size_t length = png_number(rest, 0);
        const auto has_type = [&](std::string_view type) { return has_magic(rest, type, 4); };
        if (rest.size() >= prefix && length <= rest.size() - prefix) {
            const Bytes body = rest.subspan(prefix, length);
            if (has_type("IHDR")) chunks.header = body;
            if (has_type("PLTE")) chunks.palette = body;
            if (has_type("tRNS")) chunks.transparency = body;
            if (has_type("IDAT")) chunks.data.push_back(body);
            if (has_type("CgBI")) chunks.is_apple = true;
            if (has_type("acTL") && chunks.data.empty()) chunks.frame_count = png_number(body, 0);
        }
        if (rest.size() < prefix + checksum)
            chunks.cut_off = fail_at_byte(offset, "a PNG chunk, found the end of the file");
        else if (length > rest.size() - prefix - checksum)
            chunks.cut_off = fail_at_byte(offset, "a PNG chunk of ", length, " bytes, found the end of the file");
        if (chunks.cut_off || has_type("IEND")) return chunks;
        offset += prefix + length + checksum;
    }
}

/// Checks whether a file is an animated PNG of two frames or more. Decoding gives only its still image.
[[nodiscard]] inline bool is_animated_png(Bytes bytes) {
    return is_png(bytes) && read_png_chunks(bytes).frame_count > 1;
}

/// Checks whether a file is a PNG that ends before its `IEND` chunk. Only `decode_image_leniently` can accept it.
[[nodiscard]] inline bool is_png_without_end(Bytes bytes) {
    return is_png(bytes) && read_png_chunks(bytes).cut_off.has_value();
}

/// Joins the `IDAT` chunks into one zlib stream.
[[nodiscard]] inline std::vector<std::uint8_t> png_stream(const PngChunks& chunks) {
    // Apple's variant has neither zlib's header nor its checksum. stb does not verify the checksum, but some of its
    // versions fail if nothing follows the last code.
    std::vector<std::uint8_t> stream;
    if (chunks.is_apple) append_bytes(stream, view_as_bytes("\x78\x01"));
    for (const Bytes body : chunks.data) append_bytes(stream, body);
    if (chunks.is_apple) stream.resize(stream.size() + 4);
    return stream;
}

/// Refuses a stream that would decompress to far more than its image needs, because stb would allocate all of it.
inline Result<void> validate_png_stream(const PngChunks& chunks, Bytes stream, glm::ivec2 size,
                                        std::int64_t max_pixels) {
    const int pixel_bytes = has_magic(chunks.header, "\x10", 8) ? 8 : 4; // byte 8 is the number of bits in a channel
    // Each row has a filter byte, interlacing makes up to twice the rows, and some encoders leave a little over.
    const std::int64_t needed = area_of(size) * pixel_bytes + std::int64_t{size.y} * 4 + 4096;
    const auto compressed = static_cast<std::int64_t>(stream.size());
    const bool cannot_pass_limit = compressed <= needed && compressed * most_inflation / 4 <= max_pixels;
    if (cannot_pass_limit) return {};

    if (Result<void> fits = validate_memory(size, 2); !fits) return fits;
    std::vector<std::uint8_t> rows(static_cast<std::size_t>(min_of(needed, most_stb_bytes)));
    if (inflate_into(rows, stream) >= 0) return {};
    return fail("expected the compressed pixels of a ", size, " image, found damaged data or far more of it");
}

/// Writes a plain, complete PNG for stb to decode. Its checksums are zero, because stb does not read them.
[[nodiscard]] inline std::vector<std::uint8_t> standard_png(const PngChunks& chunks, Bytes stream) {
    std::vector<std::uint8_t> png = copy_of(view_as_bytes(png_signature));
    const auto write = [&](std::string_view type, Bytes body) {
        for (const unsigned shift : {24U, 16U, 8U, 0U}) png.push_back(static_cast<std::uint8_t>(body.size() >> shift));
        append_bytes(png, view_as_bytes(type));
        append_bytes(png, body);
        png.resize(png.size() + 4);
    };
    write("IHDR", chunks.header);
    if (!chunks.palette.empty()) write("PLTE", chunks.palette);
    if (!chunks.transparency.empty()) write("tRNS", chunks.transparency);
    write("IDAT", stream);
    write("IEND", {});
    return png;
}

/// Converts the pixels of Apple's variant, which have blue first and premultiplied alpha, to straight RGBA.
inline void convert_apple_pixels(Image& image, const PngChunks& chunks) noexcept {
    const bool has_palette = has_magic(chunks.header, "\3", 9); // byte 9 is the colour type
    if (has_palette) return;                                    // Apple's tools leave a palette as it is
    for (Rgba& pixel : image.pixels) pixel = unpremultiply({pixel.b, pixel.g, pixel.r, pixel.a});
}

/// Decodes a PNG whose header states `size`. With `allow_missing_end`, the file may end anywhere after its pixels.
inline Result<Image> decode_png(Bytes png, glm::ivec2 size, std::int64_t max_pixels, bool allow_missing_end) {
    const PngChunks chunks = read_png_chunks(png);
    if (chunks.cut_off && !allow_missing_end) return *chunks.cut_off;
    std::vector<std::uint8_t> stream = png_stream(chunks);
    if (stream.empty())
        return chunks.cut_off.value_or(fail("expected a PNG's pixels, found no IDAT chunk that has any"));
    if (const Result<void> valid = validate_png_stream(chunks, stream, size, max_pixels); !valid)
        return chunks.cut_off.value_or(valid.error());
    // The format allows an empty first IDAT chunk, but stb would copy it to a null pointer, so that file is rewritten.
    if (!chunks.is_apple && !chunks.cut_off && !chunks.data.front().empty()) {
        stream = std::vector<std::uint8_t>(); // frees it before stb makes its own copy
        return stb_decode(png, size, png.size());
    }
    // stb converts Apple's pixels or not, as two of the host's global settings say. So it must not see `CgBI`.
    Result<Image> image = stb_decode(standard_png(chunks, stream), size, png.size());
    if (!image) return chunks.cut_off.value_or(image.error());
    if (chunks.is_apple) convert_apple_pixels(*image, chunks);
    return image;
}

} // namespace flipbook::detail
