// The rules about one drawing that is out of place among its neighbours: shifted, mirrored or on another pivot.
#pragma once
#include <glm/vec2.hpp>
#include <optional>
#include <string>
#include <vector>

#include "../core/base/vector.hpp"
#include "animation_summary.hpp"
#include "similarity.hpp"

namespace flipbook::detail {

/// Writes a displacement for a message, such as `3 px to the left and 1 px up`.
[[nodiscard]] inline std::string in_pixels(glm::dvec2 move) {
    const auto part = [](double pixels, const char* negative, const char* positive) {
        const std::int64_t whole = round_product(magnitude(pixels), 1, INT32_MAX);
        return whole == 0 ? std::string() : text(whole, " px ", pixels < 0 ? negative : positive);
    };
    const std::string across = part(move.x, "to the left", "to the right");
    const std::string along = part(move.y, "up", "down");
    return text(across, across.empty() || along.empty() ? "" : " and ", along);
}

[[nodiscard]] inline double length_of(glm::dvec2 move) noexcept {
    return square_root(move.x * move.x + move.y * move.y);
}

/// Returns how far `value` lies outside the range between `a` and `b`. It is negative below the range.
[[nodiscard]] constexpr double overshoot(double value, double a, double b) noexcept {
    return value - clamped(value, min_of(a, b), max_of(a, b));
}

/// Returns how far a drawing's centre leaves the path between the centres of its neighbours.
[[nodiscard]] inline glm::dvec2 detour_of(const Neighbours& drawings, glm::dvec2 centre) noexcept {
    const glm::dvec2 before = drawings.before->centre;
    const glm::dvec2 after = drawings.after->centre;
    return {overshoot(centre.x, before.x, after.x), overshoot(centre.y, before.y, after.y)};
}

/// Finds a frame whose pivot is not the one that all the others share, if the art jumps because of that.
[[nodiscard]] inline std::optional<Violation> odd_pivot(const AnimationSummary& summary) {
    const Vector<MergedStep>& steps = summary.steps;
    if (steps.size() < 3) return {};
    const auto pivot_at = [&](int index) { return at(steps, index).metrics->art.frame->pivot; };
    const glm::vec2 usual = pivot_at(0) == pivot_at(1) ? pivot_at(0) : pivot_at(2);
    std::vector<int> odd;
    for (int index = 0; index < count_of(steps); ++index)
        if (pivot_at(index) != usual) odd.push_back(index);
    if (odd.size() != 1) return {};

    const Neighbours drawings = summary.neighbours_of(odd.front());
    const Frame& frame = *drawings.own->art.frame;
    const glm::dvec2 jump = glm::dvec2(usual - frame.pivot) * glm::dvec2(frame.size);
    // A pivot may rightly differ to make up for art that lies elsewhere in its frame.
    const double as_shown = length_of(detour_of(drawings, drawings.own->centre));
    const double with_usual = length_of(detour_of(drawings, drawings.own->centre - jump));
    if (drawings.has_blank() || length_of(jump) < 1.9 || as_shown <= with_usual) return {};
    return Violation{drawings.step, text("its pivot is not the one that the other frames share, so the sprite jumps ",
                                         in_pixels(jump), " and back; give it the same pivot")};
}

/// Whether a drawing fits both neighbours much better mirrored than as it is.
[[nodiscard]] inline bool is_mirrored(const Neighbours& drawings, SimilarityCache& similarities) {
    constexpr double least_gain = 0.1;
    constexpr double least_similarity = 0.35;
    const FrameMetrics& own = *drawings.own;
    for (const FrameMetrics* other : {drawings.before, drawings.after}) {
        const double plain = similarities.when_centred(own, *other);
        if (plain > 1 - least_gain) return false;
        const double mirrored = similarities.when_centred(own, *other, true);
        if (mirrored < max_of(least_similarity, plain + least_gain)) return false;
    }
    return true;
}

/// Finds the only drawing of an animation that faces the other way.
[[nodiscard]] inline std::optional<Violation> mirrored_frame(const AnimationSummary& summary) {
    // From the front, artists mirror one stride to make the other.
    if (!summary.is_side_view() || !summary.is_steady() || summary.steps.size() < 3) return {};
    std::optional<Violation> violation;
    for (int index = 0; index < count_of(summary.steps); ++index) {
        const Neighbours drawings = summary.neighbours_of(index);
        if (drawings.is_at_end || drawings.has_blank() || !is_mirrored(drawings, summary.similarities)) continue;
        if (violation) return {}; // it turns to and fro, which is meant
        violation = Violation{drawings.step, "it faces the other way than the drawings before and after it, so the "
                                             "sprite flickers; mirror it"};
    }
    return violation;
}

/// Returns how far a drawing lies out of line along one axis, if that is far more than any other drawing moves.
[[nodiscard]] inline double lone_detour(const AnimationSummary& summary, int index, int axis) {
    const Neighbours drawings = summary.neighbours_of(index);
    const int count = count_of(summary.steps);
    double usual_move = 0;
    for (int from = 0; from < count; ++from) {
        const int to = (from + 1) % count;
        if (from == index || to == index || (to == 0 && !summary.wraps())) continue;
        const glm::dvec2 move = at(summary.steps, to).metrics->centre - at(summary.steps, from).metrics->centre;
        usual_move = max_of(usual_move, magnitude(move[axis]));
    }
    const double detour = detour_of(drawings, drawings.own->centre)[axis];
    if (!summary.wraps() && axis == 1 && detour < 0) return 0; // an action may hop
    // A body bobs up and down more than it sways.
    double noticeable = max_of(1.4, drawings.own->extent() * (axis == 0 ? 0.03 : 0.06));
    if (!summary.wraps()) noticeable *= 1.5; // an action may lunge
    return magnitude(detour) >= max_of(noticeable, 1.5 * usual_move) ? detour : 0;
}

/// Whether two drawings stand on the very same spot, as when only the hips sway.
[[nodiscard]] inline bool keeps_footing(const FrameMetrics& a, const FrameMetrics& b) {
    const auto same = [](double x, double y) { return magnitude(x - y) < 0.75; };
    return !a.contacts.empty() && !b.contacts.empty() && same(a.bottom, b.bottom) &&
           (same(a.contacts.front().left, b.contacts.front().left) ||
            same(a.contacts.back().right, b.contacts.back().right));
}

/// Finds a drawing that is like its neighbours, but lies elsewhere in its frame.
[[nodiscard]] inline std::optional<Violation> shifted_frame(const AnimationSummary& summary) {
    if (!summary.is_steady() || summary.steps.size() < 4) return {};
    int worst = 0;
    double longest = 0;
    for (int index = 0; index < count_of(summary.steps); ++index) {
        const Neighbours drawings = summary.neighbours_of(index);
        const double detour = length_of(detour_of(drawings, drawings.own->centre));
        if (drawings.is_at_end || drawings.has_blank() || detour <= longest) continue;
        worst = index;
        longest = detour;
    }
    if (longest <= 0) return {};
    const Neighbours drawings = summary.neighbours_of(worst);
    const FrameMetrics& own = *drawings.own;
    if (magnitude(lone_detour(summary, worst, 0)) + magnitude(lone_detour(summary, worst, 1)) <= 0) return {};

    // An arm that reaches out moves the centre too, but then the rest of the body matches where it is.
    for (const FrameMetrics* other : {drawings.before, drawings.after}) {
        // In a gait the planted foot moves back, so a shift forward can put it on the same spot.
        if (summary.kind != AnimationKind::gait && keeps_footing(own, *other)) return {};
        const bool gains_an_effect = magnitude(own.area - other->area) > own.area / 10;
        if (gains_an_effect && !summary.wraps()) return {};
        const double moved_back = summary.similarities.when_centred(own, *other);
        if (moved_back < max_of(0.4, similarity(own, *other) + 0.15)) return {};
    }
    // One fault gives one finding.
    if (odd_pivot(summary) || is_mirrored(drawings, summary.similarities)) return {};
    const glm::dvec2 shift = own.centre - (drawings.before->centre + drawings.after->centre) / 2.0;
    return Violation{drawings.step,
                     text("it is out of line with the drawings before and after it, so the sprite jumps about ",
                          in_pixels(shift),
                          " and back; "
                          "move it into line")};
}

} // namespace flipbook::detail
