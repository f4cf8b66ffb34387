// Squashes and stretches a sprite without changing its area.
#pragma once
#include "../core/base/time.hpp"
#include "../core/sheet/placement.hpp"
#include "ease.hpp"
#include "timed_effect.hpp"

namespace flipbook {

namespace detail {

[[nodiscard]] inline float usable_height(float height) noexcept {
    return clamped(finite_or(height, 1), 1.0f / 16, 16.0f);
}

} // namespace detail

/// Returns `placement` with its height multiplied by `height` and its width divided by it. The pivot stays in place, so
/// put it between the feet to keep them on the ground. `height` is clamped to between 1/16 and 16. NaN and infinity
/// count as 1.
[[nodiscard]] inline Placement squashed(Placement placement, float height) noexcept {
    height = detail::usable_height(height);
    placement.scale = {placement.scale.x / height, placement.scale.y * height};
    return placement;
}

/// Describes a `Squash`.
struct SquashOptions {
    /// The height at the start, as a multiple of the sprite's own. Below 1 squashes, and above 1 stretches.
    float height = 0.8f;
    /// How long the sprite takes to return to its own shape.
    Time length = ms(150);
    /// The curve that the return follows.
    Ease ease = Ease::in_out;

    friend bool operator==(const SquashOptions&, const SquashOptions&) = default;
};

/// Deforms a sprite at once and lets it recover, for a landing, a jump or a blow. Call `start` once, and `update` on
/// every tick.
class Squash : public detail::TimedEffect<SquashOptions> {
public:
    /// The current height, as a multiple of the sprite's own. It is 1 when the squash is not active.
    [[nodiscard]] float height() const noexcept {
        return detail::between(detail::usable_height(settings().height), 1.0f, progress());
    }

    /// Returns `squashed(placement, height())`.
    [[nodiscard]] Placement apply(const Placement& placement) const noexcept { return squashed(placement, height()); }
};

} // namespace flipbook
