// Finds the order in which to draw many sprites, from back to front.
#pragma once
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <glm/vec2.hpp>
#include <span>
#include <type_traits>
#include <vector>

#include "../core/base/config.hpp"
#include "../core/base/numbers.hpp"
#include "radix_sort.hpp"

namespace flipbook {

/// Says which way `DepthSorter` sorts.
struct DepthSortOptions {
    /// Puts the greatest value first. Set it if your y axis points up, or if your key is a distance from the viewer.
    bool descending = false;
};

namespace detail {

/// Maps a number to an unsigned integer that sorts as the number should. The two zeros give the same result, and every
/// NaN gives the greatest. It looks only at bits, so `-ffast-math` cannot change it.
template <bool Descending, class Key>
[[nodiscard]] FLIPBOOK_DETAIL_INLINE auto sortable_bits(const Key& key) noexcept {
    using Bits = std::conditional_t<sizeof(Key) == 8, std::uint64_t, std::uint32_t>;
    constexpr unsigned top = 8 * sizeof(Bits) - 1;
    constexpr Bits sign = Bits{1} << top;
    constexpr Bits reversal = Descending ? ~Bits{0} : 0;
    if constexpr (std::is_integral_v<Key>) {
        const Bits zero = std::is_signed_v<Key> ? sign : 0;
        return static_cast<Bits>((zero + static_cast<Bits>(key)) ^ reversal);
    } else {
        constexpr auto infinite = static_cast<Bits>(sizeof(Key) == 8 ? 0x7FF0'0000'0000'0000U : 0x7F80'0000U);
        Bits bits = 0;
        std::memcpy(&bits, &key, sizeof bits);
        const Bits size = bits & ~sign;
        const Bits negate = (Bits{0} - (bits >> top)) ^ reversal; // all ones or all zeros, which avoids a branch
        return size > infinite ? ~Bits{0} : static_cast<Bits>(sign + (size ^ negate) - negate);
    }
}

} // namespace detail

/// Sorts sprites by depth, for the `order` of `write_quads` and `gl::Renderer::draw_instances`. It moves none of your
/// data: the result lists the sprites' indices, and is valid until the sorter's next call.
///
/// Sprites of equal depth keep the order of their indices. Negative zero equals zero, infinities sort as the numbers
/// that they are, and NaN comes last in either direction. The time is linear in the number of sprites. Keep one sorter
/// from tick to tick, and it allocates only when it is given more sprites than ever before.
class DepthSorter {
public:
    /// Sorts from the least y to the greatest, so that sprites lower on the screen cover those above them.
    [[nodiscard]] std::span<const int> by_y(std::span<const glm::vec2> positions,
                                            const DepthSortOptions& options = {}) FLIPBOOK_DETAIL_LIFETIMEBOUND {
        return sorted(positions.size(), options, [positions](std::size_t i) -> const float& { return positions[i].y; });
    }

    /// Sorts from the least key to the greatest. `keys` is a vector, an array or a span with one number for each
    /// sprite: a `float`, a `double` or an integer. Keys of 64 bits take twice as long.
    template <class Keys>
    [[nodiscard]] std::span<const int> by_key(const Keys& keys,
                                              const DepthSortOptions& options = {}) FLIPBOOK_DETAIL_LIFETIMEBOUND {
        const std::span all(keys);
        using Key = typename decltype(all)::value_type;
        static_assert(detail::Number<Key> && sizeof(Key) <= 8, "flipbook: a key must be a float, double or integer");
        return sorted(all.size(), options, [all](std::size_t i) -> const Key& { return all[i]; });
    }

    /// Sets memory aside, so that no sort of up to this many sprites allocates.
    void reserve(int sprites) {
        const auto count = static_cast<std::size_t>(detail::max_of(sprites, 0));
        if (count > order_.size()) order_.resize(count);
        radix_.reserve(count);
    }

private:
    template <class KeyAt>
    std::span<const int> sorted(std::size_t count, const DepthSortOptions& options, const KeyAt& key_at) {
        if (count > order_.size()) order_.resize(count);
        const std::span<int> order(order_.data(), count);
        if (options.descending) {
            sort(order, [key_at](std::size_t i) { return detail::sortable_bits<true>(key_at(i)); });
        } else {
            sort(order, [key_at](std::size_t i) { return detail::sortable_bits<false>(key_at(i)); });
        }
        return order;
    }

    template <class BitsAt>
    void sort(std::span<int> order, const BitsAt& bits_at) {
        using Item = detail::RadixSort::Item;
        radix_.sort(order, [bits_at](std::size_t i) {
            return Item{static_cast<std::uint32_t>(bits_at(i)), static_cast<int>(i)};
        });
        // The sort is stable, so sorting that result by the upper halves sorts by whole keys.
        if constexpr (sizeof(decltype(bits_at(0))) == 8) {
            radix_.sort(order, [bits_at, order](std::size_t i) {
                return Item{static_cast<std::uint32_t>(bits_at(static_cast<std::size_t>(order[i])) >> 32U), order[i]};
            });
        }
    }

    detail::RadixSort radix_;
    std::vector<int> order_;
};

} // namespace flipbook
