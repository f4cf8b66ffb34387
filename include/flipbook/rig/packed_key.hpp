// A key's value in as few bits as it needs, and the times of a curve's keys in one bit each.
#pragma once
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <vector>

#include "../core/base/numbers.hpp"
#include "lanes.hpp"

namespace flipbook::detail {

/// A value as four counts of its curve's unit.
using Quanta = std::array<std::int16_t, 4>;

/// The lowest first. Compilers make one load of it.
[[nodiscard]] FLIPBOOK_DETAIL_INLINE std::uint64_t load_eight(const std::uint8_t* bytes) noexcept {
    const auto byte = [bytes](int index) { return std::uint64_t{bytes[index]} << (8 * index); };
    return byte(0) | byte(1) | byte(2) | byte(3) | byte(4) | byte(5) | byte(6) | byte(7);
}

/// How one curve stores its keys. Each component is its distance from the least that it ever is, in only as many bits
/// as its range needs: a knee, which turns about one axis, spends none on the other two.
struct KeyFormat {
    static constexpr float most_steps = 32767;
    /// A key that starts anywhere in a byte must end within one `load_eight`.
    static constexpr int most_bits = 57;

    float unit = 1;
    Quanta least{};
    std::array<std::uint8_t, 4> widths{};

    [[nodiscard]] int bits() const noexcept { return widths[0] + widths[1] + widths[2] + widths[3]; }

    /// Eight spare bytes must follow the keys before they are read.
    void append(const std::vector<Quanta>& keys, std::vector<std::uint8_t>& bytes) const {
        int used = 0;
        for (const Quanta& key : keys) {
            for (int lane = 0; lane < 4; ++lane) {
                const int field = at(key, lane) - at(least, lane);
                for (int bit = 0; bit < at(widths, lane); ++bit, used = (used + 1) % 8) {
                    if (used == 0) bytes.push_back(0);
                    bytes.back() = static_cast<std::uint8_t>(bytes.back() | ((field >> bit) & 1) << used);
                }
            }
        }
    }

    /// A key and the next, in steps above `least`.
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE TwoLanes read(const std::uint8_t* keys, int index) const noexcept {
        const auto from_bit = [keys](std::size_t bit) { return load_eight(keys + bit / 8) >> (bit % 8); };
        const auto width = static_cast<std::size_t>(bits());
        const std::size_t start = static_cast<std::size_t>(index) * width;
        return split_fields(from_bit(start), from_bit(start + width), widths);
    }

    [[nodiscard]] FLIPBOOK_DETAIL_INLINE Lanes value_of(Lanes steps) const noexcept {
        return (steps + load_shorts(least.data())) * unit;
    }
};

/// Any axis can be loaded from it.
inline constexpr std::array<float, 7> one_among_zeros{0, 0, 0, 1, 0, 0, 0};

/// A rotation is stored as its *smallest three* components. The fourth, the same for a whole curve, is positive and
/// follows from the unit length. A curve that turns so far that none stays large stores all four.
inline constexpr int none_left_out = 4;

[[nodiscard]] FLIPBOOK_DETAIL_INLINE Lanes completed(Lanes stored, int left_out) noexcept {
    if (left_out == none_left_out) [[unlikely]]
        return unit_lanes(stored);
    return stored +
           load_lanes(&at(one_among_zeros, 3 - left_out)) * std::sqrt(std::fabs(1 - dot_lanes(stored, stored)));
}

/// Which of 32 of a clip's *ticks* have a key in one curve. The first and the last always do, and the last is also the
/// first of the next run, so counting bits finds both keys around any time with no search.
struct KeyRun {
    /// From its first tick to its last.
    static constexpr int length = 31;

    std::uint32_t bits = 0;
    int first_key = 0;

    // `tick` counts from the run's start, and is before its last.

    [[nodiscard]] int key_until(int tick) const noexcept { return first_key + std::popcount(bits << (31 - tick)) - 1; }
    [[nodiscard]] int tick_until(int tick) const noexcept { return tick - std::countl_zero(bits << (31 - tick)); }
    [[nodiscard]] int tick_after(int tick) const noexcept { return tick + 1 + std::countr_zero(bits >> (tick + 1)); }
};

} // namespace flipbook::detail
