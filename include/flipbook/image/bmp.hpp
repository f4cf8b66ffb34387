// Reads the header of a BMP, and rewrites the file in the one layout that every version of stb_image decodes correctly.
#pragma once
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <initializer_list>
#include <vector>

#include "../core/base/numbers.hpp"
#include "../core/base/result.hpp"
#include "../files/bytes.hpp"
#include "../files/field_reader.hpp"
#include "image.hpp"
#include "stb.hpp"

namespace flipbook::detail {

[[nodiscard]] inline bool is_bmp(Bytes bytes) noexcept {
    return has_magic(bytes, "BM");
}

/// Lists the parts of a BMP. It points into the file's bytes.
struct Bmp {
    /// The height is negative if the top row is stored first.
    glm::ivec2 signed_size{0, 0};
    unsigned bits_per_pixel = 0;
    /// The bit masks of red, green, blue and perhaps alpha. It is empty if the pixels have the default layout.
    Bytes masks{};
    /// Everything between the header and the pixels: the palette if there is one, and then any unused bytes.
    Bytes palette{};
    std::size_t palette_entry_size = 4;
    Bytes pixels{};
};

/// Finds the parts of a file that `is_bmp`.
inline Result<Bmp> read_bmp(Bytes bytes) {
    FieldReader in(bytes);
    in.skip(10);
    const std::size_t pixel_offset = in.u32();
    const std::size_t header_size = in.u32();
    if (in.ran_out()) return image_cut_off(bytes.size());
    const bool is_os2 = header_size == 12; // the oldest header, with 16-bit sizes and no compression field
    if (!is_os2 && (header_size < 40 || header_size > 124))
        return fail_at_byte(14, "a BMP header of 12 or 40 to 124 bytes, found one of ", header_size);

    Bmp bmp;
    FieldReader header = in.part(header_size - 4);
    bmp.signed_size = is_os2 ? header.u16_pair() : header.i32_pair();
    header.skip(2); // the number of planes
    bmp.bits_per_pixel = header.u16();
    const std::uint32_t compression = is_os2 ? 0 : header.u32();
    const bool has_masks = (compression == 3 || compression == 6) && bmp.bits_per_pixel >= 16;
    if (compression != 0 && !has_masks)
        return fail_at_byte(30, "a BMP with plain pixels, found a compressed one; convert it to PNG");
    if (has_masks) {
        // The masks follow the first 40 bytes of the header. Longer headers count them as their own.
        header.skip(20);
        const bool has_alpha_mask = header_size >= 56 || compression == 6;
        bmp.masks = (header_size == 40 ? in : header).take(has_alpha_mask ? 16 : 12);
    }
    if (in.ran_out() || pixel_offset > bytes.size()) return image_cut_off(bytes.size());
    if (pixel_offset < in.offset())
        return fail_at_byte(10, "pixels that start after the header, found an offset of ", pixel_offset);
    bmp.palette = in.take(pixel_offset - in.offset());
    bmp.palette_entry_size = is_os2 ? 3 : 4;
    bmp.pixels = in.rest();
    if (bmp.bits_per_pixel <= 8 && bmp.palette.size() < bmp.palette_entry_size)
        return fail_at_byte(pixel_offset, "a palette before the pixels, found none");
    return bmp;
}

/// Writes the same image with a version 4 header, a full palette and no gap before the pixels. stb refuses a gap, or
/// in some versions skips it twice. It also misreads the masks and palettes of several older headers.
[[nodiscard]] inline std::vector<std::uint8_t> standard_bmp(const Bmp& bmp) {
    constexpr std::uint32_t header_size = 108;
    constexpr std::uint32_t palette_offset = 14 + header_size;
    const std::uint32_t colors = bmp.bits_per_pixel <= 8 ? 1U << bmp.bits_per_pixel : 0;
    const std::uint32_t pixel_offset = palette_offset + 4 * colors;

    std::vector<std::uint8_t> out{'B', 'M'};
    const auto write = [&](std::initializer_list<std::uint32_t> fields) {
        for (const std::uint32_t field : fields)
            for (const unsigned shift : {0U, 8U, 16U, 24U}) out.push_back(static_cast<std::uint8_t>(field >> shift));
    };
    write({0, 0, pixel_offset, header_size});
    write({static_cast<std::uint32_t>(bmp.signed_size.x), static_cast<std::uint32_t>(bmp.signed_size.y)});
    write({1U | bmp.bits_per_pixel << 16U, bmp.masks.empty() ? 0U : 3U, 0, 0, 0, 0, 0});
    append_bytes(out, bmp.masks);
    out.resize(pixel_offset);
    FieldReader palette(bmp.palette); // it reads zeros past its end, so missing colours are black
    for (std::size_t color = 0; color < colors; ++color)
        for (std::size_t byte = 0; byte < bmp.palette_entry_size; ++byte)
            out[palette_offset + 4 * color + byte] = palette.u8();
    append_bytes(out, bmp.pixels);
    return out;
}

/// Decodes a BMP whose header states `size`.
inline Result<Image> decode_bmp(Bytes bytes, glm::ivec2 size) {
    const Result<Bmp> bmp = read_bmp(bytes);
    if (!bmp) return bmp.error();
    const auto stored_bits = static_cast<std::int64_t>(bmp->pixels.size()) * 8;
    if (stored_bits / max_of(bmp->bits_per_pixel, 1U) < area_of(size)) return image_cut_off(bytes.size());
    return stb_decode(standard_bmp(*bmp), size, bytes.size());
}

} // namespace flipbook::detail
