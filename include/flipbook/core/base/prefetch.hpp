// A hint that lets a loop over large values run without waiting for memory.
#pragma once
#include <cstddef>
#include <cstdint>

#include "config.hpp"

namespace flipbook::detail {

/// Asks the CPU to start loading some cache lines, from `distance` bytes after `from`.
///
/// Machines and characters usually lie in an array and are updated in order, so each asks for one that comes a little
/// later. They are too large for the CPU to fetch in time by itself. The hint never faults, so a wrong guess is
/// harmless.
template <int Lines>
FLIPBOOK_DETAIL_INLINE void prefetch([[maybe_unused]] const void* from,
                                     [[maybe_unused]] std::size_t distance) noexcept {
#if defined(__GNUC__) && defined(__OPTIMIZE__)
    // The address may lie outside every object, where arithmetic on a pointer would be undefined.
    const std::uintptr_t address = reinterpret_cast<std::uintptr_t>(from) + distance;
    __builtin_prefetch(reinterpret_cast<const void*>(address)); // NOLINT(performance-no-int-to-ptr)
    if constexpr (Lines > 1) prefetch<Lines - 1>(from, distance + 64);
#endif
}

} // namespace flipbook::detail
