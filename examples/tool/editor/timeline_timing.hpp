// When each step of an animation starts, and what dragging an edge does to the durations. Nothing here needs a window.
#pragma once
#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <optional>
#include <string>
#include <vector>

#include "../common/failure.hpp"
#include "../common/index.hpp"

namespace tool {

/// An animation's steps end to end, each once and in the order of its list, whatever order they play in.
class StepTimes {
public:
    StepTimes() = default;
    explicit StepTimes(const std::vector<fb::Time>& durations) {
        for (const fb::Time duration : durations) starts_.push_back(starts_.back() + duration);
    }

    [[nodiscard]] int count() const { return count_of(starts_) - 1; }
    [[nodiscard]] fb::Time length() const { return starts_.back(); }
    /// `step` may be `count()`, which starts at the end.
    [[nodiscard]] fb::Time start(int step) const { return at(starts_, step); }
    [[nodiscard]] fb::Time duration(int step) const { return start(step + 1) - start(step); }

    /// Returns a copy in which the steps from `first` on have these durations.
    [[nodiscard]] StepTimes with(int first, const std::vector<fb::Time>& durations) const {
        StepTimes changed = *this;
        for (int step = first; step < count(); ++step)
            at(changed.starts_, step + 1) =
                changed.start(step) +
                (step - first < count_of(durations) ? at(durations, step - first) : duration(step));
        return changed;
    }

    /// Returns the step at a time, or the nearest step if the time is outside them all.
    [[nodiscard]] int step_at(fb::Time time) const {
        return static_cast<int>(std::upper_bound(starts_.begin() + 1, starts_.end() - 1, time) - starts_.begin()) - 1;
    }

    /// Returns the step, from 0 to `count()`, whose start is nearest to a time.
    [[nodiscard]] int edge_near(fb::Time time) const {
        const int step = step_at(time);
        return time - start(step) > start(step + 1) - time ? step + 1 : step;
    }

private:
    std::vector<fb::Time> starts_{fb::Time{}};
};

/// Rounds a duration to a whole number of ticks, and at least one, at `rate` ticks a second.
[[nodiscard]] inline fb::Time whole_ticks(fb::Time duration, double rate) {
    return fb::seconds(std::max(std::round(duration.seconds() * rate), 1.0) / rate);
}

/// Returns the durations of `steps` after they are stretched alike, so that `held`, one of them, ends near `end`.
[[nodiscard]] inline std::vector<fb::Time> stretched(const StepTimes& times, fb::Steps steps, int held, fb::Time end,
                                                     double rate) {
    const double factor = (end - times.start(steps.first)) / (times.start(held + 1) - times.start(steps.first));
    std::vector<fb::Time> durations;
    for (int step = steps.first; step <= steps.last; ++step)
        durations.push_back(whole_ticks(times.duration(step) * factor, rate));
    return durations;
}

/// Returns the durations of a step and the next one after the edge between them moves near `end`. Their sum stays.
[[nodiscard]] inline std::vector<fb::Time> rolled(const StepTimes& times, int step, fb::Time end, double rate) {
    const fb::Time both = times.duration(step) + times.duration(step + 1);
    const fb::Time first = whole_ticks(std::min(end - times.start(step), both - fb::fps(rate)), rate);
    if (first >= both) return {times.duration(step), times.duration(step + 1)};
    return {first, both - first};
}

/// Reads a duration such as `80`, `80 ms`, `0.5 s`, `12 fps` or `5 ticks`. It must come to at most a day.
[[nodiscard]] inline std::optional<fb::Time> typed_duration(std::string words, double rate) {
    std::erase(words, ' ');
    std::replace(words.begin(), words.end(), ',', '.');
    const std::string digits = words.substr(0, words.find_first_not_of("0123456789."));
    const std::string unit = words.substr(digits.size());
    char* end = nullptr;
    const double number = std::strtod(digits.c_str(), &end);
    if (*end != '\0' || number <= 0) return std::nullopt;
    fb::Time duration;
    if (unit.empty() || unit == "ms") duration = fb::ms(number);
    if (unit == "s") duration = fb::seconds(number);
    if (unit == "fps") duration = fb::fps(number);
    if (unit == "t" || unit == "tick" || unit == "ticks") duration = fb::seconds(number / rate);
    return duration > fb::Time{} && duration <= fb::seconds(86'400) ? std::optional(duration) : std::nullopt;
}

} // namespace tool
