// Handles, which go on naming a crowd's sprites while their indices change.
#pragma once
#include <cstdint>
#include <vector>

#include "../core/base/numbers.hpp"

namespace flipbook {

namespace detail {
class HandleTable;
} // namespace detail

/// Names one sprite of a `Crowd`. It is a small value that can be compared. Once the sprite is removed the handle names
/// nothing, even after another sprite has taken its index.
///
/// Use a handle only with the crowd that made it, or with a copy of that crowd made while the sprite was in it. Handles
/// depend only on the order of adding and removing, so that a replay or another peer gets the same ones. This means
/// that a handle from another crowd, or from after the snapshot that you rolled back to, may name an unrelated sprite.
/// It never reaches memory outside the crowd.
class CrowdHandle {
public:
    /// Makes a handle that names nothing.
    constexpr CrowdHandle() noexcept = default;

    /// Whether it ever named a sprite. `Crowd::contains` says whether it still does.
    constexpr explicit operator bool() const noexcept { return entry_ >= 0; }

    friend bool operator==(const CrowdHandle&, const CrowdHandle&) = default;

private:
    friend detail::HandleTable;

    constexpr CrowdHandle(int entry, std::uint32_t generation) noexcept : entry_(entry), generation_(generation) {}

    int entry_ = -1;
    std::uint32_t generation_ = 0;
};

namespace detail {

/// Maps handles to indices and back. A handle is an entry of this table plus the entry's generation, which goes up each
/// time that its sprite is removed. `size` is always the number of sprites, which the caller keeps.
class HandleTable {
public:
    /// The index of the sprite that `handle` names, or -1.
    [[nodiscard]] int index_of(CrowdHandle handle, int size) const noexcept {
        if (handle.entry_ < 0 || handle.entry_ >= count_of(entries_)) return -1;
        const Entry& entry = at(entries_, handle.entry_);
        return entry.generation == handle.generation_ && entry.index < size ? entry.index : -1;
    }

    [[nodiscard]] CrowdHandle operator[](int index) const noexcept {
        const int entry = at(order_, index);
        return {entry, at(entries_, entry).generation};
    }

    void reserve(int count) {
        entries_.reserve(static_cast<std::size_t>(count));
        order_.reserve(static_cast<std::size_t>(count));
    }

    /// Makes the handle for a new sprite at index `size`.
    CrowdHandle push_back(int size) {
        if (size == count_of(order_)) {
            order_.push_back(size);
            entries_.push_back({size, 0});
        }
        return (*this)[size];
    }

    /// Ends the handle of `index`, and moves the last sprite's handle to that index.
    void remove(int index, int size) noexcept {
        const int gone = at(order_, index);
        put(at(order_, size - 1), index);
        put(gone, size - 1);
        ++at(entries_, gone).generation;
    }

private:
    struct Entry {
        int index;
        std::uint32_t generation;
    };

    void put(int entry, int index) noexcept {
        at(order_, index) = entry;
        at(entries_, entry).index = index;
    }

    std::vector<Entry> entries_;
    /// The entry of each index, followed by the entries that are free.
    std::vector<int> order_;
};

} // namespace detail

} // namespace flipbook
