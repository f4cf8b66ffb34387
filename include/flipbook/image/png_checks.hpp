// What stb_image takes on trust in a PNG: the length of each chunk, and how far the pixels inflate.
#pragma once
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <vector>

#include "../core/result.hpp"
#include "bytes.hpp"
#include "image.hpp"
#include "stb.hpp"

namespace flipbook::detail {

[[nodiscard]] inline bool is_png(Bytes bytes) noexcept {
    return has_magic(bytes, "\x89PNG\r\n\x1A\n");
}

/// The bodies of the IDAT chunks, which together are one zlib stream.
inline Result<std::vector<Bytes>> png_pixel_chunks(Bytes png) {
    constexpr std::size_t framing = 12; // length, type and checksum
    std::vector<Bytes> bodies;
    for (std::size_t offset = 8;;) {
        const Bytes rest = png.subspan(offset);
        if (rest.size() < framing) return fail("byte ", offset, ": expected a PNG chunk, found the end of the file");
        std::size_t length = 0;
        for (const std::uint8_t byte : rest.first(4)) length = length * 256 + byte;
        if (length > rest.size() - framing)
            return fail("byte ", offset, ": expected a PNG chunk of ", length, " bytes, found the end of the file");
        if (has_magic(rest, "IEND", 4)) return bodies;
        if (has_magic(rest, "IDAT", 4)) bodies.push_back(rest.subspan(8, length));
        offset += framing + length;
    }
}

/// stb inflates the whole stream, however small the image says it is. Where that could pass the memory that
/// `max_pixels` allows, this first tries the stream in a buffer that just holds an image of `size`.
inline Result<void> validate_png(Bytes png, glm::ivec2 size, std::int64_t max_pixels) {
    const Result<std::vector<Bytes>> chunks = png_pixel_chunks(png);
    if (!chunks) return chunks.error();
    const bool has_zlib_header = has_magic(png, "IHDR", 12); // Apple's variant has another chunk first, and none
    if (static_cast<std::int64_t>(png.size()) * most_inflation / 4 <= max_pixels || !has_zlib_header) return {};

    std::vector<std::uint8_t> stream;
    for (const Bytes chunk : *chunks) stream.insert(stream.end(), chunk.begin(), chunk.end());
    const int pixel_bytes = png[24] == 16 ? 8 : 4;
    // Each row has a filter byte, interlacing makes up to twice the rows, and some encoders leave a little over.
    const std::int64_t room = area_of(size) * pixel_bytes + std::int64_t{size.y} * 4 + 4096;
    std::vector<std::uint8_t> rows(static_cast<std::size_t>(lesser(room, most_stb_bytes)));
    if (inflate_into(rows, stream) >= 0) return {};
    return fail("expected the compressed pixels of a ", size, " image, found damaged data or far more of it");
}

} // namespace flipbook::detail
