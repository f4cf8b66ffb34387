// A key in eight bytes, its time included.
#pragma once
#include <array>
#include <cmath>
#include <cstdint>

#include "../core/numbers.hpp"
#include "lanes.hpp"

namespace flipbook::detail {

/// A rotation is stored as its *smallest three* components, which lie within 1/sqrt(2) of zero; the largest follows
/// from the unit length, and is made positive. A translation or scale is three steps from its curve's centre.
struct PackedKey {
    static constexpr int most_ticks = 1 << 14;
    static constexpr float most_steps = 32767;
    static constexpr float rotation_unit = 0.70710678f / most_steps;

    /// The index of its time in the upper 14 bits, and which component is the largest in the lower two.
    std::uint16_t head = 0;
    std::array<std::int16_t, 3> steps{};

    /// The largest `head` that a key at `tick` can have.
    [[nodiscard]] static int last_head(int tick) noexcept { return tick * 4 + 3; }

    [[nodiscard]] static PackedKey of_numbers(Lanes numbers) noexcept {
        PackedKey key;
        for (int i = 0; i < 3; ++i)
            at(key.steps, i) =
                static_cast<std::int16_t>(std::lround(clamped<float>(numbers[i], -most_steps, most_steps)));
        return key;
    }

    [[nodiscard]] static PackedKey of_rotation(Lanes q) noexcept {
        int largest = 0;
        for (int i = 1; i < 4; ++i) largest = magnitude<float>(q[i]) > magnitude<float>(q[largest]) ? i : largest;
        const Lanes others{q[(largest + 1) % 4], q[(largest + 2) % 4], q[(largest + 3) % 4], 0};
        PackedKey key = of_numbers(others * std::copysign(1 / rotation_unit, q[largest]));
        key.head = static_cast<std::uint16_t>(largest);
        return key;
    }

    [[nodiscard]] int tick() const noexcept { return head / 4; }
    void set_tick(int index) noexcept { head = static_cast<std::uint16_t>(index * 4 + head % 4); }

    [[nodiscard]] FLIPBOOK_DETAIL_INLINE Lanes numbers() const noexcept {
        return Lanes{static_cast<float>(steps[0]), static_cast<float>(steps[1]), static_cast<float>(steps[2]), 0};
    }

    [[nodiscard]] FLIPBOOK_DETAIL_INLINE Lanes rotation() const noexcept {
        // Four floats read from here are a 1 in the lane of choice, which puts each component in place with no branch.
        static constexpr std::array<float, 11> ones{0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0};
        const float* largest = &ones[6] - head % 4;
        const Lanes others = (load_lanes(largest - 1) * static_cast<float>(steps[0]) +
                              load_lanes(largest - 2) * static_cast<float>(steps[1]) +
                              load_lanes(largest + 1) * static_cast<float>(steps[2])) *
                             rotation_unit;
        return others + load_lanes(largest) * std::sqrt(std::fabs(1 - dot_lanes(others, others)));
    }
};

} // namespace flipbook::detail
