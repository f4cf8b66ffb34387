// Every call to stb_image. The host links its implementation, and flipbook never changes its global settings.
#pragma once
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <glm/vec2.hpp>
#include <span>
#include <string_view>

// The implementation half of stb_image.h has no include guard, so it must not be included a second time.
#ifndef STBI_INCLUDE_STB_IMAGE_H
#if __has_include(<stb_image.h>)
#include <stb_image.h>
#else
#include <stb/stb_image.h>
#endif
#endif

#include "../core/base/numbers.hpp"
#include "../core/base/result.hpp"
#include "../files/bytes.hpp"
#include "image.hpp"

namespace flipbook::detail {

/// The most bytes that stb can read or write at once, because it counts them in an `int`.
inline constexpr std::int64_t most_stb_bytes = 0x7FFF'FFFF;

/// Gives stb a file through its callbacks, in order to notice when it reads past the end. If stb read the memory
/// itself, it would continue with zeros and report success.
class StbReader {
public:
    explicit StbReader(Bytes bytes) noexcept : rest_(bytes) {}

    /// Decodes to RGBA. Returns null on failure. The caller frees the result with `stbi_image_free`.
    [[nodiscard]] stbi_uc* decode(glm::ivec2& size) noexcept {
        const stbi_io_callbacks callbacks{
            [](void* self, char* out, int count) { return static_cast<StbReader*>(self)->read(out, count); },
            [](void* self, int count) { static_cast<StbReader*>(self)->take(count); },
            [](void* self) { return static_cast<int>(static_cast<StbReader*>(self)->rest_.empty()); }};
        int channels = 0;
        return stbi_load_from_callbacks(&callbacks, this, &size.x, &size.y, &channels, 4);
    }

    [[nodiscard]] bool ran_out() const noexcept { return ran_out_; }

private:
    Bytes take(int count) noexcept {
        const Bytes taken = rest_.first(min_of(static_cast<std::size_t>(count), rest_.size()));
        rest_ = rest_.subspan(taken.size());
        return taken;
    }

    int read(char* out, int count) noexcept {
        // The first read tells us where stb's own buffer is. When stb refills that buffer, it needs only one byte.
        // When it reads to any other place, it needs every byte that it asks for.
        if (stb_buffer_ == nullptr) stb_buffer_ = out;
        const Bytes taken = take(count);
        if (count_of(taken) < (out == stb_buffer_ ? 1 : count)) ran_out_ = true;
        if (!taken.empty()) std::memcpy(out, taken.data(), taken.size());
        return count_of(taken);
    }

    Bytes rest_;
    const char* stb_buffer_ = nullptr;
    bool ran_out_ = false;
};

/// Finds out whether the host has told stb to flip images. That setting has no getter, so this decodes a PNG of a black
/// pixel above a white one.
[[nodiscard]] inline bool stb_flips_images() noexcept {
    constexpr std::array<std::uint8_t, 69> probe{
        0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A, 0x00, 0x00, 0x00, 0x0D, 0x49, 0x48, 0x44, 0x52, 0x00, 0x00,
        0x00, 0x01, 0x00, 0x00, 0x00, 0x02, 0x08, 0x00, 0x00, 0x00, 0x00, 0xBC, 0xEA, 0xE9, 0xFB, 0x00, 0x00, 0x00,
        0x0C, 0x49, 0x44, 0x41, 0x54, 0x78, 0x9C, 0x63, 0x60, 0x60, 0xF8, 0x0F, 0x00, 0x01, 0x03, 0x01, 0x00, 0x08,
        0x89, 0xC2, 0xEC, 0x00, 0x00, 0x00, 0x00, 0x49, 0x45, 0x4E, 0x44, 0xAE, 0x42, 0x60, 0x82};
    glm::ivec2 size(0, 0);
    stbi_uc* const pixels = StbReader(probe).decode(size);
    const bool flipped = pixels != nullptr && *pixels != 0;
    stbi_image_free(pixels);
    return flipped;
}

/// Explains why stb failed to decode an image whose header states `size`.
[[nodiscard]] inline Error stb_error(glm::ivec2 size) {
    const char* const given = stbi_failure_reason();
    const std::string_view reason = given != nullptr && *given >= ' ' ? given : "";
    // stb has two sets of messages, and the host chooses between them.
    if (reason == "outofmem" || reason == "Out of memory") return out_of_memory(size);
    if (reason == "too large" || reason == "Image too large to decode")
        return fail("expected an image that stb_image can hold, found ", size, ", which is too large for it");
    return fail("expected a sound image, found a damaged one", reason.empty() ? "" : text(" (", reason, ")"));
}

/// Makes the error for an image file that ends before its last pixel.
[[nodiscard]] inline Error image_cut_off(std::size_t file_size) {
    return fail("byte ", file_size, ": expected more of the image, found the end of the file");
}

/// Decodes an image whose header states `stated_size`. The caller has checked that size against the limits.
/// `file_size` is for messages: it differs from the size of `bytes` if they were rewritten for stb.
inline Result<Image> stb_decode(Bytes bytes, glm::ivec2 stated_size, std::size_t file_size) {
    // The pixels are held twice, first in stb's memory and then in the `Image`.
    if (const Result<void> fits = validate_memory(stated_size, 2); !fits) return fits.error();
    const bool flipped = stb_flips_images();
    StbReader source(bytes);
    glm::ivec2 size(0, 0);
    const struct Decoded {
        stbi_uc* pixels;
        ~Decoded() { stbi_image_free(pixels); }
    } decoded{source.decode(size)};
    if (source.ran_out()) return image_cut_off(file_size);
    if (decoded.pixels == nullptr) return stb_error(stated_size);

    Image image = Image::filled(size);
    const std::size_t row_bytes = static_cast<std::size_t>(size.x) * sizeof(Rgba);
    for (int y = 0; y < size.y && size.x > 0; ++y)
        std::memcpy(static_cast<void*>(&image.at(0, flipped ? size.y - 1 - y : y)),
                    decoded.pixels + static_cast<std::size_t>(y) * row_bytes, row_bytes);
    return image;
}

/// Decompresses a zlib stream into `out`. Returns the number of bytes written, or -1 if the stream is damaged or does
/// not fit.
[[nodiscard]] inline int inflate_into(std::span<std::uint8_t> out, Bytes stream) noexcept {
    if (out.size() > most_stb_bytes || stream.size() > most_stb_bytes) return -1;
    return stbi_zlib_decode_buffer(reinterpret_cast<char*>(out.data()), count_of(out),
                                   reinterpret_cast<const char*>(stream.data()), count_of(stream));
}

/// The largest factor by which a deflate stream can grow when it is decompressed.
inline constexpr std::int64_t most_inflation = 1032;

} // namespace flipbook::detail
