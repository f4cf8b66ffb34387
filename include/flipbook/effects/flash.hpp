// The flash of a sprite that has been hit.
#pragma once
#include <glm/vec4.hpp>

#include "../core/base/time.hpp"
#include "ease.hpp"
#include "timed_effect.hpp"

namespace flipbook {

struct FlashOptions {
    /// Its alpha is how far the art is blended towards it at the start.
    glm::vec4 color{1.0f, 1.0f, 1.0f, 1.0f};
    Time length = ms(120);
    /// Of the return to the art's own colours.
    Ease ease = Ease::in;

    friend bool operator==(const FlashOptions&, const FlashOptions&) = default;
};

/// Turns a sprite to one colour at once, and lets its own colours return.
class Flash : public detail::TimedEffect<FlashOptions> {
public:
    /// How far to blend the art towards the colour, 0 to 1. Zero when it is not active.
    [[nodiscard]] float amount() const noexcept {
        return detail::clamped(detail::finite_or(settings().color.w, 0), 0.0f, 1.0f) * (1 - progress());
    }

    /// The colour with `amount()` as its alpha, for `gl::Style::flash` or a shader's `mix(art.rgb, c.rgb, c.a)`.
    [[nodiscard]] glm::vec4 color() const noexcept {
        return {settings().color.x, settings().color.y, settings().color.z, amount()};
    }
};

} // namespace flipbook
