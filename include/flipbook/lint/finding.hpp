// The options that `lint` takes, its list of rules, and the findings that it returns.
#pragma once
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "../core/animation/facing.hpp"

namespace flipbook {

/// Describes one of the checks that `lint` makes.
struct LintRule {
    /// The name that findings and `LintOptions::off` use, such as `foot-slide`.
    std::string_view name{};
    /// Says in a few words what the rule finds.
    std::string_view summary{};
};

/// Lists every rule of `lint`.
inline constexpr std::array<LintRule, 12> lint_rules{{
    {"duplicate-loop-frame", "a loop that ends on its first drawing, and so stutters"},
    {"ping-pong-gait", "a walk or run that plays backwards half the time"},
    {"odd-gait", "a walk or run whose two strides differ in length"},
    {"even-timing", "an attack with no holds"},
    {"short-step", "a step that a 60 Hz display can miss"},
    {"looping-death", "a death that starts again"},
    {"foot-slide", "a planted foot that does not keep pace with the ground"},
    {"hover", "an idle whose feet leave the ground"},
    {"cut-off", "art that runs across the borders of a grid's cells"},
    {"blank-frame", "a step that shows nothing"},
    {"bleed-risk", "a frame that linear filtering would mix with its neighbour"},
    {"missing-facing", "an animation that lacks a facing which the character walks in"},
}};

/// Reports one mistake in the art or its timing that a player would notice.
struct Finding {
    /// The name of the rule that found it, which is one of `lint_rules`.
    std::string rule{};
    /// The name of the animation. It is empty if the finding is about frames that no animation shows.
    std::string animation{};
    /// The facing that has the mistake. It is empty if every facing of the animation has it.
    std::optional<Facing> facing{};
    /// The step to look at, counted from 0. If several steps have the mistake, this is the first or the worst.
    int step = 0;
    /// Says on one line what the player will see and how to mend it. It does not repeat the members above.
    std::string message{};

    friend bool operator==(const Finding&, const Finding&) = default;
};

/// Tells `lint` how fast the game moves a character along the ground.
struct GroundSpeed {
    /// The name of any animation, which then counts as a walk or run. An empty name stands for every walk and run that
    /// is not given a speed of its own.
    std::string animation{};
    /// The speed, in pixels of the art. It must be positive.
    float pixels_per_second = 0;
};

/// Chooses the rules that `lint` applies, and gives it facts about the game that the art does not hold.
struct LintOptions {
    /// The rules to leave out: `hover` for every animation, or `hover:ghost_idle` for one. An unknown rule is an error
    /// that suggests the nearest name.
    std::vector<std::string> off{};
    /// The speeds that `foot-slide` compares the feet with. They take the place of an animation's `motion`.
    std::vector<GroundSpeed> ground_speeds{};
    /// Whether the game draws with linear filtering. `bleed-risk` is checked only if it does.
    bool linear_filtering = false;
    /// The most pixels to read, over all frames. Frames may overlap, so the size of the pages does not bound this.
    std::int64_t max_pixels = std::int64_t{1} << 30;
};

} // namespace flipbook
