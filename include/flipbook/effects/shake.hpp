// Shakes a sprite or a camera. The shake dies away, and is the same on every run.
#pragma once
#include <cstdint>
#include <glm/vec2.hpp>

#include "../core/base/time.hpp"
#include "../core/sheet/placement.hpp"
#include "ease.hpp"
#include "timed_effect.hpp"

namespace flipbook {

/// Describes a `Shake`.
struct ShakeOptions {
    /// The largest offset along each axis, in world units.
    glm::vec2 reach{2.0f, 2.0f};
    /// How long the shake takes to die away.
    Time length = ms(200);
    /// The curve along which it dies away.
    Ease ease = Ease::linear;
    /// How long each offset is shown before the next one.
    Time each = fps(30);
    /// Chooses the sequence of offsets. The same seed always gives the same shake.
    int seed = 0;

    friend bool operator==(const ShakeOptions&, const ShakeOptions&) = default;
};

namespace detail {

/// Hashes `key` to a number from 0 to 1, with the mixing function of SplitMix64.
[[nodiscard]] constexpr float hash_to_fraction(std::uint64_t key) noexcept {
    key += 0x9E3779B97F4A7C15U;
    key = (key ^ (key >> 30U)) * 0xBF58476D1CE4E5B9U;
    key = (key ^ (key >> 27U)) * 0x94D049BB133111EBU;
    return static_cast<float>(key >> 48U) / 65536;
}

} // namespace detail

/// Moves a sprite or a camera by quickly changing offsets that die away. Call `start` once, and `update` on every tick.
class Shake : public detail::TimedEffect<ShakeOptions> {
public:
    /// The offset to add to the position, which is within `reach`. It is zero when the shake is not active.
    [[nodiscard]] glm::vec2 offset() const noexcept {
        if (!active()) return {0.0f, 0.0f};
        const std::int64_t each = detail::max_of(settings().each.count(), std::int64_t{1});
        const auto index = static_cast<std::uint64_t>(age().count() / each);
        const std::uint64_t key = (static_cast<std::uint64_t>(settings().seed) << 32U) + index * 2;
        // Plain noise often gives two similar offsets in a row, which looks like a pause. So each offset goes at least
        // half way out, and the signs alternate: x changes sign every time, and y every second time.
        const auto signed_noise = [](std::uint64_t noise, std::uint64_t turn) {
            return (turn % 2 == 0 ? 0.5f : -0.5f) * (1 + detail::hash_to_fraction(noise));
        };
        const glm::vec2 reach = detail::finite_or(settings().reach, {0.0f, 0.0f}) * (1 - progress());
        return {reach.x * signed_noise(key, index), reach.y * signed_noise(key + 1, index / 2)};
    }

    /// Returns `placement` moved by `offset()`.
    [[nodiscard]] Placement apply(Placement placement) const noexcept {
        placement.position += offset();
        return placement;
    }
};

} // namespace flipbook
