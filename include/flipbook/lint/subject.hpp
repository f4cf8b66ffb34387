// An animation as the rules see it: what it is for, and the drawings that it shows in turn.
#pragma once
#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "../asset/facing_names.hpp"
#include "../core/animation/animation.hpp"
#include "drawing.hpp"
#include "finding.hpp"
#include "roles.hpp"

namespace flipbook::detail {

/// One drawing's time on screen. Repeating a frame is how a format without durations holds it, so steps in a row that
/// look alike are one beat.
struct Beat {
    const Drawing* drawing = nullptr;
    /// The first of its steps to play.
    int step = 0;
    Time duration{};
    /// Its steps' root motion.
    glm::dvec2 motion{0.0, 0.0};

    [[nodiscard]] bool looks_like(const Beat& other) const noexcept { return drawing->look == other.drawing->look; }

    void absorb(const Beat& other) noexcept {
        duration += other.duration;
        motion += other.motion;
    }
};

/// What one rule has against one animation.
struct Complaint {
    int step = 0;
    std::string message{};
};

using Verdict = std::optional<Complaint>;

/// Steps `first` to the last, in the order of their first pass.
[[nodiscard]] inline std::vector<Beat> beats_of(const Animation<>& animation, std::span<const Drawing> drawings,
                                                int first) {
    const bool backwards = animation.order == Order::reverse || animation.order == Order::ping_pong_reverse;
    const std::vector<Time> durations = durations_of(animation);
    std::vector<Beat> beats;
    for (int i = first; i < count_of(durations); ++i) {
        const int step = backwards ? count_of(durations) - 1 - i : i;
        Beat beat{&at(drawings, at(animation.frames, step)), step, at(durations, step)};
        if (!animation.motion.empty()) beat.motion = glm::dvec2(at(animation.motion, step));
        if (!beats.empty() && beats.back().looks_like(beat))
            beats.back().absorb(beat);
        else
            beats.push_back(beat);
    }
    return beats;
}

/// It points into the entry, which must be valid, and into the drawings.
struct Subject {
    Subject(const Entry<>& entry, std::span<const Drawing> drawings, std::span<const GroundSpeed> speeds,
            bool file_timed)
        : name(entry.id), animation(entry.animation), role(casting_of(name).role),
          timed(file_timed || !animation.durations.empty()),
          facing(split_facing(name).facing.value_or(animation.facing)), beats(beats_of(animation, drawings, 0)),
          lap(beats_of(animation, drawings, animation.loop_from)) {
        if (repeats() && !ping_pong() && lap.size() > 1 && lap.back().looks_like(lap.front())) {
            seam = lap.back();
            lap.pop_back();
            lap.front().absorb(*seam);
        }
        for (const GroundSpeed& speed : speeds)
            if (speed.animation.empty() && role == Role::gait) ground_speed = speed.pixels_per_second;
        for (const GroundSpeed& speed : speeds)
            if (speed.animation == name) {
                role = Role::gait;
                ground_speed = speed.pixels_per_second;
            }
    }

    [[nodiscard]] bool repeats() const noexcept { return animation.passes != 1; }
    [[nodiscard]] bool ping_pong() const noexcept {
        return animation.order == Order::ping_pong || animation.order == Order::ping_pong_reverse;
    }
    [[nodiscard]] bool side_view() const noexcept { return facing == Facing::left || facing == Facing::right; }
    /// Whether its name says that a game plays it once.
    [[nodiscard]] bool one_shot() const noexcept {
        return role == Role::attack || role == Role::death || role == Role::action;
    }

    std::string_view name;
    const Animation<>& animation;
    Role role;
    /// Whether somebody chose its durations.
    bool timed;
    /// From its name, if that has one.
    Facing facing;
    /// One pass, with the intro.
    std::vector<Beat> beats;
    /// One pass of the part that repeats. A last beat that runs on into the first is counted with the first.
    std::vector<Beat> lap;
    /// That last beat.
    std::optional<Beat> seam{};
    std::optional<double> ground_speed{};
};

/// The lower of the middle two, if there are two. `values` must not be empty.
template <class T>
[[nodiscard]] T median_of(std::vector<T> values) {
    std::sort(values.begin(), values.end());
    return values[(values.size() - 1) / 2];
}

/// To one decimal, which is left out if it is zero.
[[nodiscard]] inline std::string tenths(double value) {
    const std::int64_t count = round_product(magnitude(value), 10, INT64_C(1) << 60);
    return text(value < 0 && count > 0 ? "-" : "", count / 10, count % 10 == 0 ? "" : text(".", count % 10));
}

[[nodiscard]] inline std::string in_ms(Time time) {
    return tenths(time / ms(1)) + " ms";
}

} // namespace flipbook::detail
