// Four floats that are worked on at once: a SIMD register where the compiler has them, without <immintrin.h>.
#pragma once
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>

#include "../core/base/config.hpp"

namespace flipbook::detail {

#if defined(__clang__) || (defined(__GNUC__) && __GNUC__ >= 12)

using Lanes [[gnu::vector_size(16)]] = float;

template <int X, int Y, int Z, int W>
[[nodiscard]] FLIPBOOK_DETAIL_INLINE Lanes shuffled(Lanes v) noexcept {
    return __builtin_shufflevector(v, v, X, Y, Z, W);
}

[[nodiscard]] FLIPBOOK_DETAIL_INLINE Lanes load_shorts(const void* four) noexcept {
    using Shorts [[gnu::vector_size(8)]] = std::int16_t;
    using Ints [[gnu::vector_size(16)]] = std::int32_t;
    Shorts shorts;
    std::memcpy(&shorts, four, sizeof shorts);
    // Each is doubled up and shifted back, which is how SSE2 widens, and which g++ does not find by itself.
    const auto doubled = __builtin_shufflevector(shorts, shorts, 0, 0, 1, 1, 2, 2, 3, 3);
    Ints ints;
    std::memcpy(&ints, &doubled, sizeof ints);
    return __builtin_convertvector(ints >> 16, Lanes);
}

struct TwoLanes {
    Lanes first;
    Lanes second;
};

/// Cuts each of two words into four numbers of these widths, of up to 16 bits, from its lowest bit on.
[[nodiscard]] FLIPBOOK_DETAIL_INLINE TwoLanes split_fields(std::uint64_t a, std::uint64_t b,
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
    // SSE2 cannot shift each lane by its own count, but a float's exponent does that.
    const Ints exponents = (Ints{widths[0], widths[1], widths[2], widths[3]} + 127) << 23;
    const Ints masks = __builtin_convertvector(__builtin_bit_cast(Lanes, exponents), Ints) - 1;
    return {__builtin_convertvector(__builtin_shufflevector(xy, zw, 0, 2, 4, 6) & masks, Lanes),
            __builtin_convertvector(__builtin_shufflevector(xy, zw, 1, 3, 5, 7) & masks, Lanes)};
}

#else

struct Lanes {
    float lane[4];

    [[nodiscard]] float operator[](int index) const noexcept { return lane[index]; }
    friend Lanes operator+(Lanes a, Lanes b) noexcept { return {a[0] + b[0], a[1] + b[1], a[2] + b[2], a[3] + b[3]}; }
    friend Lanes operator-(Lanes a, Lanes b) noexcept { return {a[0] - b[0], a[1] - b[1], a[2] - b[2], a[3] - b[3]}; }
    friend Lanes operator*(Lanes a, Lanes b) noexcept { return {a[0] * b[0], a[1] * b[1], a[2] * b[2], a[3] * b[3]}; }
    friend Lanes operator*(Lanes a, float b) noexcept { return a * Lanes{b, b, b, b}; }
};

template <int X, int Y, int Z, int W>
[[nodiscard]] Lanes shuffled(Lanes v) noexcept {
    return {v[X], v[Y], v[Z], v[W]};
}

[[nodiscard]] inline Lanes load_shorts(const void* four) noexcept {
    std::int16_t shorts[4];
    std::memcpy(shorts, four, sizeof shorts);
    const auto real = [&](int index) { return static_cast<float>(shorts[index]); };
    return {real(0), real(1), real(2), real(3)};
}

struct TwoLanes {
    Lanes first;
    Lanes second;
};

[[nodiscard]] inline TwoLanes split_fields(std::uint64_t a, std::uint64_t b,
                                           const std::array<std::uint8_t, 4>& widths) noexcept {
    TwoLanes fields{};
    for (std::size_t i = 0; i < 4; a >>= widths[i], b >>= widths[i], ++i) {
        fields.first.lane[i] = static_cast<float>(a & ((1U << widths[i]) - 1));
        fields.second.lane[i] = static_cast<float>(b & ((1U << widths[i]) - 1));
    }
    return fields;
}

#endif

[[nodiscard]] FLIPBOOK_DETAIL_INLINE Lanes load_lanes(const float* four) noexcept {
    Lanes v;
    std::memcpy(&v, four, sizeof v);
    return v;
}

FLIPBOOK_DETAIL_INLINE void store_lanes(Lanes v, float* four) noexcept {
    std::memcpy(four, &v, sizeof v);
}

[[nodiscard]] FLIPBOOK_DETAIL_INLINE float dot_lanes(Lanes a, Lanes b) noexcept {
    const Lanes products = a * b;
    const Lanes pairs = products + shuffled<2, 3, 0, 1>(products);
    return (pairs + shuffled<1, 0, 3, 2>(pairs))[0];
}

/// A unit quaternion. What is too short to have a direction becomes no rotation.
[[nodiscard]] FLIPBOOK_DETAIL_INLINE Lanes unit_lanes(Lanes q) noexcept {
    const float squared = dot_lanes(q, q);
    return squared > 1e-20f ? q * (1 / std::sqrt(squared)) : Lanes{0, 0, 0, 1};
}

/// Along the shorter arc, at a rate that is not quite even.
[[nodiscard]] FLIPBOOK_DETAIL_INLINE Lanes nlerp_lanes(Lanes a, Lanes b, float t) noexcept {
    return unit_lanes(a * (1 - t) + b * std::copysign(t, dot_lanes(a, b)));
}

/// Along the arc between two unit quaternions on the same side of the sphere, at an even rate.
[[nodiscard]] FLIPBOOK_DETAIL_INLINE Lanes slerp_lanes(Lanes a, Lanes b, float t) noexcept {
    const float cosine = dot_lanes(a, b);
    if (cosine < 0.95f) [[unlikely]] {
        const float angle = std::acos(cosine);
        return unit_lanes(a * std::sin((1 - t) * angle) + b * std::sin(t * angle));
    }
    // sin(t * angle) / sin(angle) is a series in cosine - 1. Up to a turn of 36 degrees, three terms fill a float.
    const Lanes one{1, 1, 1, 1};
    const Lanes share{1 - t, t, 0, 0};
    const Lanes square = share * share;
    const float x = cosine - 1;
    Lanes sum = one + (square - one * 9.0f) * (1.0f / 21) * x;
    sum = one + (square - one * 4.0f) * (1.0f / 10) * x * sum;
    sum = share * (one + (square - one) * (1.0f / 3) * x * sum);
    return a * shuffled<0, 0, 0, 0>(sum) + b * shuffled<1, 1, 1, 1>(sum);
}

} // namespace flipbook::detail
