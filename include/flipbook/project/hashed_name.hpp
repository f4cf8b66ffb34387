// Names that are looked up by a hash, so that a tick compares no strings.
#pragma once
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "../core/base/id_table.hpp"
#include "../core/base/vector.hpp"

namespace flipbook {

/// Stands for the name of a parameter or a trigger, so that a character can find it without comparing strings. Make one
/// once, as in `constexpr HashedName speed("speed")`. It depends only on the name, so it is right for every character
/// of every project, before and after any reload.
class HashedName {
public:
    /// Hashes a name. It does not keep the text.
    constexpr explicit HashedName(std::string_view name) noexcept {
        for (const char letter : name) hash_ = (hash_ ^ static_cast<unsigned char>(letter)) * 0x100000001B3U;
    }

    /// The 64-bit FNV-1a hash of the name.
    [[nodiscard]] constexpr std::uint64_t hash() const noexcept { return hash_; }

    friend bool operator==(const HashedName&, const HashedName&) = default;

private:
    std::uint64_t hash_ = 0xCBF29CE484222325U;
};

namespace detail {

/// Finds the index of a name in an `IdTable` from its hash alone.
class HashIndex {
public:
    /// Indexes `names`. It returns the index of a name that has the same hash as an earlier one, or -1 if none has.
    template <class = void>
    int build(const IdTable& names) {
        while (mask_ < 2 * static_cast<std::size_t>(names.size())) mask_ = 2 * mask_ + 1;
        buckets_.resize(mask_ + 1);
        for (int index = 0; index < names.size(); ++index) {
            const HashedName name(names[index].name);
            if (find(name) >= 0) return index;
            buckets_[bucket_of(name)] = {name.hash(), index};
        }
        return -1;
    }

    /// The index of the name, or -1. `build` must have been called.
    [[nodiscard]] int find(HashedName name) const noexcept { return buckets_[bucket_of(name)].index; }

private:
    struct Bucket {
        std::uint64_t hash = 0;
        int index = -1;
    };

    /// Finds the bucket that holds `name`, or the free one where it would go.
    [[nodiscard]] std::size_t bucket_of(HashedName name) const noexcept {
        std::size_t bucket = static_cast<std::size_t>(name.hash()) & mask_;
        while (buckets_[bucket].hash != name.hash() && buckets_[bucket].index >= 0) bucket = (bucket + 1) & mask_;
        return bucket;
    }

    Vector<Bucket> buckets_;
    std::size_t mask_ = 7;
};

} // namespace detail

} // namespace flipbook
