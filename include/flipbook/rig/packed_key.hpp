// A key's value in six bytes, and the times of a curve's keys in one bit each.
#pragma once
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>

#include "../core/numbers.hpp"
#include "lanes.hpp"

namespace flipbook::detail {

/// A translation or scale is three steps from its curve's centre. A rotation is its *smallest three* components, which
/// lie within 1/sqrt(2) of zero; the largest is made positive and follows from the unit length. Which one that is, is
/// told by whether the first two steps are odd.
struct PackedKey {
    static constexpr float most_steps = 32766;
    static constexpr float rotation_unit = 0.70710678f / most_steps;

    std::array<std::int16_t, 3> steps{};

    [[nodiscard]] static PackedKey of_numbers(Lanes numbers) noexcept {
        return {{nearest(numbers[0], 1, 0), nearest(numbers[1], 1, 0), nearest(numbers[2], 1, 0)}};
    }

    [[nodiscard]] static PackedKey of_rotation(Lanes q) noexcept {
        int largest = 0;
        for (int i = 1; i < 4; ++i) largest = magnitude<float>(q[i]) > magnitude<float>(q[largest]) ? i : largest;
        const Lanes scaled = q * std::copysign(1 / rotation_unit, q[largest]);
        return {{nearest(scaled[(largest + 1) % 4], 2, largest % 2), nearest(scaled[(largest + 2) % 4], 2, largest / 2),
                 nearest(scaled[(largest + 3) % 4], 1, 0)}};
    }

    /// The steps at `t` of the way from `pair[0]` to `pair[1]`.
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE static Lanes numbers_between(const PackedKey* pair, float t) noexcept {
        return first_of(pair) + (second_of(pair) - first_of(pair)) * t;
    }

    [[nodiscard]] FLIPBOOK_DETAIL_INLINE static Lanes rotation_between(const PackedKey* pair, float t) noexcept {
        const Lanes from = completed(first_of(pair));
        const Lanes to = completed(second_of(pair));
        // Neighbours nearly always leave out the same component, and can be mixed as they lie.
        if (pair[0].largest() == pair[1].largest()) [[likely]]
            return pair[0].in_order(unit_lanes(from + (to - from) * t));
        return nlerp_lanes(pair[0].in_order(from), pair[1].in_order(to), t);
    }

private:
    [[nodiscard]] int largest() const noexcept { return (steps[0] & 1) + (steps[1] & 1) * 2; }

    // Each load takes in one number of the other key, which ends up in the last lane and means nothing.

    [[nodiscard]] FLIPBOOK_DETAIL_INLINE static Lanes first_of(const PackedKey* pair) noexcept {
        return load_shorts(pair);
    }

    [[nodiscard]] FLIPBOOK_DETAIL_INLINE static Lanes second_of(const PackedKey* pair) noexcept {
        return shuffled<1, 2, 3, 0>(load_shorts(reinterpret_cast<const char*>(pair) + 2 * sizeof(std::int16_t)));
    }

    /// With the largest component in the last lane, still counted in steps.
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE static Lanes completed(Lanes stored) noexcept {
        const Lanes three = stored * Lanes{1, 1, 1, 0};
        return three + Lanes{0, 0, 0, 1} * std::sqrt(std::fabs(2 * most_steps * most_steps - dot_lanes(three, three)));
    }

    /// Rolls the lanes round to x, y, z, w.
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE Lanes in_order(Lanes stored) const noexcept {
        if (largest() == 3) [[likely]]
            return stored;
        return largest() == 2   ? shuffled<1, 2, 3, 0>(stored)
               : largest() == 1 ? shuffled<2, 3, 0, 1>(stored)
                                : shuffled<3, 0, 1, 2>(stored);
    }

    /// The nearest whole number that leaves `remainder` when divided by `divisor`.
    [[nodiscard]] static std::int16_t nearest(float value, int divisor, int remainder) noexcept {
        const float held = clamped(value, -most_steps, most_steps) - static_cast<float>(remainder);
        return static_cast<std::int16_t>(std::lround(held / static_cast<float>(divisor)) * divisor + remainder);
    }
};

static_assert(sizeof(PackedKey) == 6, "two keys are loaded as six numbers in a row");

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
