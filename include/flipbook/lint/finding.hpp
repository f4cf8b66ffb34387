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

/// Lists every rule. The last four are about a graph, so only `lint_files` applies them.
inline constexpr std::array<LintRule, 25> lint_rules{{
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
    {"shifted-frame", "one frame that is drawn out of line with the others"},
    {"mirrored-frame", "one frame that faces the other way"},
    {"odd-pivot", "one frame that jumps because it has another pivot"},
    {"opaque-frame", "a frame that still has its background"},
    {"stray-pixel", "a pixel far from the art, on one frame only"},
    {"box-outside", "a box that lies outside its frame"},
    {"hit-without-box", "a hit marker on a step that has no box"},
    {"long-step", "a step that lasts ten times as long as its neighbours"},
    {"looping-attack", "an attack that never ends"},
    {"unreachable-state", "a state that nothing leads to"},
    {"dead-end-state", "a state that nothing leaves"},
    {"unused-transition", "a transition that can never win"},
    {"unused-parameter", "a parameter that nothing reads"},
}};

/// Reports one mistake in the art or its timing that a player would notice.
struct Finding {
    /// The name of the rule that found it, which is one of `lint_rules`.
    std::string rule{};
    /// The name of the animation. It is empty if the finding is about frames that no animation shows. For a
    /// finding about a graph, it is the name of the state or the parameter, or of the state that the transition enters.
    std::string animation{};
    /// The facing that has the mistake. It is empty if every facing of the animation has it.
    std::optional<Facing> facing{};
    /// The step to look at, counted from 0. If several steps have the mistake, this is the first or the worst.
    int step = 0;
    /// Says on one line what the player will see and how to mend it. It does not repeat the members above.
    std::string message{};
    /// The path of the file to mend, in UTF-8. Only `lint_files` fills this and the next two members.
    std::string file{};
    /// The line of that file, counted from 1. It is 1 if the file is not text, or does not name the animation.
    int line = 0;
    /// The byte of that line, counted from 1.
    int column = 0;
    /// The JSON path of what is wrong in a graph, such as `graph.states[2]`. It is empty for a finding about the art.
    std::string place{};
    /// True if this is no mistake, but says that the rule could not check the animation. See `LintOptions::notes`.
    bool is_note = false;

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
    /// Whether to add a note for each animation that is given a ground speed which `foot-slide` cannot check.
    bool notes = false;
};

} // namespace flipbook
