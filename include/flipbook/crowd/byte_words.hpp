// Works on the one-byte fields of eight sprites at once, in an ordinary 64-bit integer. Each byte is treated alike and
// none carries into the next, so the order of the bytes does not matter.
#pragma once
#include <cstdint>
#include <cstring>

#include "../core/base/config.hpp"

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

} // namespace flipbook::detail
