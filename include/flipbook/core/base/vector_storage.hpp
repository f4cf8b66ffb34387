// The part of `Vector` that does not depend on the type of its items, and so is compiled only once.
#pragma once
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <new>

#include "config.hpp"

namespace flipbook::detail {

/// Allocates the memory of a `Vector`, and counts the items in it. It neither makes nor destroys them.
class VectorStorage {
public:
    /// Moves `count` items to other memory, and destroys the old ones.
    using Relocate = void (*)(void* from, void* to, std::size_t count) noexcept;

    [[nodiscard]] FLIPBOOK_DETAIL_ACCESSOR std::size_t size() const noexcept { return size_; }
    [[nodiscard]] FLIPBOOK_DETAIL_ACCESSOR bool empty() const noexcept { return size_ == 0; }
    [[nodiscard]] std::size_t capacity() const noexcept { return capacity_; }

protected:
    VectorStorage() noexcept = default;
    VectorStorage(VectorStorage&& other) noexcept { swap(other); }
    ~VectorStorage() = default; // only `Vector` knows the alignment that `free_memory` needs

    void swap(VectorStorage& other) noexcept {
        void* const memory = memory_;
        const std::size_t size = size_;
        const std::size_t capacity = capacity_;
        memory_ = other.memory_;
        size_ = other.size_;
        capacity_ = other.capacity_;
        other.memory_ = memory;
        other.size_ = size;
        other.capacity_ = capacity;
    }

    /// Makes room for at least `count` items. It at least doubles their room, so that growing in small steps takes
    /// linear time. If `relocate` is null, the items are copied as bytes.
    FLIPBOOK_DETAIL_NOINLINE void make_room(std::size_t count, std::size_t item_size, std::size_t alignment,
                                            Relocate relocate) {
        if (count <= capacity_) return;
        const std::size_t capacity = count > 2 * size_ ? count : 2 * size_;
        // A count whose bytes would overflow asks for more than any memory, and fails as that does.
        const std::size_t bytes = capacity > PTRDIFF_MAX / item_size ? PTRDIFF_MAX : capacity * item_size;
        void* const memory =
            is_over_aligned(alignment) ? ::operator new (bytes, std::align_val_t{alignment}) : ::operator new(bytes);
        if (relocate)
            relocate(memory_, memory, size_);
        else if (size_ > 0)
            std::memcpy(memory, memory_, size_ * item_size);
        free_memory(alignment);
        memory_ = memory;
        capacity_ = capacity;
    }

    /// Frees what `make_room` allocated with the same alignment.
    void free_memory(std::size_t alignment) noexcept {
        if (is_over_aligned(alignment))
            ::operator delete (memory_, std::align_val_t{alignment});
        else
            ::operator delete(memory_);
    }

    /// Whether an item needs more alignment than a plain `new` gives, which is only 8 on some 32-bit platforms.
    static constexpr bool is_over_aligned(std::size_t alignment) noexcept {
        return alignment > __STDCPP_DEFAULT_NEW_ALIGNMENT__;
    }

    void* memory_ = nullptr;
    std::size_t size_ = 0;
    std::size_t capacity_ = 0;
};

} // namespace flipbook::detail
