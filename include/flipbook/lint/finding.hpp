// What lint is told, and what it answers.
#pragma once
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "../core/animation/facing.hpp"

namespace flipbook {

struct LintRule {
    std::string_view name{};
    /// What it finds, in a few words.
    std::string_view summary{};
};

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

/// Something that a player would notice.
struct Finding {
    /// The name of one of `lint_rules`.
    std::string rule{};
    /// Empty if the finding is about frames that no animation shows.
    std::string animation{};
    /// Empty if it holds for every facing that the animation has.
    std::optional<Facing> facing{};
    /// The step to look at, from 0. If several have the fault, it is the first or the worst.
    int step = 0;
    /// What the player will see and how to mend it, on one line. It does not repeat the members above.
    std::string message{};

    friend bool operator==(const Finding&, const Finding&) = default;
};

/// How fast the game moves a character along the ground.
struct GroundSpeed {
    /// Any animation, which then counts as a gait. Empty means every walk and run that has no speed of its own here.
    std::string animation{};
    /// In pixels of the art. It must be positive.
    float pixels_per_second = 0;
};

struct LintOptions {
    /// Rules to leave out: `hover` for every animation, or `hover:ghost_idle` for one.
    std::vector<std::string> off{};
    /// For `foot-slide`. They take the place of an animation's `motion`.
    std::vector<GroundSpeed> ground_speeds{};
    /// Whether the game draws with linear filtering. Without it there is no `bleed-risk`.
    bool linear_filtering = false;
    /// The most pixels to read, over all frames. Frames may overlap, so the size of the pages does not bound this.
    std::int64_t max_pixels = std::int64_t{1} << 30;
};

} // namespace flipbook
