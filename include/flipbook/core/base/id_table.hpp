// Gives each of the user's ids an index, so that the code behind it need not be a template on their type.
#pragma once
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "config.hpp"
#include "numbers.hpp"
#include "result.hpp"
#include "vector.hpp"

namespace flipbook::detail {

/// True for the types that can identify an animation or a state.
template <class Id>
inline constexpr bool is_id = std::is_enum_v<Id> || std::is_integral_v<Id> || std::is_same_v<Id, std::string>;

/// The type in which an id is passed and returned: `std::string_view` for a name, and otherwise the id itself.
template <class Id>
using IdView = std::conditional_t<std::is_same_v<Id, std::string>, std::string_view, Id>;

/// The 32-bit FNV-1a hash. Changing any one byte changes the result.
template <class Bytes>
[[nodiscard]] constexpr std::uint32_t hash_bytes(const Bytes& bytes) noexcept {
    std::uint32_t hash = 2166136261U;
    for (const auto byte : bytes) hash = (hash ^ static_cast<std::uint8_t>(byte)) * 16777619U;
    return hash;
}

/// An id of any type, held as a name or as a number. A name is a view of text that something else owns.
struct Key {
    bool named = false;
    std::int64_t number = 0;
    std::string_view name{};

    friend bool operator==(const Key& a, const Key& b) noexcept {
        return a.named == b.named && (a.named ? a.name == b.name : a.number == b.number);
    }
};

template <class Id>
[[nodiscard]] Key key_of(const Id& id) noexcept {
    if constexpr (std::is_convertible_v<const Id&, std::string_view>) {
        return {.named = true, .name = id};
    } else {
        return {.number = static_cast<std::int64_t>(id)};
    }
}

/// Turns a key back into the id that `key_of` made it from.
template <class Id>
[[nodiscard]] IdView<Id> id_of(const Key& key) noexcept {
    if constexpr (std::is_same_v<Id, std::string>) {
        return key.name;
    } else {
        return static_cast<Id>(key.number);
    }
}

/// Writes an id into a message: a name in quotes, or a number.
inline void append(std::string& out, const Key& key) {
    out += key.named ? text('"', key.name, '"') : text(key.number);
}

/// A hash table that gives each distinct key an index, in the order of adding. A look-up takes constant time and does
/// not allocate.
class IdTable {
public:
    [[nodiscard]] int size() const noexcept { return count_of(rows_); }

    /// The key at an index, or an empty key for -1.
    [[nodiscard]] Key operator[](int index) const noexcept { return index < 0 ? Key{} : key_at(index); }

    /// The key at an index that is not -1.
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE Key key_at(int index) const noexcept {
        const Row& row = at(rows_, index);
        return {row.named, row.number, row.name};
    }

    /// Whether the key at `index`, which must not be -1, is `key`.
    [[nodiscard]] FLIPBOOK_DETAIL_INLINE bool has_at(int index, const Key& key) const noexcept {
        const Row& row = at(rows_, index);
        return row.named == key.named &&
               (key.named ? std::string_view(row.name) == key.name : row.number == key.number);
    }

    /// The index of a key, or -1 if it is not in the table.
    [[nodiscard]] int find(const Key& key) const noexcept { return rows_.empty() ? -1 : buckets_[bucket_of(key)]; }

    /// Returns the index of a `Key`, and adds it first if it is new. It is a template only so that a file which builds
    /// no set does not compile it.
    template <class SomeKey>
    int add(const SomeKey& key) {
        if (const int known = find(key); known >= 0) return known;
        rows_.push_back({key.named, key.number, std::string(key.name)});
        const bool half_full = rows_.size() * 2 > buckets_.size();
        if (half_full) buckets_ = std::vector<int>(buckets_.empty() ? 16 : buckets_.size() * 2, -1);
        for (int index = half_full ? 0 : size() - 1; index < size(); ++index)
            buckets_[bucket_of((*this)[index])] = index;
        return size() - 1;
    }

private:
    struct Row {
        bool named;
        std::int64_t number;
        std::string name;
    };

    /// Finds the bucket that holds `key`, or the free one where it would go.
    [[nodiscard]] std::size_t bucket_of(const Key& key) const noexcept {
        const std::size_t mask = buckets_.size() - 1;
        const std::uint64_t seed = key.named ? hash_bytes(key.name) : static_cast<std::uint64_t>(key.number);
        std::size_t bucket = static_cast<std::size_t>((seed * 0x9E3779B97F4A7C15U) >> 40U) & mask;
        while (buckets_[bucket] >= 0 && !has_at(buckets_[bucket], key)) bucket = (bucket + 1) & mask;
        return bucket;
    }

    Vector<Row> rows_;
    std::vector<int> buckets_;
};

/// Every id of a table, in order.
template <class Id>
[[nodiscard]] std::vector<IdView<Id>> all_ids(const IdTable& table) {
    std::vector<IdView<Id>> ids;
    ids.reserve(static_cast<std::size_t>(table.size()));
    for (int index = 0; index < table.size(); ++index) ids.push_back(id_of<Id>(table[index]));
    return ids;
}

/// The first few ids of a table, for a message: `"idle", "walk", "run" and 2 more`.
[[nodiscard]] inline std::string list_first_ids(const IdTable& table) {
    constexpr int most_listed = 3;
    std::string list = table.size() == 0 ? "no ids" : "";
    for (int index = 0; index < min_of(table.size(), most_listed); ++index) {
        if (index > 0) list += ", ";
        append(list, table[index]);
    }
    if (table.size() > most_listed) list += text(" and ", table.size() - most_listed, " more");
    return list;
}

} // namespace flipbook::detail
