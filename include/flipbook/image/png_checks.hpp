// What stb_image takes on trust in a PNG: the length of each chunk, and how far the pixels inflate.
#pragma once
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <vector>

#include "../core/base/result.hpp"
#include "../files/bytes.hpp"
#include "image.hpp"
#include "stb.hpp"

namespace flipbook::detail {

[[nodiscard]] inline bool is_png(Bytes bytes) noexcept {
    return has_magic(bytes, "\x89PNG\r\n\x1A\n");
}

/// The zlib stream of a PNG's pixels, which is spread over its IDAT chunks.
inline Result<std::vector<std::uint8_t>> png_stream(Bytes png) {
    constexpr std::size_t framing = 12; // length, type and checksum
    std::vector<std::uint8_t> stream;
    bool headless = false; // Apple's variant leaves zlib's header out
    for (std::size_t offset = 8;;) {
        const Bytes rest = png.subspan(offset);
        if (rest.size() < framing) return fail("byte ", offset, ": expected a PNG chunk, found the end of the file");
        std::size_t length = 0;
        for (const std::uint8_t byte : rest.first(4)) length = length * 256 + byte;
        if (length > rest.size() - framing)
            return fail("byte ", offset, ": expected a PNG chunk of ", length, " bytes, found the end of the file");
        if (has_magic(rest, "IEND", 4)) break;
        const Bytes body = rest.subspan(8, length);
        if (has_magic(rest, "IDAT", 4)) stream.insert(stream.end(), body.begin(), body.end());
        headless = headless || has_magic(rest, "CgBI", 4);
        offset += framing + length;
    }
    if (headless) stream.insert(stream.begin(), {0x78, 0x01});
    return stream;
}

/// stb inflates the whole stream, however small the image says it is. A stream that is longer than the image itself, or
/// that could pass the memory which `max_pixels` allows, is first tried in a buffer that just holds the image.
inline Result<void> validate_png(Bytes png, glm::ivec2 size, std::int64_t max_pixels) {
    const Result<std::vector<std::uint8_t>> stream = png_stream(png);
    if (!stream) return stream.error();
    const int pixel_bytes = has_magic(png, "IHDR", 12) && !has_magic(png, "\x10", 24) ? 4 : 8;
    // Each row has a filter byte, interlacing makes up to twice the rows, and some encoders leave a little over.
    const std::int64_t room = area_of(size) * pixel_bytes + std::int64_t{size.y} * 4 + 4096;
    const auto stored = static_cast<std::int64_t>(stream->size());
    if (stored <= room && stored * most_inflation / 4 <= max_pixels) return {};

    std::vector<std::uint8_t> rows(static_cast<std::size_t>(min_of(room, most_stb_bytes)));
    if (inflate_into(rows, *stream) >= 0) return {};
    return fail("expected the compressed pixels of a ", size, " image, found damaged data or far more of it");
}

} // namespace flipbook::detail
