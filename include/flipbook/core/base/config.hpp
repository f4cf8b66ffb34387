// The assert that a host can replace, and hints for the compiler.
#pragma once
#include <cstdio>
#include <cstdlib>

namespace flipbook::detail {

/// Prints the message on standard error and ends the program.
[[noreturn]] inline void abort_with(const char* message) noexcept {
    std::fprintf(stderr, "flipbook: %s\n", message);
    std::abort();
}

} // namespace flipbook::detail

#ifndef FLIPBOOK_ASSERT
#ifndef NDEBUG
/// Stops the program with `message` if a precondition is broken. It never checks the contents of a file. Like `assert`,
/// it does nothing under `NDEBUG`. To replace it, define it before including flipbook, the same way in every source
/// file.
#define FLIPBOOK_ASSERT(condition, message)                                                                            \
    ((condition) ? static_cast<void>(0) : ::flipbook::detail::abort_with(message))
#else
#define FLIPBOOK_ASSERT(condition, message) static_cast<void>(sizeof(!(condition)))
#endif
#endif

// An update is fast only if its common path is inlined into the caller's loop and its rare path is not.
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

// Marks a tiny function that every update calls. It is inlined even in a debug build, where the calls would take longer
// than the work.
#ifdef __GNUC__
#define FLIPBOOK_DETAIL_ACCESSOR [[gnu::always_inline]] inline
#else
#define FLIPBOOK_DETAIL_ACCESSOR inline
#endif

// Marks a condition that is true about one time in six, at random. `[[unlikely]]` would tell the compiler that the CPU
// can predict it, and clang would then turn arithmetic that depends on it into a branch.
#ifdef __GNUC__
#define FLIPBOOK_DETAIL_SOMETIMES(condition) __builtin_expect_with_probability(condition, true, 0.17)
#else
#define FLIPBOOK_DETAIL_SOMETIMES(condition) (condition)
#endif

// Marks a function that only errors reach. The code around its calls is then kept small, which also compiles faster.
#ifdef __GNUC__
#define FLIPBOOK_DETAIL_COLD [[gnu::cold]] FLIPBOOK_DETAIL_NOINLINE
#else
#define FLIPBOOK_DETAIL_COLD FLIPBOOK_DETAIL_NOINLINE
#endif

// Tells the compiler that a result points into an argument, so that it can warn when the result outlives it. It goes
// after the parameter's name; or after `noexcept`, where the result points into the object itself.
#if __has_cpp_attribute(clang::lifetimebound)
#define FLIPBOOK_DETAIL_LIFETIMEBOUND [[clang::lifetimebound]]
#else
#define FLIPBOOK_DETAIL_LIFETIMEBOUND
#endif

// Tells the compiler that a result does not point into the object, so that it does not warn when that is a temporary.
#if __has_cpp_attribute(gnu::no_dangling)
#define FLIPBOOK_DETAIL_NO_DANGLING [[gnu::no_dangling]]
#else
#define FLIPBOOK_DETAIL_NO_DANGLING
#endif
