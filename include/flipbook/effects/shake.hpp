// A shake that dies away, and is the same on every run.
#pragma once
#include <cstdint>
#include <glm/vec2.hpp>

#include "../core/base/time.hpp"
#include "../core/sheet/placement.hpp"
#include "ease.hpp"
#include "timed_effect.hpp"

namespace flipbook {

struct ShakeOptions {
    /// The furthest that it strays along each axis, in world units.
    glm::vec2 reach{2.0f, 2.0f};
    Time length = ms(200);
    /// Of the dying away.
    Ease ease = Ease::linear;
    /// How long each jolt is held.
    Time each = fps(30);
    /// Another seed gives other jolts.
    int seed = 0;

    friend bool operator==(const ShakeOptions&, const ShakeOptions&) = default;
};

namespace detail {

/// A number from 0 to 1 that looks unrelated to those of neighbouring keys. The mixing is SplitMix64's.
[[nodiscard]] constexpr float scatter(std::uint64_t key) noexcept {
    key += 0x9E3779B97F4A7C15U;
    key = (key ^ (key >> 30U)) * 0xBF58476D1CE4E5B9U;
    key = (key ^ (key >> 27U)) * 0x94D049BB133111EBU;
    return static_cast<float>(key >> 48U) / 65536;
}

} // namespace detail

/// Jolts a sprite, or a camera, about its place.
class Shake : public detail::TimedEffect<ShakeOptions> {
public:
    /// Zero when it is not active.
    [[nodiscard]] glm::vec2 offset() const noexcept {
        if (!active()) return {0.0f, 0.0f};
        const std::int64_t each = detail::max_of(settings().each.count(), std::int64_t{1});
        const auto jolt = static_cast<std::uint64_t>(age().count() / each);
        const std::uint64_t key = (static_cast<std::uint64_t>(settings().seed) << 32U) + jolt * 2;
        // Plain noise often lands twice in one place, which reads as a pause. So each jolt goes at least half way out,
        // and the signs take turns: x changes on every jolt, y on every other.
        const auto stray = [](std::uint64_t noise, std::uint64_t turn) {
            return (turn % 2 == 0 ? 0.5f : -0.5f) * (1 + detail::scatter(noise));
        };
        const glm::vec2 reach = detail::finite_or(settings().reach, {0.0f, 0.0f}) * (1 - progress());
        return {reach.x * stray(key, jolt), reach.y * stray(key + 1, jolt / 2)};
    }

    [[nodiscard]] Placement apply(Placement placement) const noexcept {
        placement.position += offset();
        return placement;
    }
};

} // namespace flipbook
