// The public types that describe how an animation plays. Sprites and rigs share them.
#pragma once
#include <cstdint>
#include <optional>
#include <string>

namespace flipbook {

/// The order in which the steps of an animation play. A ping-pong goes there and back without repeating its end steps,
/// so three steps play 0 1 2 1 0 1 and so on.
enum class Order : std::uint8_t { forward, reverse, ping_pong, ping_pong_reverse };

/// The value of `passes` for an animation that never finishes by itself.
inline constexpr int forever = 0;

/// A range of steps that includes both its ends. By default it covers every step.
struct Steps {
    /// The first step of the range.
    int first = 0;
    /// The last step of the range. By default it is the animation's last step.
    int last = INT32_MAX;

    /// True if the step is in the range.
    [[nodiscard]] constexpr bool contains(int step) const noexcept { return first <= step && step <= last; }

    friend bool operator==(const Steps&, const Steps&) = default;
};

/// A named event, such as a hit or a footstep, that is reported each time a step is entered.
struct Marker {
    /// The step that has the marker.
    int step = 0;
    /// The event's name, which must not be empty.
    std::string name{};

    friend bool operator==(const Marker&, const Marker&) = default;
};

/// The kinds of event. Events that happen at the same instant come in this order.
enum class EventKind : std::uint8_t {
    finished, ///< The animation ran to its end. One that is interrupted never reports this.
    looped,   ///< An endless animation began another lap.
    started,  ///< An animation began.
    step,     ///< A step was entered.
    marker,   ///< The step that was entered has a marker.
};

/// Says how to start an animation, if not simply from its beginning.
struct PlayOptions {
    /// Starts on this step, and reports that step's events. A step that is out of range gives the nearest one.
    std::optional<int> step{};
    /// Starts at the same fraction of the lap that the current animation has reached, as when a walk becomes a run. The
    /// only event of the start is `started`.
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

namespace detail {

/// An animation has a track for each of this many facings. A skeleton's clip uses the same track for all of them.
inline constexpr int facing_count = 8;

} // namespace detail

} // namespace flipbook
