// A span of time as a whole number, so that sums are exact.
#pragma once
#include <compare>
#include <cstdint>
#include <type_traits>

#include "config.hpp"
#include "numbers.hpp"

namespace flipbook {

namespace detail {

/// Matches any `std::chrono::duration` by its members, so that flipbook need not include <chrono>, which is slow.
template <class T>
concept Duration = requires(const T& duration) {
    T::period::num;
    T::period::den;
    static_cast<double>(duration.count());
};

} // namespace detail

/// A signed span of time, counted in whole units of 1/720,000 s so that sums are exact. Whole milliseconds and the
/// periods of 12, 24, 30, 50, 60, 90, 120, 144 and 240 Hz need no rounding. Make one with `ms`, `seconds` or `fps`.
/// Conversions and arithmetic stop at about 100,000 years and never overflow.
class Time {
public:
    /// The number of units in one second.
    static constexpr std::int64_t units_per_second = 720'000;

    /// Makes a time of zero.
    constexpr Time() noexcept = default;

    /// Converts any `std::chrono` duration, rounding to the nearest unit.
    template <detail::Duration Duration>
    constexpr Time(const Duration& duration) noexcept
        : Time(from_count(units_per_second) *
               seconds_in(static_cast<double>(duration.count()), Duration::period::num, Duration::period::den)) {}

    /// Makes a time of this many units.
    [[nodiscard]] static constexpr Time from_count(std::int64_t units) noexcept {
        Time time;
        time.count_ = detail::clamped(units, -limit, limit);
        return time;
    }

    /// The number of units.
    [[nodiscard]] constexpr std::int64_t count() const noexcept { return count_; }
    /// The time in seconds.
    [[nodiscard]] constexpr double seconds() const noexcept { return static_cast<double>(count_) / units_per_second; }

    friend constexpr auto operator<=>(const Time&, const Time&) noexcept = default;
    /// Negates a time.
    friend constexpr Time operator-(Time time) noexcept { return from_count(-time.count_); }
    /// Adds two times.
    friend constexpr Time operator+(Time a, Time b) noexcept { return from_count(a.count_ + b.count_); }
    /// Subtracts one time from another.
    friend constexpr Time operator-(Time a, Time b) noexcept { return from_count(a.count_ - b.count_); }
    /// Adds a time to this one.
    constexpr Time& operator+=(Time other) noexcept { return *this = *this + other; }
    /// Subtracts a time from this one.
    constexpr Time& operator-=(Time other) noexcept { return *this = *this - other; }

    /// Multiplies a time by a number. An integer factor is exact, any other is rounded to the nearest unit, and NaN and
    /// infinity give zero.
    template <detail::Number Factor>
    friend constexpr Time operator*(Time time, Factor factor) noexcept {
        const auto estimate =
            detail::round_product(static_cast<double>(factor), static_cast<double>(time.count_), limit);
        if constexpr (std::is_integral_v<Factor>)
            if (detail::magnitude(estimate) < limit) return from_count(time.count_ * static_cast<std::int64_t>(factor));
        return from_count(estimate);
    }

    template <detail::Number Factor>
    friend constexpr Time operator*(Factor factor, Time time) noexcept {
        return time * factor;
    }

    /// Divides a time by a number, rounding to the nearest unit. Dividing by zero, NaN or infinity gives zero.
    template <detail::Number Divisor>
    friend constexpr Time operator/(Time time, Divisor divisor) noexcept {
        const auto by = static_cast<double>(divisor);
        if (!detail::is_finite(by) || by == 0) return {};
        return from_count(1) * (static_cast<double>(time.count_) / by);
    }

    /// Tells how many times `b` fits in `a`, with the fraction. `b` must not be zero.
    friend constexpr double operator/(Time a, Time b) noexcept {
        FLIPBOOK_ASSERT(b.count_ != 0, "Time: division by a zero Time");
        return static_cast<double>(a.count_) / static_cast<double>(b.count_);
    }

    /// Gives what is left of `a` after whole multiples of `b`, with the sign of `a`. `b` must not be zero.
    friend constexpr Time operator%(Time a, Time b) noexcept {
        FLIPBOOK_ASSERT(b.count_ != 0, "Time: remainder of a zero Time");
        return from_count(a.count_ % b.count_);
    }

    /// Multiplies this time by a number.
    template <detail::Number Factor>
    constexpr Time& operator*=(Factor factor) noexcept {
        return *this = *this * factor;
    }

    /// Divides this time by a number.
    template <detail::Number Divisor>
    constexpr Time& operator/=(Divisor divisor) noexcept {
        return *this = *this / divisor;
    }

private:
    static constexpr std::int64_t limit = std::int64_t{1} << 61;

    static constexpr double seconds_in(double ticks, std::intmax_t numerator, std::intmax_t denominator) noexcept {
        return ticks * static_cast<double>(numerator) / static_cast<double>(denominator);
    }

    std::int64_t count_ = 0;
};

/// Makes a `Time` from milliseconds, rounding to the nearest unit. NaN and infinity count as zero.
template <detail::Number Count>
[[nodiscard]] constexpr Time ms(Count milliseconds) noexcept {
    return Time::from_count(Time::units_per_second / 1000) * milliseconds;
}

/// Makes a `Time` from seconds, rounding to the nearest unit. NaN and infinity count as zero.
template <detail::Number Count>
[[nodiscard]] constexpr Time seconds(Count count) noexcept {
    return Time::from_count(Time::units_per_second) * count;
}

/// Gives the time that one frame lasts at `rate` frames a second, rounded to the nearest unit. A rate of zero gives
/// zero.
template <detail::Number Rate>
[[nodiscard]] constexpr Time fps(Rate rate) noexcept {
    return seconds(1) / rate;
}

namespace detail {

/// The parameter type of every `update`. It converts from a `Time`, a `std::chrono` duration or floating-point seconds.
/// An integer does not convert, because nothing says whether 16 means seconds or milliseconds.
struct Elapsed {
    constexpr Elapsed(Time value) noexcept : time(value) {}

    template <Duration Duration>
    constexpr Elapsed(const Duration& duration) noexcept : time(duration) {}

    template <class Seconds, std::enable_if_t<std::is_floating_point_v<Seconds>, int> = 0>
    constexpr Elapsed(Seconds count) noexcept : time(seconds(count)) {}

    Time time;
};

} // namespace detail

/// What `limit_spike` does with a `dt` that is too long.
enum class Spike : std::uint8_t {
    clamp, ///< play only `longest` of it
    drop,  ///< play none of it
};

/// Shortens a `dt` that is too long, as after a pause in the debugger. A `dt` no longer than `longest`, in either
/// direction, is returned as it is. Playback never does this by itself. Give the result to the whole game, so that
/// animation stays in step with the rest.
[[nodiscard]] constexpr Time limit_spike(detail::Elapsed dt, Time longest, Spike policy = Spike::clamp) noexcept {
    const Time bound = detail::max_of(longest, Time{});
    const Time limited = detail::clamped(dt.time, -bound, bound);
    return limited == dt.time || policy == Spike::clamp ? limited : Time{};
}

} // namespace flipbook
