// Searches of a whole list. The standard ones compile to half a dozen functions for each call, and these to one.
#pragma once
#include <cstddef>

namespace flipbook::detail {

/// Points to the first item that passes the test, or is null if none does.
template <class Items, class Test>
[[nodiscard]] auto find_where(Items& items, Test passes) -> decltype(&*items.begin()) {
    for (auto& item : items)
        if (passes(item)) return &item;
    return nullptr;
}

template <class Items, class Test>
[[nodiscard]] bool any_of(const Items& items, Test passes) {
    for (const auto& item : items)
        if (passes(item)) return true;
    return false;
}

template <class Items, class Test>
[[nodiscard]] bool all_of(const Items& items, Test passes) {
    for (const auto& item : items)
        if (!passes(item)) return false;
    return true;
}

/// Counts the items that pass the test.
template <class Items, class Test>
[[nodiscard]] std::ptrdiff_t count_where(const Items& items, Test passes) {
    std::ptrdiff_t count = 0;
    for (const auto& item : items) count += passes(item) ? 1 : 0;
    return count;
}

/// Erases the items of a vector that pass the test, and tells how many those were. The rest keep their order.
template <class Items, class Test>
std::size_t erase_where(Items& items, Test passes) {
    using Item = typename Items::value_type;
    const std::size_t count = items.size();
    std::size_t kept = 0;
    for (std::size_t index = 0; index < count; ++index) {
        if (passes(items[index])) continue;
        if (kept != index) items[kept] = static_cast<Item&&>(items[index]);
        ++kept;
    }
    while (items.size() > kept) items.pop_back();
    return count - kept;
}

} // namespace flipbook::detail
