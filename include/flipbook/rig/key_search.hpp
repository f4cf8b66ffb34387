// Finds the two keys of a curve that lie around a time.
#pragma once
#include <cstdint>

#include "../core/base/config.hpp"
#include "../core/base/numbers.hpp"
#include "../core/base/time.hpp"

namespace flipbook::detail {

/// The two neighbouring keys around a time. Before the first key or after the last, both are that key.
struct KeyInterval {
    int from = 0;
    int to = 0;
    /// How far the time is from `from` to `to`, from 0 to 1.
    float fraction = 0;
    /// The time between the two keys.
    float seconds = 0;
};

/// Finds the last of `count` sorted items for which `holds` is true, or the first item if there is none. `count` must
/// be positive. This binary search has no branches, because the processor could not predict them.
template <class Item, class Test>
[[nodiscard]] FLIPBOOK_DETAIL_INLINE const Item* find_last_or_first(const Item* first, int count,
                                                                    const Test& holds) noexcept {
    while (count > 1) {
        const int half = count / 2;
        first = holds(first[half]) ? first + half : first;
        count -= half;
    }
    return first;
}

/// Finds the keys around `now` among `count` sorted `times`.
[[nodiscard]] inline KeyInterval key_interval_at(const std::int32_t* times, int count, std::int32_t now) noexcept {
    const std::int32_t* key = find_last_or_first(times, count, [now](std::int32_t time) { return time <= now; });
    const auto from = static_cast<int>(key - times);
    if (from == count - 1 || now < *key) return {from, from};
    const auto length = static_cast<float>(std::int64_t{key[1]} - key[0]);
    return {from, from + 1, static_cast<float>(std::int64_t{now} - key[0]) / length, length / Time::units_per_second};
}

} // namespace flipbook::detail
