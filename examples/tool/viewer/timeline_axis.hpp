// Where a time lies along a timeline that can be zoomed and scrolled.
#pragma once
#include <algorithm>
#include <cmath>

#include "../common/failure.hpp"

namespace tool {

/// Converts between times and x on the screen.
struct TimeAxis {
    /// The part of the screen that the timeline covers.
    float left = 0;
    float width = 1;
    /// The time at `left`, in seconds.
    double start = 0;
    double pixels_per_second = 1000;

    /// Returns a whole number. A time that is far out of view gives a place that is only a little out of it, because a
    /// float could not tell such places apart.
    [[nodiscard]] float x_of(fb::Time time) const {
        const double x = std::floor((time.seconds() - start) * pixels_per_second + 1e-6);
        return left + static_cast<float>(std::clamp(x, -1e5, 1e5));
    }

    [[nodiscard]] fb::Time time_at(float x) const {
        return fb::seconds(start + static_cast<double>(x - left) / pixels_per_second);
    }

    [[nodiscard]] float right() const { return left + width; }
    [[nodiscard]] double seconds_in_view() const { return static_cast<double>(width) / pixels_per_second; }

    /// Shows the time from zero to `length`.
    void fit(fb::Time length) {
        start = 0;
        pixels_per_second = static_cast<double>(width) / length.seconds();
    }

    /// Multiplies the scale, and keeps the time at `x` in its place. It stops where `length` fills a quarter of the
    /// view, and at 50 pixels a millisecond.
    void zoom(double factor, float x, fb::Time length) {
        const double held = time_at(x).seconds();
        const double least = std::min(static_cast<double>(width) / 4 / length.seconds(), pixels_per_second);
        pixels_per_second = std::clamp(pixels_per_second * factor, least, std::max(5e4, pixels_per_second));
        start = held - static_cast<double>(x - left) / pixels_per_second;
    }

    void scroll(float pixels) { start += static_cast<double>(pixels) / pixels_per_second; }

    /// Returns the greatest useful `start`. It leaves room after the end, into which the last step can be dragged.
    [[nodiscard]] double last_start(fb::Time length) const {
        return std::max(0.0, length.seconds() - 0.9 * seconds_in_view());
    }

    /// Scrolls, if it must, so that a time is in view.
    void reveal(fb::Time time) {
        if (x_of(time) < left || x_of(time) >= right()) start = std::max(0.0, time.seconds() - seconds_in_view() / 8);
    }
};

} // namespace tool
