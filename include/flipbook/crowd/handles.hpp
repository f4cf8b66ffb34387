// Handles, which go on naming a crowd's sprites while their indices change.
#pragma once
#include <cstddef>
#include <cstdint>
#include <string_view> // the lightest header that declares std::hash

namespace flipbook {

namespace detail {
class HandleTable;
} // namespace detail

/// Names one sprite of a `Crowd`. It is a small value that can be compared, hashed and turned into an integer. Once the
/// sprite is removed the handle names nothing, even after another sprite has taken its index.
///
/// Use a handle only with the crowd that made it, or with a copy or a restored save of that crowd. Handles depend only
/// on the order of adding and removing, so that a replay or another peer gets the same ones. A handle therefore does
/// not know its crowd: one from another crowd, or from after the snapshot that you rolled back to, may name an
/// unrelated sprite. It never reaches memory outside the crowd.
class CrowdHandle {
public:
    /// Makes a handle that names nothing.
    constexpr CrowdHandle() noexcept = default;

    /// Makes the handle whose `to_integer` gave this number. Any other number is safe to pass too.
    [[nodiscard]] static constexpr CrowdHandle from_integer(std::uint64_t number) noexcept {
        const auto entry = static_cast<int>(static_cast<std::uint32_t>(number - 1));
        return entry < 0 ? CrowdHandle() : CrowdHandle(entry, static_cast<std::uint32_t>(number >> 32U));
    }

    /// Gives the handle as a number, for a save file, a message or a script. The number is the same on every platform,
    /// and is 0 for a handle that is false.
    [[nodiscard]] constexpr std::uint64_t to_integer() const noexcept {
        return std::uint64_t{generation_} << 32U | (static_cast<std::uint32_t>(entry_) + 1U);
    }

    /// Whether it ever named a sprite. `Crowd::contains` says whether it still does.
    constexpr explicit operator bool() const noexcept { return entry_ >= 0; }

    friend bool operator==(const CrowdHandle&, const CrowdHandle&) = default;

private:
    friend detail::HandleTable;

    constexpr CrowdHandle(int entry, std::uint32_t generation) noexcept : entry_(entry), generation_(generation) {}

    int entry_ = -1;
    std::uint32_t generation_ = 0;
};

} // namespace flipbook

/// Lets a handle be the key of a `std::unordered_map` or a `std::unordered_set`.
template <>
struct std::hash<flipbook::CrowdHandle> {
    /// Mixes the handle's bits, so that any few of the result's are enough to choose a bucket.
    [[nodiscard]] constexpr std::size_t operator()(flipbook::CrowdHandle handle) const noexcept {
        const std::uint64_t product = handle.to_integer() * 0x9E3779B97F4A7C15U;
        return static_cast<std::size_t>(product ^ (product >> 32U));
    }
};
