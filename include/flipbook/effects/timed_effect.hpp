// What Squash, Shake, Flash and Fade have in common.
#pragma once
#include "../core/base/numbers.hpp"
#include "../core/base/time.hpp"
#include "ease.hpp"

namespace flipbook::detail {

/// Options, and the time left of their `length`. What an effect shows is a function of these two alone, so it cannot
/// depend on how the time was split into ticks.
template <class Options>
class TimedEffect {
public:
    /// Begins anew, at once. With a `length` of zero or less it is already over.
    void start(const Options& options = {}) noexcept {
        options_ = options;
        left_ = max_of(options.length, Time{});
        started_ = true;
    }

    /// Lets `dt` pass: a `Time`, a `std::chrono` duration or floating-point seconds. A negative one counts as zero.
    void update(Elapsed dt) noexcept { left_ -= clamped(dt.time, Time{}, left_); }

    /// Whether it has started and its `length` has not yet passed.
    [[nodiscard]] bool active() const noexcept { return left_ > Time{}; }

    friend bool operator==(const TimedEffect&, const TimedEffect&) = default;

protected:
    [[nodiscard]] const Options& settings() const noexcept { return options_; }
    [[nodiscard]] bool started() const noexcept { return started_; }
    [[nodiscard]] Time age() const noexcept { return options_.length - left_; }

    /// From 0 at the start, along the options' curve, to 1 whenever it is not active.
    [[nodiscard]] float progress() const noexcept {
        return active() ? ease(options_.ease, static_cast<float>(age() / options_.length)) : 1.0f;
    }

private:
    Options options_{};
    Time left_{};
    bool started_ = false;
};

} // namespace flipbook::detail
