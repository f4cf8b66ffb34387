// Arithmetic on four vectors or quaternions at once. Their dot products fill one `Float4`, so all four share one square
// root, one division and one power series.
#pragma once
#include "quaternions.hpp"

namespace flipbook::detail {

struct FourVectors {
    Float4 a;
    Float4 b;
    Float4 c;
    Float4 d;
};

[[nodiscard]] FLIPBOOK_DETAIL_INLINE FourVectors operator+(const FourVectors& p, const FourVectors& q) noexcept {
    return {p.a + q.a, p.b + q.b, p.c + q.c, p.d + q.d};
}

/// Multiplies each vector by its own lane of `factors`.
[[nodiscard]] FLIPBOOK_DETAIL_INLINE FourVectors scaled(const FourVectors& v, Float4 factors) noexcept {
    return {v.a * splat<0>(factors), v.b * splat<1>(factors), v.c * splat<2>(factors), v.d * splat<3>(factors)};
}

/// Returns the product of a matrix, given as its columns, and a vector.
[[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4 operator*(const FourVectors& columns, Float4 v) noexcept {
    const FourVectors terms = scaled(columns, v);
    return (terms.a + terms.b) + (terms.c + terms.d);
}

/// Returns the sum of the lanes of each vector.
[[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4 sums(const FourVectors& v) noexcept {
    const Float4 ab = shuffled<0, 1, 4, 5>(v.a, v.b) + shuffled<2, 3, 6, 7>(v.a, v.b);
    const Float4 cd = shuffled<0, 1, 4, 5>(v.c, v.d) + shuffled<2, 3, 6, 7>(v.c, v.d);
    return shuffled<0, 2, 4, 6>(ab, cd) + shuffled<1, 3, 5, 7>(ab, cd);
}

/// Returns the dot product of each vector of `p` with its counterpart in `q`.
[[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4 dots(const FourVectors& p, const FourVectors& q) noexcept {
    return sums({p.a * q.a, p.b * q.b, p.c * q.c, p.d * q.d});
}

/// Does `normalize_quat` four times.
[[nodiscard]] FLIPBOOK_DETAIL_INLINE FourVectors normalize_quats(const FourVectors& q) noexcept {
    const Float4 squared = dots(q, q);
    if (!all_greater(squared, splat(min_quat_squared))) [[unlikely]]
        return {normalize_quat(q.a), normalize_quat(q.b), normalize_quat(q.c), normalize_quat(q.d)};
    return scaled(q, inverse_square_roots(squared));
}

/// Does `nlerp_quat` four times, all but the normalising.
[[nodiscard]] FLIPBOOK_DETAIL_INLINE FourVectors lerp_quats(const FourVectors& from, const FourVectors& to,
                                                            Float4 t) noexcept {
    return scaled(from, splat(1) - t) + scaled(to, with_signs_of(t, dots(from, to)));
}

/// Does `slerp_quat` four times.
[[nodiscard]] FLIPBOOK_DETAIL_INLINE FourVectors slerp_quats(const FourVectors& from, const FourVectors& to,
                                                             Float4 t) noexcept {
    const Float4 cosines = dots(from, to);
    if (!all_greater(cosines, splat(min_series_cosine))) [[unlikely]]
        return {slerp_quat(from.a, to.a, t[0]), slerp_quat(from.b, to.b, t[1]), slerp_quat(from.c, to.c, t[2]),
                slerp_quat(from.d, to.d, t[3])};
    return scaled(from, slerp_weights(splat(1) - t, cosines)) + scaled(to, slerp_weights(t, cosines));
}

} // namespace flipbook::detail
