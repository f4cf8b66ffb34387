// Unpacks small integers into a `Float4`.
#pragma once
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#include "float4.hpp"

namespace flipbook::detail {

struct Float4Pair {
    Float4 first;
    Float4 second;
};

#ifdef FLIPBOOK_DETAIL_VECTOR_EXTENSIONS

/// Loads four 16-bit integers as floats.
[[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4 load_int16x4(const void* four) noexcept {
    using Shorts [[gnu::vector_size(16)]] = std::int16_t;
    std::uint64_t bits = 0;
    std::memcpy(&bits, four, sizeof bits);
    const auto shorts = __builtin_bit_cast(Shorts, Uint64x2{bits, 0});
    // SSE2 widens an integer by duplicating it and shifting it back. g++ does not find that by itself.
    const auto doubled = __builtin_shufflevector(shorts, shorts, 0, 0, 1, 1, 2, 2, 3, 3);
    return __builtin_convertvector(__builtin_bit_cast(Int32x4, doubled) >> 16, Float4);
}

/// Returns 2^width - 1 for each width. SSE2 cannot shift each lane by its own count, so the power is built as a float's
/// exponent.
[[nodiscard]] FLIPBOOK_DETAIL_INLINE Int32x4 masks_of(const std::array<std::uint8_t, 4>& widths) noexcept {
    using Uint8x16 [[gnu::vector_size(16)]] = std::uint8_t;
    using Shorts [[gnu::vector_size(16)]] = std::uint16_t;
    const auto bytes = __builtin_bit_cast(Uint8x16, Int32x4{__builtin_bit_cast(std::int32_t, widths), 0, 0, 0});
    const auto twice = __builtin_bit_cast(
        Shorts, __builtin_shufflevector(bytes, bytes, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7));
    const Int32x4 wide =
        __builtin_bit_cast(Int32x4, __builtin_shufflevector(twice, twice, 0, 0, 1, 1, 2, 2, 3, 3)) >> 24;
    return __builtin_convertvector(__builtin_bit_cast(Float4, (wide + 127) << 23), Int32x4) - 1;
}

/// Splits each of `a` and `b` into four unsigned fields, starting at the lowest bit. The fields have the given widths,
/// of up to 16 bits.
[[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4Pair unpack_bit_fields(std::uint64_t a, std::uint64_t b,
                                                                  const std::array<std::uint8_t, 4>& widths) noexcept {
    constexpr int low = std::endian::native == std::endian::little ? 0 : 1;
    const Uint64x2 x{a, b};
    const Uint64x2 y = x >> widths[0];
    const Uint64x2 z = y >> widths[1];
    const Uint64x2 w = z >> widths[2];
    const Float4 xy =
        shuffled<low, low + 2, low + 4, low + 6>(__builtin_bit_cast(Float4, x), __builtin_bit_cast(Float4, y));
    const Float4 zw =
        shuffled<low, low + 2, low + 4, low + 6>(__builtin_bit_cast(Float4, z), __builtin_bit_cast(Float4, w));
    const Int32x4 masks = masks_of(widths);
    return {__builtin_convertvector(__builtin_bit_cast(Int32x4, shuffled<0, 2, 4, 6>(xy, zw)) & masks, Float4),
            __builtin_convertvector(__builtin_bit_cast(Int32x4, shuffled<1, 3, 5, 7>(xy, zw)) & masks, Float4)};
}

#else

[[nodiscard]] inline Float4 load_int16x4(const void* four) noexcept {
    std::int16_t shorts[4];
    std::memcpy(shorts, four, sizeof shorts);
    const auto real = [&](int index) { return static_cast<float>(shorts[index]); };
    return {real(0), real(1), real(2), real(3)};
}

[[nodiscard]] inline Float4Pair unpack_bit_fields(std::uint64_t a, std::uint64_t b,
                                                  const std::array<std::uint8_t, 4>& widths) noexcept {
    Float4Pair fields{};
    for (std::size_t i = 0; i < 4; a >>= widths[i], b >>= widths[i], ++i) {
        fields.first.lane[i] = static_cast<float>(a & ((1U << widths[i]) - 1));
        fields.second.lane[i] = static_cast<float>(b & ((1U << widths[i]) - 1));
    }
    return fields;
}

#endif

/// Counts the set bits. Without a flag for the processor, g++ makes `std::popcount` a call into its run-time library.
[[nodiscard]] FLIPBOOK_DETAIL_INLINE int count_ones(std::uint32_t bits) noexcept {
    const std::uint32_t per_pair = bits - ((bits >> 1) & 0x55555555U);
    const std::uint32_t per_nibble = (per_pair & 0x33333333U) + ((per_pair >> 2) & 0x33333333U);
    const std::uint32_t per_byte = (per_nibble + (per_nibble >> 4)) & 0x0F0F0F0FU;
    return static_cast<int>((per_byte * 0x01010101U) >> 24);
}

} // namespace flipbook::detail
