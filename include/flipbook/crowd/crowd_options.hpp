// The small structs that a crowd's calls take.
#pragma once
#include <cstdint>

#include "../core/animation/facing.hpp"
#include "../core/base/numbers.hpp"
#include "../core/base/time.hpp"

namespace flipbook {

/// Says how a new sprite of a crowd starts.
struct CrowdSpriteOptions {
    /// How far into its animation it starts. Any time but zero is reached without events, as by `Animator::seek`.
    Time time{};
    /// Its playback speed, as for `Animator::set_speed`.
    float speed = 1;
    /// The way that it faces.
    Facing facing = Facing::down;
};

/// Selects consecutive indices of a crowd, and by default all of them. Indices that the crowd lacks are left out.
struct CrowdRange {
    /// The first index.
    int first = 0;
    /// The number of indices.
    int count = INT32_MAX;
};

namespace detail {

/// The part of a range that a crowd of `size` sprites has.
[[nodiscard]] constexpr CrowdRange within(CrowdRange range, int size) noexcept {
    const int first = clamped(range.first, 0, size);
    const auto end = clamped<std::int64_t>(std::int64_t{range.first} + range.count, first, size);
    return {first, static_cast<int>(end) - first};
}

} // namespace detail

} // namespace flipbook
