// The bit formats of a compressed curve: its quantized values, and the bitmap of which knots have a key.
#pragma once
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <vector>

#include "../core/base/numbers.hpp"
#include "bit_fields.hpp"
#include "four_vectors.hpp"

namespace flipbook::detail {

/// The value of one key. Each component is a whole number of `KeyFormat::unit`.
using QuantizedKey = std::array<std::int16_t, 4>;

/// Reads eight bytes as a little-endian number.
[[nodiscard]] FLIPBOOK_DETAIL_INLINE std::uint64_t load_uint64(const std::uint8_t* bytes) noexcept {
    std::uint64_t number = 0;
    if constexpr (std::endian::native == std::endian::little) {
        std::memcpy(&number, bytes, sizeof number);
    } else {
        for (int index = 0; index < 8; ++index) number |= std::uint64_t{bytes[index]} << (8 * index);
    }
    return number;
}

/// Describes how one curve packs its keys. Each component is stored as its distance from its minimum, in only as many
/// bits as its range needs. A knee, which rotates about one axis, uses no bits for the other two.
struct KeyFormat {
    /// The largest magnitude of a quantized component.
    static constexpr float max_units = 32767;
    /// The largest size of a key. A key can start at any bit of a byte, and must end within one `load_uint64`.
    static constexpr int max_bits = 57;

    /// The quantization interval.
    float unit = 1;
    QuantizedKey minimum{};
    /// The number of bits of each component.
    std::array<std::uint8_t, 4> widths{};

    /// Returns the size of a key.
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE int bits() const noexcept {
        std::uint32_t all = 0;
        std::memcpy(&all, widths.data(), sizeof all);
        return static_cast<int>((all * 0x01010101U) >> 24); // the product's top byte is the sum of the four
    }

    /// Packs `keys` onto the end of `bytes`. Eight bytes of padding must follow before they can be read.
    void append(const std::vector<QuantizedKey>& keys, std::vector<std::uint8_t>& bytes) const {
        int used = 0;
        for (const QuantizedKey& key : keys) {
            for (int component = 0; component < 4; ++component) {
                const int field = at(key, component) - at(minimum, component);
                for (int bit = 0; bit < at(widths, component); ++bit, used = (used + 1) % 8) {
                    if (used == 0) bytes.push_back(0);
                    bytes.back() = static_cast<std::uint8_t>(bytes.back() | ((field >> bit) & 1) << used);
                }
            }
        }
    }

    /// Unpacks the key at `index` and the next one, in units above `minimum`.
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4Pair read(const std::uint8_t* keys, int index) const noexcept {
        const auto width = static_cast<std::size_t>(bits());
        const std::size_t start = static_cast<std::size_t>(index) * width;
        const std::size_t next = start + width;
        return unpack_bit_fields(load_uint64(keys + start / 8) >> (start % 8),
                                 load_uint64(keys + next / 8) >> (next % 8), widths);
    }

    /// Converts a key from `read` to its value.
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4 value_of(Float4 units) const noexcept {
        return (units + load_int16x4(minimum.data())) * unit;
    }

    /// Returns the value at the fraction `t` of the straight line between two keys from `read`.
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4 value_between(const Float4Pair& keys, float t) const noexcept {
        return value_of(keys.first) + (keys.second - keys.first) * (splat(t) * unit);
    }
};

/// Loading four floats at the index `3 - i` gives the unit vector of axis `i`.
inline constexpr std::array<float, 7> one_among_zeros{0, 0, 0, 1, 0, 0, 0};

/// Says that all four components of a rotation are stored, because none of them stays far from zero.
inline constexpr int no_omitted_component = 4;

/// Returns the unit vector of one of the four components.
[[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4 axis_of(int component) noexcept {
    return load_float4(one_among_zeros.data() + 3 - component);
}

/// Returns what makes up a unit length in each lane, given the squared length of the other components.
[[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4 omitted_values(Float4 squared) noexcept {
    return square_roots(with_signs_of(splat(1) - squared, splat(1)));
}

/// Rebuilds a rotation that is stored as its *smallest three* components. The omitted one, which is the same for a
/// whole curve, is positive and follows from the unit length.
[[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4 restore_quat(Float4 stored, int omitted_component) noexcept {
    if (omitted_component == no_omitted_component) return normalize_quat(stored);
    return stored + axis_of(omitted_component) * omitted_values(splat_dot4(stored, stored));
}

/// Does `restore_quat` four times. Each rotation must omit a component, and `axes` holds the `axis_of` those.
[[nodiscard]] FLIPBOOK_DETAIL_INLINE FourVectors restore_quats(const FourVectors& stored,
                                                               const FourVectors& axes) noexcept {
    return stored + scaled(axes, omitted_values(dots(stored, stored)));
}

/// A bitmap of which of 32 consecutive knots have a key in a sparse curve. The first and the last knot always have one,
/// and the last is also the first of the next block. Counting bits therefore finds the keys around any time without a
/// search.
struct KeyBlock {
    /// The number of intervals between its first knot and its last.
    static constexpr int length = 31;

    std::uint32_t bits = 0;
    /// The index of the key at the block's first knot.
    int first_key = 0;

    // In these three, `knot` counts from the start of the block, and is less than `length`. Setting a bit that changes
    // no count tells the compiler that the number is not zero, which saves it a test.

    [[nodiscard]] FLIPBOOK_DETAIL_INLINE int key_at_or_before(int knot) const noexcept {
        return first_key + count_ones(bits & up_to(knot)) - 1;
    }
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE int knot_at_or_before(int knot) const noexcept {
        return 31 - std::countl_zero((bits & up_to(knot)) | 1U);
    }
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE int knot_after(int knot) const noexcept {
        return std::countr_zero((bits & ~up_to(knot)) | (1U << 31));
    }

private:
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE static std::uint32_t up_to(int knot) noexcept { return (2U << knot) - 1; }
};

} // namespace flipbook::detail
