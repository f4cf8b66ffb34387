// A key's value in as few bits as it needs, and the times of a curve's keys in one bit each.
#pragma once
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <vector>

#include "../core/base/numbers.hpp"
#include "float4.hpp"

namespace flipbook::detail {

/// A value as four counts of its curve's unit.
using QuantizedKey = std::array<std::int16_t, 4>;

/// The lowest first. Compilers make one load of it.
[[nodiscard]] FLIPBOOK_DETAIL_INLINE std::uint64_t load_uint64(const std::uint8_t* bytes) noexcept {
    const auto byte = [bytes](int index) { return std::uint64_t{bytes[index]} << (8 * index); };
    return byte(0) | byte(1) | byte(2) | byte(3) | byte(4) | byte(5) | byte(6) | byte(7);
}

/// How one curve stores its keys. Each component is its distance from the minimum that it ever is, in only as many bits
/// as its range needs: a knee, which is_rotation about one axis, spends none on the other two.
struct KeyFormat {
    static constexpr float max_units = 32767;
    /// A key that starts anywhere in a byte must end within one `load_uint64`.
    static constexpr int max_bits = 57;

    float unit = 1;
    QuantizedKey minimum{};
    std::array<std::uint8_t, 4> widths{};

    [[nodiscard]] int bits() const noexcept { return widths[0] + widths[1] + widths[2] + widths[3]; }

    /// Eight spare bytes must follow the keys before they are read.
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

    /// A key and the next, in units above `minimum`.
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4Pair read(const std::uint8_t* keys, int index) const noexcept {
        const auto from_bit = [keys](std::size_t bit) { return load_uint64(keys + bit / 8) >> (bit % 8); };
        const auto width = static_cast<std::size_t>(bits());
        const std::size_t start = static_cast<std::size_t>(index) * width;
        return unpack_bit_fields(from_bit(start), from_bit(start + width), widths);
    }

    [[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4 value_of(Float4 units) const noexcept {
        return (units + load_int16x4(minimum.data())) * unit;
    }
};

/// Any axis can be loaded from it.
inline constexpr std::array<float, 7> one_among_zeros{0, 0, 0, 1, 0, 0, 0};

/// A rotation is stored as its *smallest three* components. The fourth, the same for a whole curve, is positive and
/// follows from the unit length. A curve that is_rotation so far that none stays large stores all four.
inline constexpr int no_omitted_component = 4;

[[nodiscard]] FLIPBOOK_DETAIL_INLINE Float4 restore_quat(Float4 stored, int omitted_component) noexcept {
    if (omitted_component == no_omitted_component) [[unlikely]]
        return normalize_quat(stored);
    return stored +
           load_float4(&at(one_among_zeros, 3 - omitted_component)) * std::sqrt(std::fabs(1 - dot4(stored, stored)));
}

/// Which of 32 of a clip's *knots* have a key in one curve. The first and the last always do, and the last is also the
/// first of the next block, so counting bits finds both keys around any time with no search.
struct KeyBlock {
    /// From its first knot to its last.
    static constexpr int length = 31;

    std::uint32_t bits = 0;
    int first_key = 0;

    // `knot` counts from the block's start, and is before its last.

    [[nodiscard]] int key_at_or_before(int knot) const noexcept {
        return first_key + std::popcount(bits << (31 - knot)) - 1;
    }
    [[nodiscard]] int knot_at_or_before(int knot) const noexcept {
        return knot - std::countl_zero(bits << (31 - knot));
    }
    [[nodiscard]] int knot_after(int knot) const noexcept { return knot + 1 + std::countr_zero(bits >> (knot + 1)); }
};

} // namespace flipbook::detail
