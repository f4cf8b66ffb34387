// Asks the CPU for memory before it is needed.
#pragma once

#include "../core/base/config.hpp"

namespace flipbook::detail {

/// Starts to bring an address into the cache, where the compiler has a way to.
FLIPBOOK_DETAIL_INLINE void prefetch([[maybe_unused]] const void* address) noexcept {
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

/// The same for `Count` items in a row.
template <int Count, class T>
FLIPBOOK_DETAIL_INLINE void prefetch_items([[maybe_unused]] const T* items) noexcept {
#ifdef __GNUC__
    constexpr int items_per_line = 64 / sizeof(T);
#pragma GCC unroll 16
    for (int i = 0; i < Count; i += items_per_line) prefetch(items + i);
#endif
}

} // namespace flipbook::detail
