// Shared ownership of data that is built once and then only read, without the weight of <memory>.
#pragma once
#include <utility>
#ifndef __GNUC__
#include <atomic>
#endif

#include "config.hpp"

namespace flipbook::detail {

/// A base for whatever `SharedPtr` owns. Owners on different threads may come and go freely.
class RefCounted {
public:
    RefCounted() noexcept = default;
    RefCounted(const RefCounted&) = delete;
    RefCounted& operator=(const RefCounted&) = delete;
    virtual ~RefCounted() = default;

#ifdef __GNUC__
    int add_owners(int change) const noexcept {
        return __atomic_add_fetch(&owners_, change, __ATOMIC_ACQ_REL);
    }

private:
    mutable int owners_ = 1;
#else
    int add_owners(int change) const noexcept {
        return owners_ += change;
    }

private:
    mutable std::atomic<int> owners_{1};
#endif
};

/// Keeps a `T` alive, at one address, while any copy lives. Moving copies, so no owner is ever left hollow.
template <class T>
class SharedPtr {
public:
    SharedPtr() noexcept = default;
    /// Adopts an object that came from `new`.
    explicit SharedPtr(const T* fresh) noexcept : object_(fresh) {}

    SharedPtr(const SharedPtr& other) noexcept : object_(other.object_) {
        if (object_) object_->add_owners(1);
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
    // Out of line, or g++ sees two owners' `delete` in one function and warns of a use after free.
    FLIPBOOK_DETAIL_NOINLINE static void release(const T* object) noexcept {
        if (object->add_owners(-1) == 0) delete object;
    }

    const T* object_ = nullptr;
};

} // namespace flipbook::detail
