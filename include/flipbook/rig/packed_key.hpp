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

    [[nodiscard]] FLIPBOOK_DETAIL_INLINE Lanes numbers() const noexcept {
        return Lanes{static_cast<float>(steps[0]), static_cast<float>(steps[1]), static_cast<float>(steps[2]), 0};
    }

    /// Its length is `1 / rotation_unit`, which normalising takes care of.
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE Lanes long_rotation() const noexcept {
        // Four floats read from here are a 1 in the lane of choice, which puts each component in place with no branch.
        static constexpr std::array<float, 11> ones{0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1};
        const float* largest = &ones[6] - ((steps[0] & 1) + (steps[1] & 1) * 2);
        const auto a = static_cast<float>(steps[0]);
        const auto b = static_cast<float>(steps[1]);
        const auto c = static_cast<float>(steps[2]);
        const float d = std::sqrt(std::fabs((2 * most_steps * most_steps - a * a) - (b * b + c * c)));
        return load_lanes(largest - 1) * a + load_lanes(largest - 2) * b + load_lanes(largest + 1) * c +
               load_lanes(largest) * d;
    }

private:
    /// The nearest whole number that leaves `remainder` when divided by `divisor`.
    [[nodiscard]] static std::int16_t nearest(float value, int divisor, int remainder) noexcept {
        const float held = clamped(value, -most_steps, most_steps) - static_cast<float>(remainder);
        return static_cast<std::int16_t>(std::lround(held / static_cast<float>(divisor)) * divisor + remainder);
    }
};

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
