// From the bytes of an image file to pixels.
#pragma once
#include <cstdint>
#include <glm/vec2.hpp>
#include <span>

#include "../core/base/numbers.hpp"
#include "../core/base/result.hpp"
#include "../core/sheet/frame_checks.hpp"
#include "../files/bytes.hpp"
#include "gif_blocks.hpp"
#include "gif_canvas.hpp"
#include "image.hpp"
#include "png_checks.hpp"
#include "stb.hpp"

namespace flipbook {

namespace detail {

/// Whether the bytes start as a PNG, JPEG, GIF, BMP or TGA does. stb's other decoders are never reached: sprites do not
/// come in those formats, and in some releases they hang or overrun on bad files.
[[nodiscard]] inline bool is_image(Bytes bytes) noexcept {
    // TGA has no signature, only a palette flag and one of six image types.
    const bool tga = bytes.size() >= 18 && bytes[1] <= 1 && bytes[2] < 12 && bytes[2] % 8 >= 1 && bytes[2] % 8 <= 3;
    return is_png(bytes) || has_magic(bytes, "\xFF\xD8") || is_gif(bytes) || has_magic(bytes, "BM") || tga;
}

inline Result<glm::ivec2> stated_size(Bytes bytes) {
    if (is_gif(bytes)) {
        const Result<Gif> gif = read_gif(bytes, 1);
        if (!gif) return gif.error();
        return gif->size;
    }
    glm::ivec2 size(0, 0);
    int channels = 0;
    if (stbi_info_from_memory(bytes.data(), count_of(bytes), &size.x, &size.y, &channels) == 0)
        return fail("expected an image header, found one that is cut off, damaged, too large or of a rare kind");
    if (size.y < 0 && size.y >= -longest_side) size.y = -size.y; // a BMP stored top row first
    return size;
}

/// The size that the header states, if it is within the limits. Nothing is decoded.
inline Result<glm::ivec2> probe_image(Bytes bytes, const ImageLimits& options = {}) {
    const std::int64_t max_bytes = min_of(options.max_bytes, most_stb_bytes);
    if (static_cast<std::int64_t>(bytes.size()) > max_bytes)
        return fail("expected at most ", max_bytes, " bytes (max_bytes), found ", bytes.size());
    if (!is_image(bytes)) return fail("expected a PNG, JPEG, GIF, BMP or TGA image, found ", describe_start(bytes));
    const Result<glm::ivec2> size = stated_size(bytes);
    if (!size) return size.error();
    if (!is_size(*size, 1)) return fail("expected from 1 to ", longest_side, " pixels a side, found ", *size);
    if (const Result<void> small_enough = validate_area(*size, options.max_pixels); !small_enough)
        return small_enough.error();
    return *size;
}

inline Result<Image> first_gif_frame(Bytes bytes) {
    const Result<Gif> gif = read_gif(bytes, 1);
    if (!gif) return gif.error();
    GifCanvas canvas(gif->size);
    if (const Result<void> drawn = canvas.draw(gif->patches.front()); !drawn) return drawn.error();
    return canvas.shown();
}

} // namespace detail

/// Decodes a PNG, JPEG, BMP, TGA or the first frame of a GIF. A file that is cut off or past a limit is an error.
/// The top row comes first whatever `stbi_set_flip_vertically_on_load` says.
inline Result<Image> decode_image(std::span<const std::uint8_t> bytes, const ImageLimits& options = {}) {
    const Result<glm::ivec2> size = detail::probe_image(bytes, options);
    if (!size) return size.error();
    if (detail::is_gif(bytes)) return detail::first_gif_frame(bytes);
    if (detail::is_png(bytes))
        if (const Result<void> valid = detail::validate_png(bytes, *size, options.max_pixels); !valid)
            return valid.error();
    return detail::stb_decode(bytes);
}

} // namespace flipbook
