// Prepares an animation for the rules: what it is for, and which drawings it shows for how long.
#pragma once
#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "../asset/facing_names.hpp"
#include "../core/animation/animation.hpp"
#include "../core/base/vector.hpp"
#include "animation_kind.hpp"
#include "file_summary.hpp"
#include "finding.hpp"
#include "frame_metrics.hpp"
#include "similarity.hpp"

namespace flipbook::detail {

/// One or more consecutive steps that look alike, which the player sees as one drawing. The rules work on these,
/// because a format without durations holds a drawing by repeating it.
struct MergedStep {
    const FrameMetrics* metrics = nullptr;
    /// The one of its steps that plays first.
    int step = 0;
    /// The sums of its steps' durations and root motion.
    Time duration{};
    glm::dvec2 motion{0.0, 0.0};

    [[nodiscard]] bool looks_like(const MergedStep& other) const noexcept {
        return metrics->pixel_hash == other.metrics->pixel_hash;
    }

    void add(const MergedStep& other) noexcept {
        duration += other.duration;
        motion += other.motion;
    }
};

/// Tells where and how an animation breaks one rule. The linter adds the names, which makes it a `Finding`.
struct Violation {
    int step = 0;
    std::string message{};
    bool is_note = false;
};

/// Holds a drawing together with those that are shown before and after it.
struct Neighbours {
    int step = 0;
    const FrameMetrics* before = nullptr;
    const FrameMetrics* own = nullptr;
    const FrameMetrics* after = nullptr;
    /// Whether the drawing has only one neighbour, which is then both `before` and `after`.
    bool is_at_end = false;

    [[nodiscard]] bool has_blank() const noexcept { return before->is_blank() || own->is_blank() || after->is_blank(); }
};

/// Lists the steps from `first` on, in the order of the first pass, and merges neighbours that look alike.
[[nodiscard]] inline Vector<MergedStep> merge_steps(const Animation<>& animation, std::span<const FrameMetrics> metrics,
                                                    int first) {
    const bool backwards = animation.order == Order::reverse || animation.order == Order::ping_pong_reverse;
    const std::vector<Time> durations = durations_of(animation);
    Vector<MergedStep> steps;
    for (int i = first; i < count_of(durations); ++i) {
        const int step = backwards ? count_of(durations) - 1 - i : i;
        MergedStep merged{&at(metrics, at(animation.frames, step)), step, at(durations, step)};
        if (!animation.motion.empty()) merged.motion = glm::dvec2(at(animation.motion, step));
        if (!steps.empty() && steps.back().looks_like(merged))
            steps.back().add(merged);
        else
            steps.push_back(merged);
    }
    return steps;
}

/// Holds what the rules need to know about one facing of an animation. The entry must be valid. The summary points into
/// its arguments, so they must outlive it.
struct AnimationSummary {
    AnimationSummary(const Entry<>& entry, std::span<const FrameMetrics> metrics, std::span<const GroundSpeed> speeds,
                     const FileSummary& whole_file, SimilarityCache& cache)
        : name(entry.id), animation(entry.animation), file(whole_file), similarities(cache), frames(metrics),
          kind(classify_name(name).kind), timed(file.timed || !animation.durations.empty()),
          facing(split_facing(name).facing.value_or(animation.facing)), steps(merge_steps(animation, metrics, 0)),
          loop_steps(merge_steps(animation, metrics, animation.loop_from)) {
        const bool wraps_to_start = repeats() && !ping_pong() && loop_steps.size() > 1;
        if (wraps_to_start && loop_steps.back().looks_like(loop_steps.front())) {
            duplicate_end = loop_steps.back();
            loop_steps.pop_back();
            loop_steps.front().add(*duplicate_end);
        }
        // A speed for this animation by name wins over one for all gaits, whichever is listed first.
        for (const GroundSpeed& speed : speeds)
            if (speed.animation.empty() && kind == AnimationKind::gait) ground_speed = speed.pixels_per_second;
        for (const GroundSpeed& speed : speeds)
            if (speed.animation == name) {
                kind = AnimationKind::gait;
                ground_speed = speed.pixels_per_second;
            }
    }

    [[nodiscard]] bool repeats() const noexcept { return animation.passes != 1; }
    [[nodiscard]] bool ping_pong() const noexcept {
        return animation.order == Order::ping_pong || animation.order == Order::ping_pong_reverse;
    }
    [[nodiscard]] bool is_side_view() const noexcept { return facing == Facing::left || facing == Facing::right; }
    /// Whether its name says that a game plays it once.
    [[nodiscard]] bool is_one_shot() const noexcept { return is_played_once(kind); }
    /// Whether its first drawing follows its last. Files loop almost everything, so the name must agree.
    [[nodiscard]] bool wraps() const noexcept {
        const bool names_a_loop = kind == AnimationKind::idle || kind == AnimationKind::gait;
        return names_a_loop && repeats() && !ping_pong() && animation.loop_from == 0;
    }
    /// Whether its name suggests that the body neither recoils nor turns from one drawing to the next.
    [[nodiscard]] bool is_steady() const {
        return !has_listed_word(name, "hit hurt damage damaged block shield parry shake spin turn look roll dance "
                                      "dizzy stun stunned");
    }

    [[nodiscard]] const FrameMetrics& metrics_of(int step) const { return at(frames, at(animation.frames, step)); }

    /// Returns one of `steps`, of which there must be at least two, with its neighbours.
    [[nodiscard]] Neighbours neighbours_of(int index) const {
        const int last = count_of(steps) - 1;
        const int before = index > 0 ? index - 1 : (wraps() ? last : 1);
        const int after = index < last ? index + 1 : (wraps() ? 0 : last - 1);
        return {at(steps, index).step, at(steps, before).metrics, at(steps, index).metrics, at(steps, after).metrics,
                before == after};
    }

    std::string_view name;
    const Animation<>& animation;
    const FileSummary& file;
    SimilarityCache& similarities;
    /// The metrics of every frame of the sheet.
    std::span<const FrameMetrics> frames;
    AnimationKind kind;
    /// Whether its durations come from the file or the user, and are not the loader's default.
    bool timed;
    /// The facing in its name if there is one, and otherwise the animation's own.
    Facing facing;
    /// The steps of one pass, including the intro.
    Vector<MergedStep> steps;
    /// The steps of one pass of the part that repeats. If the last looks like the first, it is merged into the first.
    Vector<MergedStep> loop_steps;
    /// The last step of the loop, if it was merged into the first.
    std::optional<MergedStep> duplicate_end{};
    /// The speed that the options give it, in pixels per second.
    std::optional<double> ground_speed{};
};

/// Returns the middle value, or the lower of the middle two. `values` must not be empty.
template <class T>
[[nodiscard]] T median_of(Vector<T> values) {
    std::sort(values.begin(), values.end());
    return values[(values.size() - 1) / 2];
}

/// Writes a number for a message: `2.5`, or `2` if the decimal is zero.
[[nodiscard]] inline std::string with_one_decimal(double value) {
    const std::int64_t count = round_product(magnitude(value), 10, INT64_C(1) << 60);
    return text(value < 0 && count > 0 ? "-" : "", count / 10, count % 10 == 0 ? "" : text(".", count % 10));
}

/// Writes a duration for a message, such as `8.3 ms`.
[[nodiscard]] inline std::string in_ms(Time time) {
    return with_one_decimal(time / ms(1)) + " ms";
}

} // namespace flipbook::detail
