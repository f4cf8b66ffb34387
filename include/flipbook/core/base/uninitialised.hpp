// Space for a value that is seldom needed, and that costs nothing until it is.
#pragma once
#include <new>

namespace flipbook::detail {

/// Holds a trivially copyable `T` or nothing, and does not know which. Unlike `std::optional`, making one writes no
/// memory at all.
template <class T>
union Uninitialised {
    Uninitialised() noexcept {}

    void set(const T& given) noexcept { ::new (static_cast<void*>(&value)) T(given); }

    T value;
};

} // namespace flipbook::detail
