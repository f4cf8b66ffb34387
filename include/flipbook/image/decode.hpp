// Decodes the bytes of an image file into pixels.
#pragma once
#include <cstdint>
#include <glm/vec2.hpp>
#include <span>
#include <string>

#include "../core/base/numbers.hpp"
#include "../core/base/result.hpp"
#include "../core/sheet/frame_checks.hpp"
#include "../files/bytes.hpp"
#include "bmp.hpp"
#include "gif_blocks.hpp"
#include "gif_canvas.hpp"
#include "image.hpp"
#include "png.hpp"
#include "stb.hpp"
#include "unsupported_formats.hpp"

namespace flipbook {

namespace detail {

[[nodiscard]] inline bool is_jpeg(Bytes bytes) noexcept {
    return has_magic(bytes, "\xFF\xD8");
}

/// Checks whether a file could be a TGA. That format has no signature, only a palette flag and one of six image types.
[[nodiscard]] inline bool is_tga(Bytes bytes) noexcept {
    if (bytes.size() < 18) return false;
    const int palette_flag = bytes[1];
    const int type = bytes[2] & ~8; // this bit says that the pixels are run-length encoded
    const bool has_needed_palette = type != 1 || palette_flag == 1;
    return palette_flag <= 1 && type >= 1 && type <= 3 && has_needed_palette;
}

/// Checks whether a file starts as a PNG, JPEG, GIF, BMP or TGA does. No other file is given to stb: sprites do not
/// come in its other formats, and in some of its versions those decoders hang or overrun on bad files.
[[nodiscard]] inline bool is_image(Bytes bytes) noexcept {
    return is_png(bytes) || is_jpeg(bytes) || is_gif(bytes) || is_bmp(bytes) || is_tga(bytes);
}

/// Reads the width and height from the header of a file that `is_image`.
inline Result<glm::ivec2> stated_size(Bytes bytes) {
    if (is_gif(bytes)) {
        const Result<Gif> gif = read_gif(bytes, 1);
        if (!gif) return gif.error();
        return gif->size;
    }
    if (is_bmp(bytes)) {
        const Result<Bmp> bmp = read_bmp(bytes);
        if (!bmp) return bmp.error();
        return glm::ivec2(bmp->signed_size.x, magnitude(max_of(bmp->signed_size.y, -INT32_MAX)));
    }
    glm::ivec2 size(0, 0);
    int channels = 0;
    if (stbi_info_from_memory(bytes.data(), count_of(bytes), &size.x, &size.y, &channels) != 0) return size;
    if (is_png(bytes)) {
        // stb does not tell the size of a PNG that is too large for it, and the caller needs it to name the limit.
        constexpr std::int64_t largest_stb_png = 1 << 28;
        const PngChunks chunks = read_png_chunks(bytes);
        size = {static_cast<int>(png_number(chunks.header, 0)), static_cast<int>(png_number(chunks.header, 4))};
        if (area_of(size) > largest_stb_png || max_of(size.x, size.y) > longest_side) return size;
        if (chunks.cut_off) return *chunks.cut_off;
    }
    return fail("expected an image header, found one that is cut off, damaged or of a rare kind");
}

/// Returns the size that an image's header states, after checking it against the limits. It decodes no pixels.
inline Result<glm::ivec2> probe_image(Bytes bytes, const ImageLimits& options = {}) {
    const std::int64_t max_bytes = min_of(options.max_bytes, most_stb_bytes);
    if (static_cast<std::int64_t>(bytes.size()) > max_bytes)
        return fail("expected at most ", max_bytes, " bytes (max_bytes), found ", bytes.size());
    if (!is_image(bytes)) {
        const std::string format = describe_unsupported_image(bytes);
        return fail("expected a PNG, JPEG, GIF, BMP or TGA image, found ",
                    format.empty() ? describe_start(bytes) : format);
    }
    const Result<glm::ivec2> size = stated_size(bytes);
    if (!size) return size.error();
    if (!is_size(*size, 1)) return fail("expected from 1 to ", longest_side, " pixels a side, found ", *size);
    if (const Result<void> small_enough = validate_area(*size, options.max_pixels); !small_enough)
        return small_enough.error();
    return *size;
}

inline Result<Image> decode_first_gif_frame(Bytes bytes) {
    const Result<Gif> gif = read_gif(bytes, 1);
    if (!gif) return gif.error();
    if (const Result<void> fits = validate_memory(gif->size); !fits) return fits.error();
    GifCanvas canvas(gif->size);
    GifPatch patch = gif->patches.front();
    patch.disposal = GifDisposal::keep; // no frame follows, so nothing needs to be saved for it
    if (const Result<void> drawn = canvas.draw(patch); !drawn) return drawn.error();
    return canvas.take();
}

/// Decodes a JPEG or a TGA whose header states `size`.
inline Result<Image> decode_jpeg_or_tga(Bytes bytes, glm::ivec2 size) {
    // stb would spend seconds on a huge image whose data is missing, so refuse a file that is far too short.
    // A JPEG needs a bit for every 8x8 block, or a quarter of that with the rarest subsampling.
    // A TGA needs two bytes for every 128 pixels.
    const std::int64_t most_pixels_per_byte = is_jpeg(bytes) ? 2048 : 64;
    if (area_of(size) > most_pixels_per_byte * count_of(bytes)) return image_cut_off(bytes.size());
    return stb_decode(bytes, size, bytes.size());
}

inline Result<Image> decode_any_image(Bytes bytes, const ImageLimits& options, bool allow_missing_png_end) {
    const Result<glm::ivec2> size = probe_image(bytes, options);
    if (!size) return size.error();
    if (is_png(bytes)) return decode_png(bytes, *size, options.max_pixels, allow_missing_png_end);
    if (is_gif(bytes)) return decode_first_gif_frame(bytes);
    if (is_bmp(bytes)) return decode_bmp(bytes, *size);
    return decode_jpeg_or_tga(bytes, *size);
}

/// Decodes as `decode_image` does, but also accepts a PNG that has all its pixels and no end chunk.
inline Result<Image> decode_image_leniently(Bytes bytes, const ImageLimits& options = {}) {
    return decode_any_image(bytes, options, true);
}

} // namespace detail

/// Decodes a PNG, JPEG, BMP or TGA image, or the first frame of a GIF, from the bytes of its file. It is an error if
/// the file is cut off, is above one of the limits, or does not fit in memory. The result has its top row first and
/// straight alpha, whatever global settings the program has given stb_image.
inline Result<Image> decode_image(std::span<const std::uint8_t> bytes, const ImageLimits& options = {}) {
    return detail::decode_any_image(bytes, options, false);
}

} // namespace flipbook
