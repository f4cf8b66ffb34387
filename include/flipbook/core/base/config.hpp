// The replaceable assert, and hints for the optimiser.
#pragma once
#include <cstdio>
#include <cstdlib>

namespace flipbook::detail {

[[noreturn]] inline void abort_with(const char* message) noexcept {
    std::fprintf(stderr, "flipbook: %s\n", message);
    std::abort();
}

} // namespace flipbook::detail

/// Guards a precondition, never the contents of a file. To replace it, define it before including flipbook, the same
/// way in every source file. Like `assert`, it is off under `NDEBUG`.
#ifndef FLIPBOOK_ASSERT
#ifdef NDEBUG
#define FLIPBOOK_ASSERT(condition, message) static_cast<void>(sizeof(!(condition)))
#else
#define FLIPBOOK_ASSERT(condition, message)                                                                            \
    ((condition) ? static_cast<void>(0) : ::flipbook::detail::abort_with(message))
#endif
#endif

// A hot path is fast only if it is inlined into the caller's loop and its rare branch is not.
#if defined(__GNUC__) && defined(__OPTIMIZE__)
#define FLIPBOOK_DETAIL_INLINE [[gnu::always_inline]] inline
#define FLIPBOOK_DETAIL_NOINLINE [[gnu::noinline]]
#elif defined(_MSC_VER)
#define FLIPBOOK_DETAIL_INLINE __forceinline
#define FLIPBOOK_DETAIL_NOINLINE __declspec(noinline)
#else
#define FLIPBOOK_DETAIL_INLINE inline
#define FLIPBOOK_DETAIL_NOINLINE
#endif
