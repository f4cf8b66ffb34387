// The rules about the order and the number of a walk's drawings.
#pragma once
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "../containers/algorithms.hpp"
#include "../containers/sorted_map.hpp"
#include "../core/base/vector.hpp"
#include "animation_summary.hpp"
#include "similarity.hpp"

namespace flipbook::detail {

[[nodiscard]] inline int count_distinct_drawings(const Vector<MergedStep>& steps) {
    SortedSet<std::uint64_t> hashes;
    for (const MergedStep& merged : steps) hashes.insert(merged.metrics->pixel_hash);
    return count_of(hashes);
}

/// Returns the position at which a loop such as 0 1 2 3 2 1 turns round and retraces all its drawings, if it does.
[[nodiscard]] inline std::optional<int> turning_point(const Vector<MergedStep>& loop_steps) {
    const int count = count_of(loop_steps);
    if (count % 2 != 0) return {};
    // This is Manacher's search for palindromes, which takes linear time however the drawings repeat. `reach` is the
    // distance from a step to the first pair around it that does not look alike.
    std::vector<int> reaches(loop_steps.size(), 1);
    for (int turn = 1, furthest = 0; turn < count; ++turn) {
        int& reach = at(reaches, turn);
        const int known_until = furthest + at(reaches, furthest);
        if (turn < known_until) reach = min_of(at(reaches, 2 * furthest - turn), known_until - turn);
        const int limit = min_of(turn + 1, count / 2);
        while (reach < limit && at(loop_steps, turn - reach).looks_like(at(loop_steps, (turn + reach) % count)))
            ++reach;
        if (turn >= count / 2 && reach == count / 2) return turn;
        if (turn + reach > known_until) furthest = turn;
    }
    return {};
}

/// Finds a gait that plays backwards for half of each lap.
[[nodiscard]] inline std::optional<Violation> ping_pong_gait(const AnimationSummary& summary) {
    // Three drawings there and back are step, stand, step, stand, which reads the same in both directions.
    if (summary.kind != AnimationKind::gait || !summary.repeats() || count_distinct_drawings(summary.loop_steps) <= 3)
        return {};
    if (summary.ping_pong())
        return Violation{summary.loop_steps.back().step,
                         "it plays as a ping-pong, so from here the legs move backwards "
                         "while the character goes on; play it forward"};
    // From the front, a foot that lifts and one that lands look alike, so artists rightly use one drawing for both.
    const std::optional<int> turn = summary.is_side_view() ? turning_point(summary.loop_steps) : std::nullopt;
    if (!turn) return {};
    return Violation{at(summary.loop_steps, *turn).step,
                     "from here it retraces its drawings, so the legs move backwards "
                     "while the character goes on; draw the second stride instead"};
}

/// Whether a drawing that nothing shows lies right after one of the animation's frames, or right before its first.
[[nodiscard]] inline bool leaves_out_a_frame(const AnimationSummary& summary) {
    const auto is_spare = [&](int frame) {
        return frame >= 0 && frame < count_of(summary.frames) && !at(summary.frames, frame).is_blank() &&
               !summary.file.is_shown[static_cast<std::size_t>(frame)];
    };
    const std::vector<int>& frames = summary.animation.frames;
    return is_spare(frames.front() - 1) || any_of(frames, [&](int frame) { return is_spare(frame + 1); });
}

/// Whether each drawing of a loop of three or more leads to the next, with no change much greater than the rest.
[[nodiscard]] inline bool loops_smoothly(const Vector<MergedStep>& loop_steps, SimilarityCache& similarities) {
    Vector<double> changes;
    const FrameMetrics* before = loop_steps.back().metrics;
    for (const MergedStep& merged : loop_steps) {
        changes.push_back(1 - similarities.when_centred(*merged.metrics, *before));
        before = merged.metrics;
    }
    std::sort(changes.begin(), changes.end());
    const bool are_related = changes.front() < 0.9;
    return are_related && changes.back() < 1.5 * at(changes, count_of(changes) - 2);
}

/// Finds a gait whose drawings cannot be shared equally between two strides.
[[nodiscard]] inline std::optional<Violation> odd_gait(const AnimationSummary& summary) {
    if (summary.kind != AnimationKind::gait || !summary.repeats() || summary.ping_pong()) return {};
    const int count = count_of(summary.loop_steps);
    const int step_count = count_of(summary.animation.frames) - summary.animation.loop_from;
    // A drawing that is held for two steps may even the strides out.
    if (count < 3 || count % 2 == 0 || step_count % 2 == 0) return {};
    // A hop, a gallop or one stride that serves for both legs is drawn with an odd number on purpose.
    if (!leaves_out_a_frame(summary) && loops_smoothly(summary.loop_steps, summary.similarities)) return {};
    return Violation{summary.loop_steps.back().step,
                     count == 3 ? "it loops over 3 drawings, so one foot snaps forward with no pose between; if they "
                                  "are step, stand, step, play them as a ping-pong"
                                : text("it has ", count, " drawings, which two strides cannot share equally, so the ",
                                       "character limps; use ", count - 1, " or ", count + 1)};
}

} // namespace flipbook::detail
