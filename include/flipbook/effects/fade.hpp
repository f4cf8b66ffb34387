// Fading out and in.
#pragma once
#include <glm/vec4.hpp>

#include "../core/base/time.hpp"
#include "ease.hpp"
#include "timed_effect.hpp"

namespace flipbook {

struct FadeOptions {
    /// Opacities, held within 0 to 1.
    float from = 1;
    float to = 0;
    Time length = ms(300);
    Ease ease = Ease::linear;

    friend bool operator==(const FadeOptions&, const FadeOptions&) = default;
};

/// Takes a sprite from one opacity to another, and keeps it there.
class Fade : public detail::TimedEffect<FadeOptions> {
public:
    /// 1 until it has started, and `to` once it is over.
    [[nodiscard]] float opacity() const noexcept {
        const auto usable = [](float value) { return detail::clamped(detail::finite_or(value, 0), 0.0f, 1.0f); };
        return started() ? detail::between(usable(settings().from), usable(settings().to), progress()) : 1.0f;
    }

    /// White with `opacity()` as its straight alpha, for `gl::Style::tint` or to multiply your own.
    [[nodiscard]] glm::vec4 tint() const noexcept { return {1.0f, 1.0f, 1.0f, opacity()}; }
};

} // namespace flipbook
