// Counts down eight timers and says which ones expired. It is the only part of a crowd that depends on the CPU.
#pragma once
#include <cstdint>

#include "../core/base/config.hpp"
#include "../core/timeline/fixed.hpp"

/// Define this, in every source file, to use plain C++ in place of SIMD in crowds and rigs. A crowd gives the same
/// results on every path.
#if !defined(FLIPBOOK_NO_SIMD) && defined(__AVX2__)
#include <immintrin.h>
#define FLIPBOOK_DETAIL_AVX2
#elif !defined(FLIPBOOK_NO_SIMD) && (defined(__SSE2__) || defined(_M_X64))
#include <emmintrin.h>
#define FLIPBOOK_DETAIL_SSE2
#elif !defined(FLIPBOOK_NO_SIMD) && (defined(__aarch64__) || defined(_M_ARM64))
#include <arm_neon.h>
#define FLIPBOOK_DETAIL_NEON
#endif

namespace flipbook::detail {

/// One bit for each of up to eight timers. The lowest bit is the first timer.
using TimerMask = unsigned;

/// Subtracts `dt * rates[i]` from `remaining[i]`. The result is 1 if that is now negative.
FLIPBOOK_DETAIL_INLINE TimerMask count_down_one(Fixed* remaining, const std::uint32_t* rates, std::uint32_t dt,
                                                int i) noexcept {
    remaining[i] -= Fixed{dt} * rates[i];
    return static_cast<TimerMask>(static_cast<std::uint64_t>(remaining[i]) >> 63U);
}

// Each version of `count_down_eight` does the same for eight timers in a row, and returns a bit for each.

#if defined(FLIPBOOK_DETAIL_AVX2)

inline constexpr const char* simd_name = "AVX2";

FLIPBOOK_DETAIL_INLINE TimerMask count_down_eight(Fixed* remaining, const std::uint32_t* rates,
                                                  std::uint32_t dt) noexcept {
    const auto four = [&](int i) {
        auto* timers = reinterpret_cast<__m256i*>(remaining + i);
        const __m256i wide = _mm256_cvtepu32_epi64(_mm_loadu_si128(reinterpret_cast<const __m128i*>(rates + i)));
        const __m256i rest =
            _mm256_sub_epi64(_mm256_loadu_si256(timers), _mm256_mul_epu32(wide, _mm256_set1_epi64x(dt)));
        _mm256_storeu_si256(timers, rest);
        return static_cast<TimerMask>(_mm256_movemask_pd(_mm256_castsi256_pd(rest))) << i;
    };
    return four(0) | four(4);
}

#elif defined(FLIPBOOK_DETAIL_SSE2)

inline constexpr const char* simd_name = "SSE2";

FLIPBOOK_DETAIL_INLINE TimerMask count_down_eight(Fixed* remaining, const std::uint32_t* rates,
                                                  std::uint32_t dt) noexcept {
    const auto two = [&](int i, __m128i wide) {
        auto* timers = reinterpret_cast<__m128i*>(remaining + i);
        const __m128i rest = _mm_sub_epi64(_mm_loadu_si128(timers), _mm_mul_epu32(wide, _mm_set1_epi64x(dt)));
        _mm_storeu_si128(timers, rest);
        return rest;
    };
    // Each packing halves the width of the numbers and keeps their signs.
    const auto four = [&](int i) {
        const __m128i narrow = _mm_loadu_si128(reinterpret_cast<const __m128i*>(rates + i));
        const __m128i first = two(i, _mm_shuffle_epi32(narrow, _MM_SHUFFLE(1, 1, 0, 0)));
        return _mm_packs_epi32(first, two(i + 2, _mm_shuffle_epi32(narrow, _MM_SHUFFLE(3, 3, 2, 2))));
    };
    const __m128i low = four(0);
    const __m128i eight = _mm_packs_epi32(low, four(4));
    return static_cast<TimerMask>(_mm_movemask_epi8(_mm_packs_epi16(eight, _mm_setzero_si128())));
}

#elif defined(FLIPBOOK_DETAIL_NEON)

inline constexpr const char* simd_name = "NEON";

FLIPBOOK_DETAIL_INLINE TimerMask count_down_eight(Fixed* remaining, const std::uint32_t* rates,
                                                  std::uint32_t dt) noexcept {
    const auto two = [&](int i) {
        const uint64x2_t rest = vmlsl_n_u32(vreinterpretq_u64_s64(vld1q_s64(remaining + i)), vld1_u32(rates + i), dt);
        vst1q_s64(remaining + i, vreinterpretq_s64_u64(rest));
        return vreinterpretq_s32_u64(rest);
    };
    const auto four = [&](int i) { return vshrn_n_s32(vuzp2q_s32(two(i), two(i + 2)), 16); };
    // NEON cannot gather sign bits, so each negative timer keeps its own bit of the mask, and the bits are summed.
    const uint8x8_t negative = vmovn_u16(vcltzq_s16(vcombine_s16(four(0), four(4))));
    return vaddv_u8(vand_u8(negative, vcreate_u8(0x8040201008040201U)));
}

#else

inline constexpr const char* simd_name = "portable";

FLIPBOOK_DETAIL_INLINE TimerMask count_down_eight(Fixed* remaining, const std::uint32_t* rates,
                                                  std::uint32_t dt) noexcept {
    const auto two = [&](int i) {
        return count_down_one(remaining, rates, dt, i) + 2 * count_down_one(remaining, rates, dt, i + 1);
    };
    return two(0) + 4 * two(2) + 16 * (two(4) + 4 * two(6));
}

#endif

} // namespace flipbook::detail

#undef FLIPBOOK_DETAIL_AVX2
#undef FLIPBOOK_DETAIL_SSE2
#undef FLIPBOOK_DETAIL_NEON
