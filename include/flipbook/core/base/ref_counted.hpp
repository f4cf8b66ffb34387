// The count of an object's owners.
#pragma once

#include "atomic.hpp"
#include "config.hpp"

namespace flipbook::detail {

/// The base class of everything that a `SharedPtr` owns. Owners may be added and removed from any thread.
class RefCounted {
public:
    RefCounted() noexcept = default;
    explicit RefCounted(int owners) noexcept : owners_(owners) {}
    RefCounted(const RefCounted&) = delete;
    RefCounted& operator=(const RefCounted&) = delete;
    virtual ~RefCounted() = default;

    void add_owner() const noexcept { owners_.fetch_add(1); }
    /// Returns true if that was the last owner.
    [[nodiscard]] bool remove_owner() const noexcept { return owners_.fetch_add(-1) == 1; }
    [[nodiscard]] FLIPBOOK_DETAIL_ACCESSOR bool has_owners() const noexcept { return owners_.load() != 0; }

private:
    mutable Atomic<int> owners_{1};
};

} // namespace flipbook::detail
