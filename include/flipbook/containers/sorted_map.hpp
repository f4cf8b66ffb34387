// A map and a set that are quick to compile. sorted_entries.hpp tells why they are.
#pragma once
#include <cstddef>

#include "../core/base/config.hpp"
#include "sorted_entries.hpp"

namespace flipbook::detail {

/// Steps through the entries of a `SortedMap` or a `SortedSet`.
template <class Entry>
struct SortedIterator {
    SortedEntries::Position place;

    [[nodiscard]] FLIPBOOK_DETAIL_ACCESSOR Entry* operator->() const noexcept {
        return static_cast<Entry*>(place->second);
    }
    [[nodiscard]] FLIPBOOK_DETAIL_ACCESSOR Entry& operator*() const noexcept {
        return *static_cast<Entry*>(place->second);
    }
    FLIPBOOK_DETAIL_ACCESSOR void operator++() noexcept { ++place; }
    FLIPBOOK_DETAIL_ACCESSOR bool operator==(SortedIterator other) const noexcept { return place == other.place; }
};

template <class Key>
[[nodiscard]] bool key_comes_before(const void* first, const void* second) {
    return *static_cast<const Key*>(first) < *static_cast<const Key*>(second);
}

template <class Entry>
void delete_entry(void* entry) {
    delete static_cast<Entry*>(entry);
}

/// Keeps a value for each key, in the order of the keys. Each member does what `std::map`'s does, and an entry stays
/// where it is until it is erased. It can be moved but not copied.
template <class Key, class Value>
class SortedMap {
public:
    struct Entry {
        const Key key;
        Value value;
    };

    /// What `try_emplace` found or added.
    struct Emplaced {
        Value& value;
        bool is_new;
    };

    SortedMap() noexcept : entries_(key_comes_before<Key>, delete_entry<Entry>) {}

    [[nodiscard]] std::size_t size() const noexcept { return entries_.size(); }
    [[nodiscard]] bool empty() const noexcept { return entries_.size() == 0; }
    [[nodiscard]] SortedIterator<Entry> begin() noexcept { return {entries_.begin()}; }
    [[nodiscard]] SortedIterator<Entry> end() noexcept { return {entries_.end()}; }
    [[nodiscard]] SortedIterator<const Entry> begin() const noexcept { return {entries_.begin()}; }
    [[nodiscard]] SortedIterator<const Entry> end() const noexcept { return {entries_.end()}; }
    [[nodiscard]] SortedIterator<const Entry> lower_bound(const Key& key) const { return {entries_.lower_bound(&key)}; }
    [[nodiscard]] bool contains(const Key& key) const { return entries_.find(&key) != entries_.end(); }

    /// Gives the value of a key, or null if there is none.
    [[nodiscard]] Value* value_of(const Key& key) { return stored_value(key); }
    [[nodiscard]] const Value* value_of(const Key& key) const { return stored_value(key); }

    FLIPBOOK_DETAIL_NOINLINE Emplaced try_emplace(const Key& key, Value value) {
        const SortedEntries::Position place = entries_.lower_bound(&key);
        if (entries_.holds(place, &key)) return {static_cast<Entry*>(place->second)->value, false};
        auto* const entry = new Entry{key, static_cast<Value&&>(value)};
        entries_.adopt(place, &entry->key, entry);
        return {entry->value, true};
    }

    FLIPBOOK_DETAIL_NOINLINE Value& operator[](const Key& key) { return try_emplace(key, Value()).value; }

    void erase(const Key& key) {
        if (const SortedEntries::Position place = entries_.find(&key); place != entries_.end()) entries_.erase(place);
    }

    /// Erases each entry for which `is_unwanted(key, value)` is true.
    template <class Test>
    void erase_if(Test is_unwanted) {
        for (SortedIterator<Entry> entry = begin(); entry != end();) {
            if (is_unwanted(entry->key, entry->value))
                entry.place = entries_.erase(entry.place);
            else
                ++entry;
        }
    }

private:
    [[nodiscard]] Value* stored_value(const Key& key) const {
        const SortedEntries::Position place = entries_.find(&key);
        return place == entries_.end() ? nullptr : &static_cast<Entry*>(place->second)->value;
    }

    SortedEntries entries_;
};

/// Keeps each key once, in order. Each member does what `std::set`'s does.
template <class Key>
class SortedSet {
public:
    SortedSet() noexcept : entries_(key_comes_before<Key>, delete_entry<Key>) {}
    SortedSet(const SortedSet& other) : SortedSet() { insert_all(other); }
    SortedSet(SortedSet&&) noexcept = default;
    ~SortedSet() = default;

    SortedSet& operator=(SortedSet other) noexcept {
        entries_ = static_cast<SortedEntries&&>(other.entries_);
        return *this;
    }

    [[nodiscard]] std::size_t size() const noexcept { return entries_.size(); }
    [[nodiscard]] bool empty() const noexcept { return entries_.size() == 0; }
    [[nodiscard]] SortedIterator<const Key> begin() const noexcept { return {entries_.begin()}; }
    [[nodiscard]] SortedIterator<const Key> end() const noexcept { return {entries_.end()}; }
    [[nodiscard]] bool contains(const Key& key) const { return entries_.find(&key) != entries_.end(); }

    /// Adds a key, and tells whether it is new.
    FLIPBOOK_DETAIL_NOINLINE bool insert(const Key& key) {
        const SortedEntries::Position place = entries_.lower_bound(&key);
        if (entries_.holds(place, &key)) return false;
        Key* const entry = new Key(key);
        entries_.adopt(place, entry, entry);
        return true;
    }

    /// Adds each key of another set.
    void insert_all(const SortedSet& other) {
        for (const Key& key : other) insert(key);
    }

    void erase(const Key& key) {
        if (const SortedEntries::Position place = entries_.find(&key); place != entries_.end()) entries_.erase(place);
    }

private:
    SortedEntries entries_;
};

} // namespace flipbook::detail
