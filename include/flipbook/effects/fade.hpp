// Fades a sprite out or in.
#pragma once
#include <glm/vec4.hpp>

#include "../core/base/time.hpp"
#include "ease.hpp"
#include "timed_effect.hpp"

namespace flipbook {

/// Describes a `Fade`. By default it fades out.
struct FadeOptions {
    /// The opacity at the start, clamped to between 0 and 1.
    float from = 1;
    /// The opacity at the end, clamped in the same way.
    float to = 0;
    /// How long the fade takes.
    Time length = ms(300);
    /// The curve that the opacity follows.
    Ease ease = Ease::linear;

    friend bool operator==(const FadeOptions&, const FadeOptions&) = default;
};

/// Takes a sprite from one opacity to another, and keeps it there. Call `start` once, and `update` on every tick.
class Fade : public detail::TimedEffect<FadeOptions> {
public:
    /// The opacity to draw with. It is 1 until the fade has started, and `to` once it is over.
    [[nodiscard]] float opacity() const noexcept {
        const auto usable = [](float value) { return detail::clamped(detail::finite_or(value, 0), 0.0f, 1.0f); };
        return started() ? detail::between(usable(settings().from), usable(settings().to), progress()) : 1.0f;
    }

    /// White with `opacity()` as its straight alpha. Use it as `gl::Style::tint`, or multiply your own tint by it.
    [[nodiscard]] glm::vec4 tint() const noexcept { return {1.0f, 1.0f, 1.0f, opacity()}; }
};

} // namespace flipbook
