// An atomic value that does not need <atomic>, which would slow down every file that includes flipbook.
#pragma once
#ifndef __GNUC__
#include <atomic>
#endif

#include "config.hpp"

namespace flipbook::detail {

#ifdef __GNUC__
/// The few members of `std::atomic` that flipbook uses, written with the builtins of g++ and clang.
template <class T>
class Atomic {
public:
    constexpr Atomic(T value = {}) noexcept : value_(value) {}

    [[nodiscard]] FLIPBOOK_DETAIL_ACCESSOR T load() const noexcept {
        return __atomic_load_n(&value_, __ATOMIC_RELAXED);
    }
    T exchange(T value) noexcept { return __atomic_exchange_n(&value_, value, __ATOMIC_ACQ_REL); }
    T fetch_add(T change) noexcept { return __atomic_fetch_add(&value_, change, __ATOMIC_ACQ_REL); }
    bool compare_exchange_strong(T& expected, T value) noexcept {
        return __atomic_compare_exchange_n(&value_, &expected, value, false, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE);
    }

private:
    T value_;
};
#else
template <class T>
using Atomic = std::atomic<T>;
#endif

} // namespace flipbook::detail
