// Helpers for timing, which is how long each drawing stays on the screen.
#pragma once
#include <cstdint>
#include <vector>

#include "../core/animation/animation.hpp"
#include "../core/base/numbers.hpp"
#include "../core/base/result.hpp"
#include "../core/base/time.hpp"
#include "ease.hpp"

namespace flipbook {

/// The duration of a drawing that is shown for one refresh of a screen that refreshes `rate` times a second.
[[nodiscard]] constexpr Time on_ones(double rate = 60) noexcept {
    return fps(rate);
}
/// The duration of a drawing that is shown for two refreshes.
[[nodiscard]] constexpr Time on_twos(double rate = 60) noexcept {
    return fps(rate) * 2;
}
/// The duration of a drawing that is shown for three refreshes.
[[nodiscard]] constexpr Time on_threes(double rate = 60) noexcept {
    return fps(rate) * 3;
}

namespace detail {

/// Rewrites `each` as `durations`, so that steps can be retimed one by one.
template <class Data>
Result<void> expand_durations(Animation<Data>& animation, const char* caller) {
    if (animation.each != Time{} && !animation.durations.empty())
        return fail(caller, ": expected one of each and durations, found both");
    animation.durations = durations_of(animation);
    animation.each = {};
    if (animation.durations.size() != animation.frames.size())
        return fail(caller, ": expected ", animation.frames.size(), " durations, found ", animation.durations.size());
    for (int step = 0; step < count_of(animation.durations); ++step)
        if (at(animation.durations, step) <= Time{})
            return fail(caller, ": step ", step, ": expected a positive duration, found zero or less");
    return {};
}

/// Does what `ease` does, on a scale of 0 to `total`. It uses integers so that every CPU gives the same durations.
[[nodiscard]] constexpr std::int64_t progress_at(Ease curve, std::int64_t time, std::int64_t total) noexcept {
    const std::int64_t square = multiply_divide(time, time, total);
    switch (curve) {
    case Ease::in: return square;
    case Ease::out: return 2 * time - square;
    case Ease::in_out: return 3 * square - 2 * multiply_divide(square, time, total);
    case Ease::linear: break;
    }
    return time;
}

/// The time from `earliest` to `latest` at which the curve reaches `progress`, found by binary search.
[[nodiscard]] constexpr std::int64_t time_of(Ease curve, std::int64_t progress, std::int64_t total,
                                             std::int64_t earliest, std::int64_t latest) noexcept {
    while (earliest < latest) {
        const std::int64_t middle = earliest + (latest - earliest) / 2;
        if (progress_at(curve, middle, total) < progress)
            earliest = middle + 1;
        else
            latest = middle;
    }
    return earliest;
}

} // namespace detail

/// Returns `animation` with one step lengthened by `extra`. The result has `durations` in place of `each`. It is an
/// error if the step does not exist, if `extra` is negative, or if `AnimationSet::make` would refuse the timing.
template <class Data = NoData>
Result<Animation<Data>> held(Animation<Data> animation, int step, Time extra) {
    if (const Result<void> expanded = detail::expand_durations(animation, "held"); !expanded) return expanded.error();
    const int steps = detail::count_of(animation.durations);
    if (step < 0 || step >= steps) return detail::fail("held: expected one of the ", steps, " steps, found ", step);
    if (extra < Time{}) return detail::fail("held: expected extra time, found a negative time");
    detail::at(animation.durations, step) += extra;
    return animation;
}

/// Returns `animation` retimed so that it runs through its steps along `curve`. With `Ease::in`, the first steps last
/// longest. The total time stays exactly the same, no step vanishes, and `Ease::linear` changes no duration. The result
/// has `durations` in place of `each`. Timing that `AnimationSet::make` would refuse is an error.
template <class Data = NoData>
Result<Animation<Data>> eased(Animation<Data> animation, Ease curve) {
    if (const Result<void> expanded = detail::expand_durations(animation, "eased"); !expanded) return expanded.error();
    Time sum;
    for (const Time duration : animation.durations) sum += duration;
    if (sum + Time::from_count(1) == sum) return detail::fail("eased: expected a total that a Time holds, found more");

    const std::int64_t total = sum.count();
    std::int64_t old_end = 0;
    std::int64_t start = 0;
    int steps_left = detail::count_of(animation.durations);
    for (Time& duration : animation.durations) {
        old_end += duration.count();
        --steps_left;
        // The bounds leave at least one unit for this step and for each that follows.
        const std::int64_t end =
            steps_left == 0 ? total : detail::time_of(curve, old_end, total, start + 1, total - steps_left);
        duration = Time::from_count(end - start);
        start = end;
    }
    return animation;
}

} // namespace flipbook
