// Squash and stretch that keeps a sprite's area.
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

/// `placement` made `height` times as tall and as many times narrower, about the pivot: put that between the feet and
/// they stay on the ground. `height` is held within 1/16 to 16; NaN and infinity count as 1.
[[nodiscard]] inline Placement squashed(Placement placement, float height) noexcept {
    height = detail::usable_height(height);
    placement.scale = {placement.scale.x / height, placement.scale.y * height};
    return placement;
}

struct SquashOptions {
    /// At the start, as a multiple of the sprite's own: below 1 squashes, above 1 stretches.
    float height = 0.8f;
    Time length = ms(150);
    /// Of the return to the sprite's own shape.
    Ease ease = Ease::in_out;

    friend bool operator==(const SquashOptions&, const SquashOptions&) = default;
};

/// Deforms a sprite at once, and lets it recover: for a landing, a jump or a blow.
class Squash : public detail::TimedEffect<SquashOptions> {
public:
    /// 1 when it is not active.
    [[nodiscard]] float height() const noexcept {
        return detail::between(detail::usable_height(settings().height), 1.0f, progress());
    }

    [[nodiscard]] Placement apply(const Placement& placement) const noexcept { return squashed(placement, height()); }
};

} // namespace flipbook
