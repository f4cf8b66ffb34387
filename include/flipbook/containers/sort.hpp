// A stable sort that is quick to compile.
#pragma once
#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

#include "../core/base/numbers.hpp"

namespace flipbook::detail {

/// Tells whether the item at one index comes before the item at another. `context` holds the items.
using IndexOrder = bool (*)(const void* context, int first, int second);

/// Lists the indices from 0 to `count - 1` in sorted order. Ties keep their order.
[[nodiscard]] inline std::vector<int> sorted_indices(int count, IndexOrder comes_before, const void* context) {
    std::vector<int> indices(static_cast<std::size_t>(count));
    for (int index = 0; index < count; ++index) at(indices, index) = index;
    std::stable_sort(indices.data(), indices.data() + count, [=](int a, int b) { return comes_before(context, a, b); });
    return indices;
}

/// Sorts a vector or a span as `std::stable_sort` does. That would be compiled again, as dozens of functions, for
/// each call in the loaders. This sorts indices, so all of them share one copy.
template <class Items, class Order>
void sort_stably(Items& items, Order comes_before) {
    const auto by_index = [&](int a, int b) { return comes_before(at(items, a), at(items, b)); };
    const IndexOrder erased = [](const void* context, int a, int b) {
        return (*static_cast<decltype(&by_index)>(context))(a, b);
    };
    std::vector<int> sources = sorted_indices(count_of(items), erased, &by_index);
    // Each place takes its item from its source. These moves form cycles, and a finished place becomes its own source.
    for (int start = 0; start < count_of(sources); ++start) {
        int place = start;
        while (at(sources, place) != start) {
            std::swap(at(items, place), at(items, at(sources, place)));
            place = std::exchange(at(sources, place), place);
        }
        at(sources, place) = place;
    }
}

} // namespace flipbook::detail
