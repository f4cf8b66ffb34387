// The one search tree that all of flipbook's private maps and sets share.
#pragma once
#include <cstddef>
#include <map>

#include "../core/base/config.hpp"

namespace flipbook::detail {

/// Owns entries of one type that it does not know, and keeps them in the order of their keys.
///
/// Each kind of `std::map` makes the compiler generate about eighty functions. This has a single kind, of pointers, and
/// is told how to compare and destroy what they point to. `SortedMap` and `SortedSet` put the types back.
class SortedEntries {
    struct Order {
        bool (*comes_before)(const void* first_key, const void* second_key);
        bool operator()(const void* a, const void* b) const { return comes_before(a, b); }
    };
    using EntryOfKey = std::map<const void*, void*, Order>;

public:
    /// A place in the order. `(*position).second` points to the entry there.
    using Position = EntryOfKey::const_iterator;

    FLIPBOOK_DETAIL_NOINLINE SortedEntries(bool (*comes_before)(const void*, const void*),
                                           void (*destroy)(void* entry)) noexcept
        : entries_(Order{comes_before}), destroy_(destroy) {}

    FLIPBOOK_DETAIL_NOINLINE SortedEntries(SortedEntries&& other) noexcept
        : entries_(other.entries_.key_comp()), destroy_(other.destroy_) {
        entries_.swap(other.entries_);
    }

    FLIPBOOK_DETAIL_NOINLINE SortedEntries& operator=(SortedEntries&& other) noexcept {
        SortedEntries taken(static_cast<SortedEntries&&>(other));
        entries_.swap(taken.entries_);
        return *this;
    }

    FLIPBOOK_DETAIL_NOINLINE ~SortedEntries() {
        for (const auto& [key, entry] : entries_) destroy_(entry);
    }

    [[nodiscard]] std::size_t size() const noexcept { return entries_.size(); }
    [[nodiscard]] Position begin() const noexcept { return entries_.begin(); }
    [[nodiscard]] Position end() const noexcept { return entries_.end(); }
    [[nodiscard]] FLIPBOOK_DETAIL_NOINLINE Position find(const void* key) const { return entries_.find(key); }
    [[nodiscard]] FLIPBOOK_DETAIL_NOINLINE Position lower_bound(const void* key) const {
        return entries_.lower_bound(key);
    }

    /// Tells whether the place that `lower_bound(key)` gave holds that very key.
    [[nodiscard]] FLIPBOOK_DETAIL_NOINLINE bool holds(Position place, const void* key) const {
        return place != end() && !entries_.key_comp()(key, place->first);
    }

    /// Takes over `entry`, whose key is new and lives inside it. `place` is `lower_bound(key)`.
    FLIPBOOK_DETAIL_NOINLINE Position adopt(Position place, const void* key, void* entry) {
        struct Owner { // destroys the entry if there is no memory for its place in the tree
            void* entry;
            void (*destroy)(void*);
            ~Owner() { destroy(entry); }
        } owner{entry, destroy_};
        place = entries_.emplace_hint(place, key, entry);
        owner.entry = nullptr;
        return place;
    }

    /// Destroys an entry, and gives the place after it.
    FLIPBOOK_DETAIL_NOINLINE Position erase(Position place) {
        void* const entry = place->second;
        place = entries_.erase(place);
        destroy_(entry);
        return place;
    }

private:
    EntryOfKey entries_;
    /// It does nothing with null.
    void (*destroy_)(void* entry);
};

} // namespace flipbook::detail
