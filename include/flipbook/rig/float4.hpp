// A vector of four floats. It is a SIMD register where the compiler has vector extensions, and a plain struct
// elsewhere. It avoids <immintrin.h>, which is slow to compile.
#pragma once
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>

#include "../core/base/config.hpp"

namespace flipbook::detail {

#if defined(__clang__) || (defined(__GNUC__) && __GNUC__ >= 12)

using Float4 [[gnu::vector_size(16)]] = float;

/// Returns the components of `v` in the order X, Y, Z, W.
template <int X, int Y, int Z, int W>
[[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4 shuffled(Float4 v) noexcept {
    return __builtin_shufflevector(v, v, X, Y, Z, W);
}

/// Loads four 16-bit integers as floats.
[[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4 load_int16x4(const void* four) noexcept {
    using Shorts [[gnu::vector_size(8)]] = std::int16_t;
    using Ints [[gnu::vector_size(16)]] = std::int32_t;
    Shorts shorts;
    std::memcpy(&shorts, four, sizeof shorts);
    // SSE2 widens an integer by duplicating it and shifting it back. g++ does not find that by itself.
    const auto doubled = __builtin_shufflevector(shorts, shorts, 0, 0, 1, 1, 2, 2, 3, 3);
    Ints ints;
    std::memcpy(&ints, &doubled, sizeof ints);
    return __builtin_convertvector(ints >> 16, Float4);
}

struct Float4Pair {
    Float4 first;
    Float4 second;
};

/// Splits each of `a` and `b` into four unsigned fields, starting at the lowest bit. The fields have the given widths,
/// of up to 16 bits.
[[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4Pair unpack_bit_fields(std::uint64_t a, std::uint64_t b,
                                                                  const std::array<std::uint8_t, 4>& widths) noexcept {
    using Words [[gnu::vector_size(16)]] = std::uint64_t;
    using Ints [[gnu::vector_size(16)]] = std::int32_t;
    constexpr int low = std::endian::native == std::endian::little ? 0 : 1;
    const auto low_halves = [&](Words p, Words q) {
        return __builtin_shufflevector(__builtin_bit_cast(Ints, p), __builtin_bit_cast(Ints, q), low, low + 2, low + 4,
                                       low + 6);
    };
    const Words x{a, b};
    const Words y = x >> widths[0];
    const Words z = y >> widths[1];
    const Ints xy = low_halves(x, y);
    const Ints zw = low_halves(z, z >> widths[2]);
    // Each mask is 2^width - 1. SSE2 cannot shift each lane by its own count, so the power is built as a float's
    // exponent.
    const Ints exponents = (Ints{widths[0], widths[1], widths[2], widths[3]} + 127) << 23;
    const Ints masks = __builtin_convertvector(__builtin_bit_cast(Float4, exponents), Ints) - 1;
    return {__builtin_convertvector(__builtin_shufflevector(xy, zw, 0, 2, 4, 6) & masks, Float4),
            __builtin_convertvector(__builtin_shufflevector(xy, zw, 1, 3, 5, 7) & masks, Float4)};
}

#else

struct Float4 {
    float lane[4];

    [[nodiscard]] float operator[](int index) const noexcept { return lane[index]; }
    friend Float4 operator+(Float4 a, Float4 b) noexcept {
        return {a[0] + b[0], a[1] + b[1], a[2] + b[2], a[3] + b[3]};
    }
    friend Float4 operator-(Float4 a, Float4 b) noexcept {
        return {a[0] - b[0], a[1] - b[1], a[2] - b[2], a[3] - b[3]};
    }
    friend Float4 operator*(Float4 a, Float4 b) noexcept {
        return {a[0] * b[0], a[1] * b[1], a[2] * b[2], a[3] * b[3]};
    }
    friend Float4 operator*(Float4 a, float b) noexcept { return a * Float4{b, b, b, b}; }
};

template <int X, int Y, int Z, int W>
[[nodiscard]] Float4 shuffled(Float4 v) noexcept {
    return {v[X], v[Y], v[Z], v[W]};
}

[[nodiscard]] inline Float4 load_int16x4(const void* four) noexcept {
    std::int16_t shorts[4];
    std::memcpy(shorts, four, sizeof shorts);
    const auto real = [&](int index) { return static_cast<float>(shorts[index]); };
    return {real(0), real(1), real(2), real(3)};
}

struct Float4Pair {
    Float4 first;
    Float4 second;
};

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

[[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4 load_float4(const float* four) noexcept {
    Float4 v;
    std::memcpy(&v, four, sizeof v);
    return v;
}

FLIPBOOK_DETAIL_INLINE void store_float4(Float4 v, float* four) noexcept {
    std::memcpy(four, &v, sizeof v);
}

[[nodiscard]] FLIPBOOK_DETAIL_INLINE float dot4(Float4 a, Float4 b) noexcept {
    const Float4 products = a * b;
    const Float4 pairs = products + shuffled<2, 3, 0, 1>(products);
    return (pairs + shuffled<1, 0, 3, 2>(pairs))[0];
}

} // namespace flipbook::detail
