// A growable array that is quick to compile, for flipbook's private types.
#pragma once
#include <cstddef>
#include <initializer_list>
#include <new>
#include <type_traits>

#include "config.hpp"
#include "vector_storage.hpp"

namespace flipbook::detail {

/// Holds items one after another. Each member does what `std::vector`'s does, and the iterators are pointers. Moving an
/// item must not fail.
///
/// Each kind of `std::vector` makes the compiler generate about seventy functions, and each kind of this about five. So
/// a list of one of our private types is a `Vector`. Lists that users see, and lists of types that those already hold,
/// such as `int` and `std::string`, are `std::vector`s.
template <class T>
class Vector : public VectorStorage {
public:
    using value_type = T;

    FLIPBOOK_DETAIL_ACCESSOR Vector() noexcept = default;
    FLIPBOOK_DETAIL_ACCESSOR Vector(Vector&&) noexcept = default;
    // These start from an empty vector, so that the destructor runs if making an item fails.
    explicit Vector(std::size_t count) : Vector() { resize(count); }
    Vector(std::size_t count, const T& value) : Vector() { resize(count, value); }
    Vector(std::initializer_list<T> items) : Vector() { append(items); }
    Vector(const Vector& other) : Vector() { append(other); }

    Vector& operator=(Vector other) noexcept {
        swap(other);
        return *this;
    }

    FLIPBOOK_DETAIL_ACCESSOR ~Vector() {
        if constexpr (!std::is_trivially_destructible_v<T>) clear();
        free_memory(alignof(T));
    }

    [[nodiscard]] FLIPBOOK_DETAIL_ACCESSOR T* data() noexcept { return static_cast<T*>(memory_); }
    [[nodiscard]] FLIPBOOK_DETAIL_ACCESSOR T* begin() noexcept { return static_cast<T*>(memory_); }
    [[nodiscard]] FLIPBOOK_DETAIL_ACCESSOR T* end() noexcept { return static_cast<T*>(memory_) + size_; }
    [[nodiscard]] FLIPBOOK_DETAIL_ACCESSOR T& operator[](std::size_t index) noexcept { return item_at(index); }
    [[nodiscard]] FLIPBOOK_DETAIL_ACCESSOR T& front() noexcept { return item_at(0); }
    [[nodiscard]] FLIPBOOK_DETAIL_ACCESSOR T& back() noexcept { return item_at(size_ - 1); }

    [[nodiscard]] FLIPBOOK_DETAIL_ACCESSOR const T* data() const noexcept { return static_cast<T*>(memory_); }
    [[nodiscard]] FLIPBOOK_DETAIL_ACCESSOR const T* begin() const noexcept { return static_cast<T*>(memory_); }
    [[nodiscard]] FLIPBOOK_DETAIL_ACCESSOR const T* end() const noexcept { return static_cast<T*>(memory_) + size_; }
    [[nodiscard]] FLIPBOOK_DETAIL_ACCESSOR const T& operator[](std::size_t index) const noexcept {
        return item_at(index);
    }
    [[nodiscard]] FLIPBOOK_DETAIL_ACCESSOR const T& front() const noexcept { return item_at(0); }
    [[nodiscard]] FLIPBOOK_DETAIL_ACCESSOR const T& back() const noexcept { return item_at(size_ - 1); }

    /// Adds a copy, which may be of one of its own items.
    FLIPBOOK_DETAIL_NOINLINE void push_back(const T& item) { push_back(T(item)); }

    /// Moves in an item that is not one of its own.
    FLIPBOOK_DETAIL_NOINLINE void push_back(T&& item) {
        if (size_ == capacity_) reserve(size_ + 1);
        ::new (static_cast<void*>(end())) T(static_cast<T&&>(item));
        ++size_;
    }

    template <class... Arguments>
    T& emplace_back(Arguments&&... arguments) {
        push_back(T(static_cast<Arguments&&>(arguments)...));
        return back();
    }

    /// Adds a copy of each item of another list.
    template <class Items>
    FLIPBOOK_DETAIL_NOINLINE void append(const Items& items) {
        reserve(size_ + items.size());
        for (const T& item : items) push_back(item);
    }

    void pop_back() noexcept {
        back().~T();
        --size_;
    }

    void erase(T* place) {
        for (; place + 1 != end(); ++place) *place = static_cast<T&&>(place[1]);
        pop_back();
    }

    FLIPBOOK_DETAIL_NOINLINE void clear() noexcept {
        for (T& item : *this) item.~T();
        size_ = 0;
    }

    FLIPBOOK_DETAIL_NOINLINE void resize(std::size_t count) {
        reserve(count);
        while (size_ > count) pop_back();
        for (; size_ < count; ++size_) ::new (static_cast<void*>(end())) T();
    }

    /// `value` must not be one of its own items.
    FLIPBOOK_DETAIL_NOINLINE void resize(std::size_t count, const T& value) {
        reserve(count);
        while (size_ > count) pop_back();
        for (; size_ < count; ++size_) ::new (static_cast<void*>(end())) T(value);
    }

    FLIPBOOK_DETAIL_ACCESSOR void reserve(std::size_t count) {
        constexpr std::size_t item_size = sizeof(T); // NOLINT(bugprone-sizeof-expression): an item may be a pointer
        if constexpr (std::is_trivially_copyable_v<T>)
            make_room(count, item_size, alignof(T), nullptr);
        else
            make_room(count, item_size, alignof(T), relocate);
    }

    [[nodiscard]] bool operator==(const Vector& other) const {
        if (size_ != other.size_) return false;
        for (std::size_t index = 0; index < size_; ++index)
            if (!(item_at(index) == other.item_at(index))) return false;
        return true;
    }

private:
    [[nodiscard]] FLIPBOOK_DETAIL_ACCESSOR T& item_at(std::size_t index) const noexcept {
#ifdef _GLIBCXX_ASSERTIONS // a build in which `std::vector` checks too
        if (index >= size_) abort_with("an index is past the end of a list");
#endif
        return static_cast<T*>(memory_)[index];
    }

    static void relocate(void* from, void* to, std::size_t count) noexcept {
        for (std::size_t index = 0; index < count; ++index) {
            T& item = static_cast<T*>(from)[index];
            ::new (static_cast<void*>(static_cast<T*>(to) + index)) T(static_cast<T&&>(item));
            item.~T();
        }
    }
};

} // namespace flipbook::detail
