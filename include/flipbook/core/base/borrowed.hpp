// Pointers that do not own what they point to, and the check that stops a debug build when one of them dangles.
//
// An animator is trivially copyable, so it cannot keep its set alive or be told that the set is gone. Freed memory
// cannot be asked either, because the next set is usually given the same address. So a debug build does not free the
// small block that animators point to. It destroys the set and leaves a tombstone in that block.
#pragma once
#include <new>
#include <string>
#include <utility>

#include "atomic.hpp"
#include "config.hpp"
#include "ref_counted.hpp"

/// Define this, in every source file, to turn off the check that stops a debug build when a destroyed set or graph is
/// used. The check keeps a little memory until the program ends, which a leak tracker may report. `NDEBUG` also turns
/// it off.
#if !defined(NDEBUG) && !defined(FLIPBOOK_NO_LIFETIME_CHECKS)
#define FLIPBOOK_DETAIL_LIFETIME_CHECKS
#endif

namespace flipbook::detail {

/// What a debug build leaves at the address of a destroyed set or graph. Only a tombstone has no owners.
struct Tombstone final : RefCounted {
    explicit Tombstone(std::string text) noexcept : RefCounted(0), message(std::move(text)) {}

    /// What to print if it is used.
    std::string message;
};

/// Only this many of the newest tombstones are kept, so that a program which reloads for days does not grow.
inline constexpr unsigned max_tombstones = 1024;

/// Takes charge of a tombstone, and frees the oldest one if there are too many.
inline void keep_tombstone(Tombstone* tombstone) noexcept {
    // This is the library's only global state. It is never read by playback, and a second copy in a DLL does no harm.
    static Atomic<Tombstone*> kept[max_tombstones];
    static Atomic<unsigned> count;
    if (Tombstone* oldest = kept[count.fetch_add(1) % max_tombstones].exchange(tombstone)) {
        oldest->~Tombstone();
        ::operator delete(oldest); // not `delete`, because the block is larger than a tombstone
    }
}

/// Destroys an object that came from `new`, and leaves a tombstone with its `description()` at the same address.
template <class T>
void replace_with_tombstone(const T* object) noexcept {
    static_assert(sizeof(T) >= sizeof(Tombstone));
    std::string message = object->description();
    message += " was used after its last copy was destroyed or assigned to. Keep a copy of it for as long as any "
               "animator, machine, snapshot, layer or event that came from it is in use";
    void* block = const_cast<T*>(object);
    object->~T();
    keep_tombstone(new (block) Tombstone(std::move(message)));
}

FLIPBOOK_DETAIL_ACCESSOR void abort_if_tombstone(const RefCounted* object) noexcept {
    // Another object may have been made at this address. `std::launder` would be a call in a debug build.
    const RefCounted* present = __builtin_launder(object);
    if (!present->has_owners()) abort_with(static_cast<const Tombstone*>(present)->message.c_str());
}

/// A plain pointer to an object that some `SharedPtr` owns. `T` derives from `RefCounted` and has a `description()`.
/// In a debug build, following the pointer after the object is gone stops the program with that description.
template <class T>
class Borrowed {
public:
    constexpr Borrowed(const T* object = nullptr) noexcept : object_(object) {}

    FLIPBOOK_DETAIL_ACCESSOR constexpr explicit operator bool() const noexcept { return object_ != nullptr; }
    [[nodiscard]] FLIPBOOK_DETAIL_ACCESSOR const T& operator*() const noexcept { return *operator->(); }

    [[nodiscard]] FLIPBOOK_DETAIL_ACCESSOR const T* operator->() const noexcept {
#ifdef FLIPBOOK_DETAIL_LIFETIME_CHECKS
        abort_if_tombstone(object_);
#endif
        return object_;
    }

    friend bool operator==(Borrowed a, Borrowed b) noexcept {
        return a.object_ == b.object_;
    }

private:
    const T* object_;
};

} // namespace flipbook::detail
