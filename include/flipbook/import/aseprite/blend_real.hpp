// The parts of Aseprite's blend modes that work in floating point.
#pragma once
#include <array>
#include <cstdint>

#include "../../core/base/numbers.hpp"
#include "../../image/image.hpp"

namespace flipbook::detail::aseprite {

/// A double whose every operation is rounded as written. These modes truncate, so a last bit changed by a fused
/// multiply-add or by `-ffast-math` would show in the picture.
class Real {
public:
    Real(double value) noexcept : value_(value) {}

    [[nodiscard]] double get() const noexcept {
        const volatile double opaque = value_;
        return opaque;
    }

    friend Real operator+(Real a, Real b) noexcept { return a.get() + b.get(); }
    friend Real operator-(Real a, Real b) noexcept { return a.get() - b.get(); }
    friend Real operator*(Real a, Real b) noexcept { return a.get() * b.get(); }
    friend Real operator/(Real a, Real b) noexcept { return a.get() / b.get(); }
    friend bool operator<(Real a, Real b) noexcept { return a.get() < b.get(); }

private:
    double value_;
};

/// Channels from 0 to 1.
using Rgb = std::array<Real, 3>;

[[nodiscard]] inline Rgb to_rgb(Rgba pixel) noexcept {
    return {Real(pixel.r) / 255, Real(pixel.g) / 255, Real(pixel.b) / 255};
}

[[nodiscard]] inline Rgba to_pixel(const Rgb& color, std::uint8_t alpha) noexcept {
    const auto byte = [](Real channel) {
        return static_cast<std::uint8_t>(clamped((channel * 255).get(), 0.0, 255.0));
    };
    return {byte(color[0]), byte(color[1]), byte(color[2]), alpha};
}

[[nodiscard]] inline int soft_light(int below, int above) noexcept {
    const Real b = Real(below) / 255;
    const Real s = Real(above) / 255;
    const Real lifted = 0.25 < b ? Real(square_root(b.get())) : ((16 * b - 12) * b + 4) * b;
    const Real result = 0.5 < s ? b + (2 * s - 1) * (lifted - b) : b - (1 - 2 * s) * b * (1 - b);
    return static_cast<int>((result * 255 + 0.5).get());
}

[[nodiscard]] inline Real lowest(const Rgb& color) noexcept {
    return min_of(color[0], min_of(color[1], color[2]));
}

[[nodiscard]] inline Real highest(const Rgb& color) noexcept {
    return max_of(color[0], max_of(color[1], color[2]));
}

[[nodiscard]] inline Real luminosity(const Rgb& color) noexcept {
    return 0.3 * color[0] + 0.59 * color[1] + 0.11 * color[2];
}

[[nodiscard]] inline Real saturation(const Rgb& color) noexcept {
    return highest(color) - lowest(color);
}

[[nodiscard]] inline Rgb with_saturation(Rgb color, Real wanted) noexcept {
    const Real low = lowest(color);
    const Real range = saturation(color);
    for (Real& channel : color) channel = 0 < range ? (channel - low) * wanted / range : 0;
    return color;
}

/// Shifts a colour to that luminosity, then pulls it towards grey until every channel is in range again.
[[nodiscard]] inline Rgb with_luminosity(Rgb color, Real wanted) noexcept {
    const Real shift = wanted - luminosity(color);
    for (Real& channel : color) channel = channel + shift;
    const Real grey = luminosity(color);
    const Real low = lowest(color);
    const Real high = highest(color);
    // Rounding can leave a grey just out of range. It has no distance to shorten, and `to_pixel` clamps it.
    for (Real& channel : color) {
        if (low < 0 && low < grey) channel = grey + (channel - grey) * grey / (grey - low);
        if (1 < high && grey < high) channel = grey + (channel - grey) * (1 - grey) / (high - grey);
    }
    return color;
}

} // namespace flipbook::detail::aseprite
