// Aseprite's blend modes, with its rounding.
#pragma once
#include <cstdint>

#include "../../core/base/numbers.hpp"
#include "../../image/image.hpp"
#include "blend_real.hpp"

namespace flipbook::detail::aseprite {

/// The blend modes, in the order of their numbers in a file.
enum class Blend : std::uint8_t {
    normal,
    multiply,
    screen,
    overlay,
    darken,
    lighten,
    color_dodge,
    color_burn,
    hard_light,
    soft_light,
    difference,
    exclusion,
    hue,
    saturation,
    color,
    luminosity,
    addition,
    subtract,
    divide,
};

/// `a * b / 255`, rounded. `a` may be negative.
[[nodiscard]] constexpr int times(int a, int b) noexcept {
    const int biased = a * b + 128;
    return (biased + (biased >> 8)) >> 8;
}

/// `a * 255 / b`, rounded and at most 255. It is 0 if `a` is, even where `b` is 0 too.
[[nodiscard]] constexpr int ratio(int a, int b) noexcept {
    if (a == 0) return 0;
    return a >= b ? 255 : (a * 255 + b / 2) / b;
}

[[nodiscard]] constexpr int screen(int below, int above) noexcept {
    return below + above - times(below, above);
}

[[nodiscard]] constexpr int hard_light(int lit, int light) noexcept {
    return light < 128 ? times(lit, 2 * light) : screen(lit, 2 * light - 255);
}

/// Blends one channel, for the modes that treat each channel alone.
[[nodiscard]] inline int blend_channel(Blend mode, int below, int above) noexcept {
    switch (mode) {
    case Blend::multiply: return times(below, above);
    case Blend::screen: return screen(below, above);
    case Blend::overlay: return hard_light(above, below);
    case Blend::darken: return min_of(below, above);
    case Blend::lighten: return max_of(below, above);
    case Blend::color_dodge: return ratio(below, 255 - above);
    case Blend::color_burn: return 255 - ratio(255 - below, above);
    case Blend::hard_light: return hard_light(below, above);
    case Blend::soft_light: return soft_light(below, above);
    case Blend::difference: return magnitude(below - above);
    case Blend::exclusion: return below + above - 2 * times(below, above);
    case Blend::addition: return min_of(below + above, 255);
    case Blend::subtract: return max_of(below - above, 0);
    case Blend::divide: return ratio(below, above);
    default: return above;
    }
}

/// A pixel whose colour is `channel(p, q)` for each of red, green and blue.
template <class Channel>
[[nodiscard]] Rgba combine(Rgba p, Rgba q, int alpha, Channel channel) noexcept {
    const auto byte = [](int value) { return static_cast<std::uint8_t>(value); };
    return {byte(channel(p.r, q.r)), byte(channel(p.g, q.g)), byte(channel(p.b, q.b)), byte(alpha)};
}

/// The colour that a mode makes of two opaque pixels, with the alpha of `above`.
[[nodiscard]] inline Rgba blend_color(Blend mode, Rgba below, Rgba above) noexcept {
    const auto lit = [&](const Rgb& color, Rgba light) {
        return to_pixel(with_luminosity(color, luminosity(to_rgb(light))), above.a);
    };
    switch (mode) {
    case Blend::hue: return lit(with_saturation(to_rgb(above), saturation(to_rgb(below))), below);
    case Blend::saturation: return lit(with_saturation(to_rgb(below), saturation(to_rgb(above))), below);
    case Blend::color: return lit(to_rgb(above), below);
    case Blend::luminosity: return lit(to_rgb(below), above);
    default: return combine(below, above, above.a, [&](int p, int q) { return blend_channel(mode, p, q); });
    }
}

/// Draws one pixel on another in the normal mode, with straight alpha.
[[nodiscard]] inline Rgba over(Rgba below, Rgba above, int opacity) noexcept {
    const int cover = times(above.a, opacity);
    if (below.a == 0 || cover == 255) return {above.r, above.g, above.b, static_cast<std::uint8_t>(cover)};
    const int alpha = cover + below.a - times(below.a, cover);
    return combine(below, above, alpha, [&](int p, int q) { return p + (q - p) * cover / alpha; });
}

/// `amount` 255ths of the way from one pixel to another. Neither is clear.
[[nodiscard]] inline Rgba mix(Rgba from, Rgba to, int amount) noexcept {
    const auto between = [&](int p, int q) { return p + times(q - p, amount); };
    return combine(from, to, between(from.a, to.a), between);
}

/// Draws one pixel on another. The more transparent the canvas is, the closer any mode is to the normal one.
[[nodiscard]] inline Rgba blend(Blend mode, Rgba below, Rgba above, int opacity) noexcept {
    const int cover = times(above.a, opacity);
    if (cover == 0) return below;
    const Rgba plain = over(below, above, opacity);
    if (mode == Blend::normal || below.a == 0) return plain;
    const Rgba blended = over(below, blend_color(mode, below, above), opacity);
    return mix(mix(plain, blended, below.a), blended, times(below.a, cover));
}

} // namespace flipbook::detail::aseprite
