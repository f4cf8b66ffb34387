// Names for sprites that stay true while their places in the arrays change.
#pragma once
#include <cstdint>
#include <vector>

#include "../core/base/numbers.hpp"

namespace flipbook {

namespace detail {
class Handles;
} // namespace detail

/// Names one sprite of the crowd that made it, and of that crowd's copies. After the sprite is removed it names
/// nothing, even when another takes its place.
class CrowdHandle {
public:
    /// Names nothing.
    constexpr CrowdHandle() noexcept = default;

    /// Whether it ever named a sprite. `Crowd::contains` says whether it still does.
    constexpr explicit operator bool() const noexcept { return place_ >= 0; }

    friend bool operator==(const CrowdHandle&, const CrowdHandle&) = default;

private:
    friend detail::Handles;

    constexpr CrowdHandle(int place, std::uint32_t generation) noexcept : place_(place), generation_(generation) {}

    int place_ = -1;
    std::uint32_t generation_ = 0;
};

namespace detail {

/// Maps handles to indices and back. `size` is always the number of sprites, which the caller keeps.
class Handles {
public:
    /// -1 if it names nothing.
    [[nodiscard]] int index_of(CrowdHandle handle, int size) const noexcept {
        if (handle.place_ < 0 || handle.place_ >= count_of(places_)) return -1;
        const Place& place = at(places_, handle.place_);
        return place.generation == handle.generation_ && place.index < size ? place.index : -1;
    }

    [[nodiscard]] CrowdHandle operator[](int index) const noexcept {
        const int place = at(order_, index);
        return {place, at(places_, place).generation};
    }

    void reserve(int count) {
        places_.reserve(static_cast<std::size_t>(count));
        order_.reserve(static_cast<std::size_t>(count));
    }

    /// Names the index after the last.
    CrowdHandle push_back(int size) {
        if (size == count_of(order_)) {
            order_.push_back(size);
            places_.push_back({size, 0});
        }
        return (*this)[size];
    }

    /// The last index takes its place.
    void remove(int index, int size) noexcept {
        const int gone = at(order_, index);
        put(at(order_, size - 1), index);
        put(gone, size - 1);
        ++at(places_, gone).generation;
    }

private:
    struct Place {
        int index;
        std::uint32_t generation;
    };

    void put(int place, int index) noexcept {
        at(order_, index) = place;
        at(places_, place).index = index;
    }

    std::vector<Place> places_;
    /// The place of each index, and after those the vacant places.
    std::vector<int> order_;
};

} // namespace detail

} // namespace flipbook
