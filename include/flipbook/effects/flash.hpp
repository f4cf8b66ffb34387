// Makes a sprite flash in one colour, as when it is hit.
#pragma once
#include <glm/vec4.hpp>

#include "../core/base/time.hpp"
#include "ease.hpp"
#include "timed_effect.hpp"

namespace flipbook {

/// Describes a `Flash`.
struct FlashOptions {
    /// The colour of the flash. Its alpha says how far the art is blended towards it at the start.
    glm::vec4 color{1.0f, 1.0f, 1.0f, 1.0f};
    /// How long the art takes to return to its own colours.
    Time length = ms(120);
    /// The curve that the return follows.
    Ease ease = Ease::in;

    friend bool operator==(const FlashOptions&, const FlashOptions&) = default;
};

/// Turns a sprite to one colour at once, and lets its own colours return. Call `start` once, and `update` on every
/// tick.
class Flash : public detail::TimedEffect<FlashOptions> {
public:
    /// How far to blend the art towards the colour, from 0 to 1. It is zero when the flash is not active.
    [[nodiscard]] float amount() const noexcept {
        return detail::clamped(detail::finite_or(settings().color.w, 0), 0.0f, 1.0f) * (1 - progress());
    }

    /// The colour with `amount()` as its alpha, for `gl::Style::flash` or a shader's `mix(art.rgb, c.rgb, c.a)`.
    [[nodiscard]] glm::vec4 color() const noexcept {
        return {settings().color.x, settings().color.y, settings().color.z, amount()};
    }
};

} // namespace flipbook
