// Sizes and indices as `int`, which is how the library counts frames, pages and steps.
#pragma once
#include <cstddef>

namespace tool {

/// Returns the number of items in a container.
template <class Container>
[[nodiscard]] int count_of(const Container& items) {
    return static_cast<int>(items.size());
}

/// Returns `items[index]`. The index must be in range.
template <class Container>
[[nodiscard]] decltype(auto) at(Container& items, int index) {
    return items[static_cast<std::size_t>(index)];
}

} // namespace tool
