// A vector of four floats. It is a SIMD register where the compiler has vector extensions, and a plain struct
// elsewhere or if FLIPBOOK_NO_SIMD is defined. It avoids <immintrin.h>, which is slow to compile.
#pragma once
#include <cmath>
#include <cstdint>
#include <cstring>

#include "../core/base/config.hpp"

#if !defined(FLIPBOOK_NO_SIMD) && (defined(__clang__) || (defined(__GNUC__) && __GNUC__ >= 12))
#define FLIPBOOK_DETAIL_VECTOR_EXTENSIONS
#endif

namespace flipbook::detail {

#ifdef FLIPBOOK_DETAIL_VECTOR_EXTENSIONS

using Float4 [[gnu::vector_size(16)]] = float;
using Int32x4 [[gnu::vector_size(16)]] = std::int32_t;
using Uint64x2 [[gnu::vector_size(16)]] = std::uint64_t;

/// Picks four of the eight lanes of `a` and `b`. The indices 0 to 3 are those of `a`, and 4 to 7 those of `b`.
template <int X, int Y, int Z, int W>
[[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4 shuffled(Float4 a, Float4 b) noexcept {
    return __builtin_shufflevector(a, b, X, Y, Z, W);
}

/// Returns the lanes of `v` in the order X, Y, Z, W.
template <int X, int Y, int Z, int W>
[[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4 shuffled(Float4 v) noexcept {
    // SSE2's shuffle of floats overwrites its input, which must then be copied first. That of integers does not.
    const auto lanes = __builtin_bit_cast(Int32x4, v);
    return __builtin_bit_cast(Float4, __builtin_shufflevector(lanes, lanes, X, Y, Z, W));
}

/// Returns each lane of `v` with the sign of that lane of `signs`.
[[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4 with_signs_of(Float4 v, Float4 signs) noexcept {
    return __builtin_bit_cast(Float4, (__builtin_bit_cast(Int32x4, v) & INT32_MAX) |
                                          (__builtin_bit_cast(Int32x4, signs) & INT32_MIN));
}

/// Returns true if each lane of `a` is greater than that lane of `b`.
[[nodiscard]] FLIPBOOK_DETAIL_INLINE bool all_greater(Float4 a, Float4 b) noexcept {
#ifdef __SSE2__
    return __builtin_ia32_movmskps(__builtin_bit_cast(Float4, a > b)) == 0b1111;
#else
    const auto halves = __builtin_bit_cast(Uint64x2, a > b);
    return (halves[0] & halves[1]) == UINT64_MAX;
#endif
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
    friend Float4 operator/(Float4 a, Float4 b) noexcept {
        return {a[0] / b[0], a[1] / b[1], a[2] / b[2], a[3] / b[3]};
    }
    friend Float4 operator*(Float4 a, float b) noexcept { return a * Float4{b, b, b, b}; }
};

template <int X, int Y, int Z, int W>
[[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4 shuffled(Float4 a, Float4 b) noexcept {
    return {(X < 4 ? a : b)[X % 4], (Y < 4 ? a : b)[Y % 4], (Z < 4 ? a : b)[Z % 4], (W < 4 ? a : b)[W % 4]};
}

template <int X, int Y, int Z, int W>
[[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4 shuffled(Float4 v) noexcept {
    return {v[X], v[Y], v[Z], v[W]};
}

[[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4 with_signs_of(Float4 v, Float4 signs) noexcept {
    return {std::copysign(v[0], signs[0]), std::copysign(v[1], signs[1]), std::copysign(v[2], signs[2]),
            std::copysign(v[3], signs[3])};
}

[[nodiscard]] FLIPBOOK_DETAIL_INLINE bool all_greater(Float4 a, Float4 b) noexcept {
    return a[0] > b[0] && a[1] > b[1] && a[2] > b[2] && a[3] > b[3];
}

#endif

/// Returns the square root of each lane, none of which may be negative. Compilers do not vectorise `std::sqrt`, because
/// it may set `errno`.
[[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4 square_roots(Float4 v) noexcept {
#if defined(FLIPBOOK_DETAIL_VECTOR_EXTENSIONS) && defined(__SSE2__)
    return __builtin_ia32_sqrtps(v);
#elif defined(FLIPBOOK_DETAIL_VECTOR_EXTENSIONS) && defined(__aarch64__)
    __asm__("fsqrt %0.4s, %0.4s" : "+w"(v)); // <arm_neon.h> is slow to compile too
    return v;
#else
    return Float4{std::sqrt(v[0]), std::sqrt(v[1]), std::sqrt(v[2]), std::sqrt(v[3])};
#endif
}

/// Returns 1 over the square root of each lane. For 1 it is exactly 1, so a joint at rest stays exactly at rest.
[[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4 inverse_square_roots(Float4 v) noexcept {
    Float4 result{1, 1, 1, 1};
#if defined(FLIPBOOK_DETAIL_VECTOR_EXTENSIONS) && defined(__SSE2__) && defined(__FAST_MATH__)
    // Under -ffast-math, compilers replace these two instructions with estimates, which give 0.99999994.
#ifdef __AVX__
    __asm__("vsqrtps %1, %1; vdivps {%1, %0, %0|%0, %0, %1}" : "+x"(result), "+x"(v));
#else
    __asm__("sqrtps %1, %1; divps {%1, %0|%0, %1}" : "+x"(result), "+x"(v));
#endif
#elif !defined(FLIPBOOK_DETAIL_VECTOR_EXTENSIONS) && defined(__FAST_MATH__)
    // Under -ffast-math, compilers estimate this for a float, which gives 0.99999994, but not for a double.
    const auto inverse = [&](int lane) { return static_cast<float>(1 / std::sqrt(double{v[lane]})); };
    result = Float4{inverse(0), inverse(1), inverse(2), inverse(3)};
#else
    result = result / square_roots(v);
#endif
    return result;
}

/// Returns `value` in all four lanes.
[[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4 splat(float value) noexcept {
    return Float4{value, value, value, value};
}

/// Returns one lane of `v` in all four lanes.
template <int Lane>
[[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4 splat(Float4 v) noexcept {
    return shuffled<Lane, Lane, Lane, Lane>(v);
}

[[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4 load_float4(const void* four) noexcept {
    Float4 v;
    std::memcpy(&v, four, sizeof v);
    return v;
}

FLIPBOOK_DETAIL_INLINE void store_float4(Float4 v, void* four) noexcept {
    std::memcpy(four, &v, sizeof v);
}

/// Interpolates from `a`, where `t` is 0, to `b`, where it is 1.
[[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4 lerp4(Float4 a, Float4 b, float t) noexcept {
    return a + (b - a) * t;
}

/// Returns the dot product in all four lanes.
[[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4 splat_dot4(Float4 a, Float4 b) noexcept {
    const Float4 products = a * b;
    const Float4 pairs = products + shuffled<2, 3, 0, 1>(products);
    return pairs + shuffled<1, 0, 3, 2>(pairs);
}

[[nodiscard]] FLIPBOOK_DETAIL_INLINE float dot4(Float4 a, Float4 b) noexcept {
    return splat_dot4(a, b)[0];
}

/// Returns the cross product of the first three lanes. Its fourth lane is 0.
[[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4 cross3(Float4 a, Float4 b) noexcept {
    return shuffled<1, 2, 0, 3>(a * shuffled<1, 2, 0, 3>(b) - shuffled<1, 2, 0, 3>(a) * b);
}

} // namespace flipbook::detail
