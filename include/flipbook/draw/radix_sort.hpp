// A stable sort of indices by 32-bit keys, in linear time.
#pragma once
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "../core/base/numbers.hpp"

namespace flipbook::detail {

/// Sorts by one digit of the keys at a time, from the least significant. Each pass keeps the order of equal digits, so
/// the whole sort is stable. It keeps its memory between sorts.
class RadixSort {
public:
    /// An index, and the key that it is sorted by.
    struct Item {
        std::uint32_t key;
        int index;
    };

    /// Sets memory aside for sorting up to `count` items.
    void reserve(std::size_t count) {
        if (count <= items_.size()) return;
        items_.resize(count);
        spare_.resize(count);
        starts_.resize(digit_count<wide> << wide);
    }

    /// Sorts the items that `item_at(0)` to `item_at(order.size() - 1)` give, and writes their indices to `order`. It
    /// has read every item before it writes, so `item_at` may read `order`.
    template <class ItemAt>
    void sort(std::span<int> order, const ItemAt& item_at) {
        reserve(order.size());
        // A pass costs a little for each value that a digit can have, which only many items repay.
        if (order.size() <= 24) {
            sort_by_insertion(order, item_at);
        } else if (order.size() <= 600) {
            sort_by_digits<narrow>(order, item_at);
        } else {
            sort_by_digits<wide>(order, item_at);
        }
    }

private:
    /// The two widths of a digit, in bits.
    static constexpr unsigned narrow = 8;
    static constexpr unsigned wide = 11;
    template <unsigned Bits>
    static constexpr std::size_t digit_count = (32 + Bits - 1) / Bits;

    template <class ItemAt>
    void sort_by_insertion(std::span<int> order, const ItemAt& item_at) {
        for (std::size_t i = 0; i < order.size(); ++i) {
            const Item item = item_at(i);
            std::size_t place = i;
            for (; place > 0 && item.key < items_[place - 1].key; --place) items_[place] = items_[place - 1];
            items_[place] = item;
        }
        for (std::size_t i = 0; i < order.size(); ++i) order[i] = items_[i].index;
    }

    template <unsigned Bits, class ItemAt>
    void sort_by_digits(std::span<int> order, const ItemAt& item_at) {
        constexpr std::uint32_t mask = (1U << Bits) - 1;
        const auto row_of = [&](std::size_t digit) { return std::span(starts_).subspan(digit << Bits, mask + 1); };
        std::span<Item> from(items_.data(), order.size());
        std::span<Item> to(spare_.data(), order.size());
        load_and_count<Bits>(from, item_at);

        // A digit that is the same in every key needs no pass. Small integers and whole-pixel floats have such digits.
        std::array<std::size_t, digit_count<Bits>> passes{};
        std::size_t pass_count = 0;
        for (std::size_t digit = 0; digit < digit_count<Bits>; ++digit)
            if (row_of(digit)[from[0].key >> (digit * Bits) & mask] != order.size()) passes[pass_count++] = digit;
        pass_count = max_of<std::size_t>(pass_count, 1);

        for (std::size_t pass = 0; pass < pass_count; ++pass) {
            const std::span<std::uint32_t> next = row_of(passes[pass]);
            const std::size_t shift = passes[pass] * Bits;
            std::uint32_t total = 0;
            for (std::uint32_t& count : next) total += std::exchange(count, total);
            if (pass + 1 == pass_count) {
                for (const Item item : from) order[next[item.key >> shift & mask]++] = item.index;
            } else {
                for (const Item item : from) to[next[item.key >> shift & mask]++] = item;
                std::swap(from, to);
            }
        }
    }

    /// Fills `items`, and counts in `starts_` how often each digit has each value.
    template <unsigned Bits, class ItemAt>
    void load_and_count(std::span<Item> items, const ItemAt& item_at) {
        constexpr std::uint32_t values = 1U << Bits;
        const std::span<std::uint32_t> counts(starts_.data(), digit_count<Bits> * values);
        for (std::uint32_t& count : counts) count = 0;
        for (std::size_t i = 0; i < items.size(); ++i) {
            const Item item = item_at(i);
            items[i] = item;
            // Written out, because g++ -O2 would not unroll a loop over the digits.
            ++counts[item.key % values];
            ++counts[values + (item.key >> Bits) % values];
            ++counts[2 * values + (item.key >> 2 * Bits) % values];
            if constexpr (digit_count<Bits> == 4) ++counts[3 * values + (item.key >> 3 * Bits)];
        }
    }

    std::vector<Item> items_;
    std::vector<Item> spare_;
    /// A row for each digit. For each of its values it holds a count, and then where the next such item goes.
    std::vector<std::uint32_t> starts_;
};

} // namespace flipbook::detail
