// Gives out a crowd's handles, and maps them to indices and back.
#pragma once
#include <cstddef>
#include <cstdint>
#include <vector>

#include "../core/base/config.hpp"
#include "../core/base/numbers.hpp"
#include "../core/base/saved_bytes.hpp"
#include "handles.hpp"
#include "hints.hpp"

namespace flipbook::detail {

/// A handle is an entry of this table plus the entry's generation, which goes up each time that its sprite is removed.
/// `size` is always the number of sprites, which the caller keeps.
class HandleTable {
public:
    /// The index of the sprite that `handle` names, or -1.
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE int index_of(CrowdHandle handle, int size) const noexcept {
        if (!has_entry(handle)) return -1;
        const int index = at(indices_, handle.entry_);
        return index < size && at(handles_, index).generation_ == handle.generation_ ? index : -1;
    }

    [[nodiscard]] FLIPBOOK_DETAIL_INLINE CrowdHandle operator[](int index) const noexcept {
        const CrowdHandle handle = at(handles_, index);
#ifdef __GNUC__
        // Told that this cannot happen, g++ drops both look-ups from `crowd.face(crowd.handle_at(i), way)`.
        if (!has_entry(handle) || at(indices_, handle.entry_) != index) __builtin_unreachable();
#endif
        return handle;
    }

    FLIPBOOK_DETAIL_INLINE void prefetch_handle(int index) const noexcept {
        prefetch(&at(handles_, index));
    }
    FLIPBOOK_DETAIL_INLINE void prefetch_index_of(CrowdHandle live) const noexcept {
        prefetch(&at(indices_, live.entry_));
    }

    void reserve(int count) {
        handles_.reserve(static_cast<std::size_t>(count));
        indices_.reserve(static_cast<std::size_t>(count));
    }

    /// Makes the handle for a new sprite at index `size`.
    CrowdHandle push_back(int size) {
        if (size == count_of(handles_)) {
            handles_.push_back({size, 0});
            indices_.push_back(size);
        }
        return at(handles_, size);
    }

    /// Ends the handle of `index`, and moves the last sprite's handle to that index.
    void remove(int index, int size) noexcept {
        const CrowdHandle gone = at(handles_, index);
        put(at(handles_, size - 1), index);
        put({gone.entry_, gone.generation_ + 1}, size - 1);
    }

    void write(SaveWriter& out) const {
        out.put<std::int32_t>(count_of(handles_));
        for (const CrowdHandle handle : handles_) {
            out.put<std::int32_t>(handle.entry_);
            out.put(handle.generation_);
        }
    }

    /// Fills an empty table with what `write` wrote, and returns the number of entries. `byte_count` is the size of
    /// the whole save, which limits the memory that a wrong count can ask for.
    int read(SaveReader& in, std::size_t byte_count) {
        const auto most = static_cast<int>(min_of<std::size_t>(byte_count / sizeof(std::uint64_t), INT32_MAX));
        const int count = in.take<std::int32_t>("a number of handles", 0, most);
        handles_.resize(static_cast<std::size_t>(count));
        indices_.resize(handles_.size(), -1);
        for (int index = 0; index < count && in.ok(); ++index) {
            const int entry = in.take<std::int32_t>("a handle's entry", 0, count - 1);
            if (at(indices_, entry) >= 0) in.refuse("expected each handle once, found entry ", entry, " twice");
            put({entry, in.take<std::uint32_t>()}, index);
        }
        return count;
    }

private:
    /// As an unsigned number, the entry of a handle that is false is too large.
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE bool has_entry(CrowdHandle handle) const noexcept {
        return static_cast<std::size_t>(handle.entry_) < indices_.size();
    }

    void put(CrowdHandle handle, int index) noexcept {
        at(handles_, index) = handle;
        at(indices_, handle.entry_) = index;
    }

    /// The handle of each index, followed by the handles that will be given out next.
    std::vector<CrowdHandle> handles_;
    /// The index of each entry in `handles_`.
    std::vector<int> indices_;
};

} // namespace flipbook::detail
