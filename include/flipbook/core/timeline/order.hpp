// The words that describe the course of an animation, whatever it shows.
#pragma once
#include <cstdint>
#include <optional>
#include <string>

namespace flipbook {

/// The order in which steps play. Ping-pong does not repeat its end steps: three steps play 0 1 2 1 0 1 ...
enum class Order : std::uint8_t { forward, reverse, ping_pong, ping_pong_reverse };

/// As `passes`: the animation never finishes by itself.
inline constexpr int forever = 0;

/// A range of steps, both ends included; by default all of them.
struct Steps {
    int first = 0;
    int last = INT32_MAX;

    [[nodiscard]] constexpr bool contains(int step) const noexcept { return first <= step && step <= last; }

    friend bool operator==(const Steps&, const Steps&) = default;
};

/// A named event that is reported on entering a step.
struct Marker {
    int step = 0;
    std::string name{};

    friend bool operator==(const Marker&, const Marker&) = default;
};

/// Where an animation starts, if not at its beginning.
struct PlayOptions {
    /// Starts on this step, with its events. Out of range, it is the nearest step.
    std::optional<int> step{};
    /// Starts at the fraction of its cycle that the current animation has reached, and reports only `started`.
    bool keep_phase = false;
    /// Starts the animation even if it is already the current one.
    bool restart = false;
};

/// What `rebind` and `save` keep if the animation's durations have changed by the time that playback continues.
struct RetimeOptions {
    /// Keeps the step and the fraction of it, so that every marker still fires exactly once. A step that no longer
    /// exists becomes the last one. By default the time is kept, which can then fall on an earlier or a later step.
    bool keep_step = false;
};

} // namespace flipbook
