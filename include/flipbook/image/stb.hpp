// All that flipbook asks of stb_image. The host links the implementation, and its settings are left alone.
#pragma once
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <glm/vec2.hpp>
#include <span>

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

/// stb counts bytes in an `int`.
inline constexpr std::int64_t most_stb_bytes = 0x7FFF'FFFF;

/// Feeds stb from memory and notices when it wants more than there is. Given the memory itself, it would make up zeros
/// and report success.
class StbSource {
public:
    explicit StbSource(Bytes bytes) noexcept : rest_(bytes) {}

    /// Null on failure; otherwise for `stbi_image_free`.
    [[nodiscard]] stbi_uc* decode(glm::ivec2& size) noexcept {
        const stbi_io_callbacks callbacks{
            [](void* self, char* out, int count) { return static_cast<StbSource*>(self)->read(out, count); },
            [](void* self, int count) { static_cast<StbSource*>(self)->take(count); },
            [](void* self) { return static_cast<int>(static_cast<StbSource*>(self)->rest_.empty()); }};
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
        // The first read fills stb's look-ahead, which needs only one byte. A read to anywhere else needs them all.
        if (look_ahead_ == nullptr) look_ahead_ = out;
        const Bytes taken = take(count);
        if (count_of(taken) < (out == look_ahead_ ? 1 : count)) ran_out_ = true;
        if (!taken.empty()) std::memcpy(out, taken.data(), taken.size());
        return count_of(taken);
    }

    Bytes rest_;
    const char* look_ahead_ = nullptr;
    bool ran_out_ = false;
};

/// Whether the host has told stb to flip images. That setting has no getter, so this decodes a PNG of a black pixel
/// above a white one.
[[nodiscard]] inline bool stb_flips() noexcept {
    constexpr std::array<std::uint8_t, 69> probe{
        0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A, 0x00, 0x00, 0x00, 0x0D, 0x49, 0x48, 0x44, 0x52, 0x00, 0x00,
        0x00, 0x01, 0x00, 0x00, 0x00, 0x02, 0x08, 0x00, 0x00, 0x00, 0x00, 0xBC, 0xEA, 0xE9, 0xFB, 0x00, 0x00, 0x00,
        0x0C, 0x49, 0x44, 0x41, 0x54, 0x78, 0x9C, 0x63, 0x60, 0x60, 0xF8, 0x0F, 0x00, 0x01, 0x03, 0x01, 0x00, 0x08,
        0x89, 0xC2, 0xEC, 0x00, 0x00, 0x00, 0x00, 0x49, 0x45, 0x4E, 0x44, 0xAE, 0x42, 0x60, 0x82};
    glm::ivec2 size(0, 0);
    stbi_uc* const pixels = StbSource(probe).decode(size);
    const bool flipped = pixels != nullptr && *pixels != 0;
    stbi_image_free(pixels);
    return flipped;
}

[[nodiscard]] inline Error stb_error() {
    const char* const reason = stbi_failure_reason();
    const bool given = reason != nullptr && *reason >= ' ';
    return fail("expected a sound image, found a damaged one", given ? text(" (", reason, ")") : "");
}

/// Decodes with no limit of its own.
inline Result<Image> stb_decode(Bytes bytes) {
    const bool flipped = stb_flips();
    StbSource source(bytes);
    glm::ivec2 size(0, 0);
    const struct Decoded {
        stbi_uc* pixels;
        ~Decoded() { stbi_image_free(pixels); }
    } decoded{source.decode(size)};
    if (source.ran_out()) return fail("byte ", bytes.size(), ": expected more of the image, found the end of the file");
    if (decoded.pixels == nullptr) return stb_error();

    Image image = Image::filled(size);
    const std::size_t row_bytes = static_cast<std::size_t>(size.x) * sizeof(Rgba);
    for (int y = 0; y < size.y && size.x > 0; ++y)
        std::memcpy(static_cast<void*>(&image.at(0, flipped ? size.y - 1 - y : y)),
                    decoded.pixels + static_cast<std::size_t>(y) * row_bytes, row_bytes);
    return image;
}

/// Inflates a zlib stream into `out` and gives the number of bytes written, or -1 if it is damaged or does not fit.
[[nodiscard]] inline int inflate_into(std::span<std::uint8_t> out, Bytes stream) noexcept {
    if (out.size() > most_stb_bytes || stream.size() > most_stb_bytes) return -1;
    return stbi_zlib_decode_buffer(reinterpret_cast<char*>(out.data()), count_of(out),
                                   reinterpret_cast<const char*>(stream.data()), count_of(stream));
}

/// No deflate stream grows by more than this factor.
inline constexpr std::int64_t most_inflation = 1032;

} // namespace flipbook::detail
