// Works on the one-byte fields of eight sprites at once, in an ordinary 64-bit integer. Each byte is treated alike and
// none carries into the next, so the order of the bytes does not matter.
#pragma once
#include <cstdint>
#include <cstring>

#include "../core/base/config.hpp"
#include "hints.hpp"

namespace flipbook::detail {

using ByteWord = std::uint64_t;
inline constexpr int bytes_per_word = sizeof(ByteWord);

/// The word that has the low eight bits of `value` in every byte.
[[nodiscard]] constexpr ByteWord in_every_byte(unsigned value) noexcept {
    return ByteWord{0x0101010101010101U} * (value & 0xFFU);
}

[[nodiscard]] FLIPBOOK_DETAIL_INLINE ByteWord load_word(const void* bytes) noexcept {
    ByteWord word = 0;
    std::memcpy(&word, bytes, sizeof word);
    return word;
}

FLIPBOOK_DETAIL_INLINE void store_word(void* bytes, ByteWord word) noexcept {
    std::memcpy(bytes, &word, sizeof word);
}

/// Clears the same bits in each of `count` bytes.
FLIPBOOK_DETAIL_INLINE void clear_bits(std::uint8_t* bytes, int count, unsigned bits) noexcept {
    const ByteWord kept = ~in_every_byte(bits);
    constexpr int bytes_per_round = 8 * bytes_per_word; // a fixed count, which compilers turn into SIMD
    for (; count >= bytes_per_round; count -= bytes_per_round, bytes += bytes_per_round) {
        FLIPBOOK_DETAIL_UNROLL
        for (int i = 0; i < bytes_per_round; i += bytes_per_word) store_word(bytes + i, load_word(bytes + i) & kept);
    }
    for (; count >= bytes_per_word; count -= bytes_per_word, bytes += bytes_per_word)
        store_word(bytes, load_word(bytes) & kept);
    for (int i = 0; i < count; ++i) bytes[i] = static_cast<std::uint8_t>(bytes[i] & kept);
}

} // namespace flipbook::detail
