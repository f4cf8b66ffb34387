// Hints to the compiler and the CPU for a crowd's inner loops. Where a compiler has no such hint, they do nothing.
#pragma once

#include "../core/base/config.hpp"

// Goes before a short loop with a fixed count. At -O2, g++ would not unroll it.
#ifdef __GNUC__
#define FLIPBOOK_DETAIL_UNROLL _Pragma("GCC unroll 8")
#else
#define FLIPBOOK_DETAIL_UNROLL
#endif

namespace flipbook::detail {

/// Starts to bring an address into the cache.
FLIPBOOK_DETAIL_INLINE void prefetch([[maybe_unused]] const void* address) noexcept {
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

/// The same for `Count` items in a row.
template <int Count, class T>
FLIPBOOK_DETAIL_INLINE void prefetch_items(const T* items) noexcept {
    constexpr int items_per_line = 64 / sizeof(T);
    FLIPBOOK_DETAIL_UNROLL
    for (int i = 0; i < Count; i += items_per_line) prefetch(items + i);
}

} // namespace flipbook::detail
