// Shared ownership of data that is built once and then only read. It does not need <memory>, which is slow to include.
#pragma once
#include <utility>

#include "borrowed.hpp"
#include "config.hpp"
#include "ref_counted.hpp"

namespace flipbook::detail {

/// Keeps a `T`, which derives from `RefCounted`, alive at one address for as long as any copy of this pointer lives.
/// Moving it makes a copy, so a set that has been moved from still works.
template <class T>
class SharedPtr {
public:
    SharedPtr() noexcept = default;
    /// Takes ownership of an object that came from `new`.
    explicit SharedPtr(const T* object) noexcept : object_(object) {}

    SharedPtr(const SharedPtr& other) noexcept : object_(other.object_) {
        if (object_) object_->add_owner();
    }

    SharedPtr& operator=(SharedPtr other) noexcept {
        std::swap(object_, other.object_);
        return *this;
    }

    ~SharedPtr() {
        if (object_) release(object_);
    }

    [[nodiscard]] const T* get() const noexcept { return object_; }
    [[nodiscard]] const T* operator->() const noexcept { return object_; }
    [[nodiscard]] const T& operator*() const noexcept { return *object_; }

private:
    // If this were inlined, g++ would see two owners' `delete` in one function and warn of a use after free.
    FLIPBOOK_DETAIL_NOINLINE static void release(const T* object) noexcept {
        if (!object->remove_owner()) return;
#ifdef FLIPBOOK_DETAIL_LIFETIME_CHECKS
        if constexpr (requires { object->description(); }) {
            replace_with_tombstone(object);
        } else {
            delete object;
        }
#else
        delete object;
#endif
    }

    const T* object_ = nullptr;
};

} // namespace flipbook::detail
