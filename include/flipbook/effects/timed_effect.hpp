// The timer that `Squash`, `Shake`, `Flash` and `Fade` share.
#pragma once
#include "../core/base/numbers.hpp"
#include "../core/base/time.hpp"
#include "ease.hpp"

namespace flipbook::detail {

/// The base of every effect that runs for a set time. It holds the options and the time that remains. What an effect
/// shows depends on these two alone, so it cannot depend on how the time was split into ticks. Each effect is trivially
/// copyable, takes at most 64 bytes, and compares with `==`.
template <class Options>
class TimedEffect {
public:
    /// Starts the effect from its beginning, even if it is active. With a `length` of zero or less it is already over.
    void start(const Options& options = {}) noexcept {
        options_ = options;
        remaining_ = max_of(options.length, Time{});
        started_ = true;
    }

    /// Lets time pass. `dt` is a `Time`, a `std::chrono` duration or floating-point seconds. A negative one counts as
    /// zero. For `a` and `b` that are not negative, `update(a); update(b)` equals `update(a + b)`.
    void update(Elapsed dt) noexcept { remaining_ -= clamped(dt.time, Time{}, remaining_); }

    /// Whether the effect has started and its `length` has not yet passed.
    [[nodiscard]] bool active() const noexcept { return remaining_ > Time{}; }

    friend bool operator==(const TimedEffect&, const TimedEffect&) = default;

protected:
    [[nodiscard]] const Options& settings() const noexcept { return options_; }
    [[nodiscard]] bool started() const noexcept { return started_; }
    [[nodiscard]] Time age() const noexcept { return options_.length - remaining_; }

    /// The eased progress. It is 0 at the start, and 1 whenever the effect is not active.
    [[nodiscard]] float progress() const noexcept {
        return active() ? ease(options_.ease, static_cast<float>(age() / options_.length)) : 1.0f;
    }

private:
    Options options_{};
    Time remaining_{};
    bool started_ = false;
};

} // namespace flipbook::detail
