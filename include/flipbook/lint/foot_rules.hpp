// The rules about where the feet meet the ground.
#pragma once
#include <optional>
#include <string>

#include "../containers/algorithms.hpp"
#include "../core/base/vector.hpp"
#include "animation_summary.hpp"
#include "gait_rules.hpp"

namespace flipbook::detail {

/// Returns the first of the frames whose solid pixels reach lowest, or null if none has a solid pixel.
[[nodiscard]] inline const FrameMetrics* lowest_frame(const Vector<MergedStep>& steps) {
    const FrameMetrics* lowest = nullptr;
    for (const MergedStep& merged : steps)
        if (!merged.metrics->contacts.empty() && (!lowest || merged.metrics->bottom > lowest->bottom))
            lowest = merged.metrics;
    return lowest;
}

/// How far above the lowest frame a foot still counts as on the ground. Pivots can put two frames half a pixel apart.
inline constexpr double ground_tolerance = 0.75;

/// The most ground contacts that count as feet. More are a fringe or a dither, in which some pair would fit any speed.
inline constexpr int most_feet = 4;

/// Whether the lowest parts of two drawings are the same feet, and not a foot in one and a tail or a wing in the other.
[[nodiscard]] inline bool share_feet(const FrameMetrics& a, const FrameMetrics& b) {
    const auto close = [](double x, double y) { return magnitude(x - y) <= 1; };
    return !a.contacts.empty() && !b.contacts.empty() && close(a.contacts.front().left, b.contacts.front().left) &&
           close(a.contacts.back().right, b.contacts.back().right);
}

/// Whether an idle is meant to stand. Every drawing has the same feet, and they are under the body. What has only one
/// contact may be a ghost or a layer of hair, unless it has a wide base that is on the ground most of the time.
[[nodiscard]] inline bool stands_on_feet(const Vector<MergedStep>& steps, const FrameMetrics& lowest) {
    Time lap{};
    Time lifted{};
    for (const MergedStep& merged : steps) {
        if (!share_feet(lowest, *merged.metrics)) return false;
        if (lowest.bottom - merged.metrics->bottom >= ground_tolerance) lifted += merged.duration;
        lap += merged.duration;
    }
    const auto is_under_body = [&](const GroundContact& foot) {
        return magnitude(lowest.centre.x - clamped(lowest.centre.x, foot.left, foot.right)) <= lowest.extent() / 4.0;
    };
    if (!any_of(lowest.contacts, is_under_body)) return false;
    if (lowest.contacts.size() > 1) return true;
    const double width = lowest.contacts.front().right - lowest.contacts.front().left;
    const bool has_a_base = lowest.extent() >= 12 && width >= lowest.bounds.width / 4.0;
    return has_a_base && lifted * 3 <= lap;
}

/// Whether the feet pass through a height between the ground and `lift`, as those of something that flies do. Frames of
/// several sizes do not count, since centring them has the same effect by accident.
[[nodiscard]] inline bool rises_smoothly(const Vector<MergedStep>& steps, const FrameMetrics& lowest, double lift) {
    bool passes_between = false;
    for (const MergedStep& merged : steps) {
        if (merged.metrics->art.frame->size != lowest.art.frame->size) return false;
        const double height = lowest.bottom - merged.metrics->bottom;
        if (height >= ground_tolerance && height <= lift - ground_tolerance) passes_between = true;
    }
    return passes_between;
}

/// Finds an idle in which the same feet are drawn at different heights.
[[nodiscard]] inline std::optional<Violation> hover(const AnimationSummary& summary) {
    const FrameMetrics* lowest = lowest_frame(summary.loop_steps);
    if (summary.kind != AnimationKind::idle || !lowest) return {};
    if (has_listed_word(summary.name, "fly flying float floating hover air swim swimming water hang climb ladder"))
        return {};
    if (!stands_on_feet(summary.loop_steps, *lowest)) return {};
    int step = 0;
    double lift = 0;
    for (const MergedStep& merged : summary.loop_steps) {
        if (lowest->bottom - merged.metrics->bottom <= lift) continue;
        step = merged.step;
        lift = lowest->bottom - merged.metrics->bottom;
    }
    if (lift < ground_tolerance || rises_smoothly(summary.loop_steps, *lowest, lift)) return {};
    return Violation{step, text("the feet are ", with_one_decimal(lift),
                                " px off the ground, so the character seems to float; "
                                "move only the body and the head")};
}

/// Tells how many pixels the two edges of the planted foot move back between a step and the next.
struct FootShift {
    const MergedStep* from = nullptr;
    double heel = 0;
    double toe = 0;
};

/// Measures the planted foot between each pair of steps, for a character that goes right (`direction` is 1) or left
/// (-1). The planted foot is the one that goes back the least. A pair is left out if no foot goes back, because the
/// weight is then passing to the other foot, or if either step is in the air.
[[nodiscard]] inline Vector<FootShift> foot_shifts(const AnimationSummary& summary, double direction) {
    const FrameMetrics* lowest = lowest_frame(summary.loop_steps);
    const auto grounded = [&](const FrameMetrics& metrics) {
        return !metrics.contacts.empty() && count_of(metrics.contacts) <= most_feet &&
               lowest->bottom - metrics.bottom < ground_tolerance;
    };
    Vector<FootShift> shifts;
    const int count = count_of(summary.loop_steps);
    for (int i = 0; i < (summary.repeats() ? count : count - 1); ++i) {
        const MergedStep& merged = at(summary.loop_steps, i);
        const FrameMetrics& next = *at(summary.loop_steps, (i + 1) % count).metrics;
        if (!grounded(*merged.metrics) || !grounded(next)) continue;
        std::optional<FootShift> least;
        for (const GroundContact& before : merged.metrics->contacts)
            for (const GroundContact& after : next.contacts) {
                const FootShift shift{&merged, direction * (before.left - after.left),
                                      direction * (before.right - after.right)};
                const double both = shift.heel + shift.toe;
                if (both >= 0 && (!least || both < least->heel + least->toe)) least = shift;
            }
        if (least) shifts.push_back(*least);
    }
    return shifts;
}

/// Returns the median of `measure(step, pixels)` over all heels and toes. A mean would not do, because hand-drawn feet
/// go back unevenly and roll from heel to toe.
template <class Measure>
[[nodiscard]] double median_over_feet(const Vector<FootShift>& shifts, Measure measure) {
    Vector<double> values;
    for (const FootShift& shift : shifts)
        for (const double pixels : {shift.heel, shift.toe}) values.push_back(measure(*shift.from, pixels));
    return median_of(values);
}

/// Returns the speed at which the character moves sideways, in pixels per second. It is negative to the left, and a
/// speed from the options counts as to the right. It is empty if the character does not travel, or goes up or down.
[[nodiscard]] inline std::optional<double> travel_speed(const AnimationSummary& summary) {
    if (summary.ground_speed) return summary.ground_speed;
    MergedStep whole;
    for (const MergedStep& merged : summary.loop_steps) whole.add(merged);
    if (magnitude(whole.motion.x) <= magnitude(whole.motion.y)) return {};
    return whole.motion.x / whole.duration.seconds();
}

/// Judges a gait in which no planted foot can be followed, for the `reason` given. No legs can keep up with a character
/// that goes many times its own size in a lap. A lower speed from the options gets a note.
[[nodiscard]] inline std::optional<Violation> unmeasured_slide(const AnimationSummary& summary, double speed,
                                                               const char* reason) {
    constexpr int smallest_with_legs = 8;
    constexpr int sizes_per_lap = 4;     // a sprinter's two strides cover about three times their height
    constexpr int drawings_per_lap = 16; // a loop with more drawings may have more than two strides
    int size = 0;
    Time lap{};
    for (const MergedStep& merged : summary.loop_steps) {
        size = max_of(size, merged.metrics->extent());
        lap += merged.duration;
    }
    const int step = summary.loop_steps.front().step;
    const double laps = max_of(1.0, count_of(summary.loop_steps) / double{drawings_per_lap});
    const double fastest = laps * sizes_per_lap * size / lap.seconds();
    if (size >= smallest_with_legs && summary.loop_steps.size() > 1 && speed > fastest)
        return Violation{step, text("the character travels at ", with_one_decimal(speed), " px/s, or ",
                                    with_one_decimal(speed * lap.seconds()), " px in one pass, but is only ", size,
                                    " px in size, so no stride can keep up and it skates; travel at well under ",
                                    with_one_decimal(fastest), " px/s, or play it faster")};
    if (!summary.ground_speed) return {};
    return Violation{.step = step,
                     .message = text("could not measure whether the feet keep pace with ", with_one_decimal(speed),
                                     " px/s, because ", reason),
                     .is_note = true};
}

/// Compares the planted foot with a character that goes at `speed`, which is positive, and the way of `direction`.
[[nodiscard]] inline std::optional<Violation>
measured_slide(const AnimationSummary& summary, const Vector<FootShift>& shifts, double speed, double direction) {
    const auto travel = [&](const MergedStep& merged) {
        return summary.ground_speed ? *summary.ground_speed * merged.duration.seconds() : direction * merged.motion.x;
    };
    const double stride = median_over_feet(shifts, [&](const MergedStep& merged, double) { return travel(merged); });
    const double slip =
        median_over_feet(shifts, [&](const MergedStep& merged, double pixels) { return pixels - travel(merged); });
    if (magnitude(slip) <= max_of(0.5, stride / 4)) return {}; // too small to notice

    const double pace = median_over_feet(
        shifts, [](const MergedStep& merged, double pixels) { return pixels / merged.duration.seconds(); });
    const std::string feet =
        pace > 0 ? text("goes back at ", with_one_decimal(pace), " px/s, so it skates; travel at that speed, or")
                 : "stays where it is, so it skates;";
    return Violation{shifts.front().from->step,
                     text("the character travels at ", with_one_decimal(speed), " px/s but the planted foot ", feet,
                          " draw the foot ", with_one_decimal(stride), " px further back on each step")};
}

/// Finds a gait whose planted foot does not move back as fast as the character moves forward.
[[nodiscard]] inline std::optional<Violation> foot_slide(const AnimationSummary& summary) {
    const std::optional<double> velocity = summary.kind == AnimationKind::gait ? travel_speed(summary) : std::nullopt;
    if (!velocity) return {};
    const double speed = magnitude(*velocity);
    if (!summary.is_side_view()) return unmeasured_slide(summary, speed, "it is not a side view");
    if (summary.loop_steps.size() < 3) return unmeasured_slide(summary, speed, "it has fewer than three drawings");
    // A walk that plays forward and then backward only suggests walking.
    if (summary.ping_pong() || turning_point(summary.loop_steps))
        return unmeasured_slide(summary, speed, "it plays its drawings forward and then backward");

    const double direction = *velocity < 0 ? -1 : 1;
    Vector<FootShift> shifts = foot_shifts(summary, direction);
    const Vector<FootShift> opposite = foot_shifts(summary, -direction);
    // Most formats cannot say which way the art faces, so a speed that was given goes the way that the feet do.
    if (summary.ground_speed && opposite.size() > shifts.size()) shifts = opposite;
    const bool feet_go_forward = opposite.size() >= 2 && opposite.size() >= 2 * shifts.size();
    if (feet_go_forward)
        return Violation{opposite.front().from->step, "the planted foot goes the way that the character does, so it "
                                                      "moonwalks; reverse the steps or the motion"};
    if (shifts.size() < 2) return unmeasured_slide(summary, speed, "no foot stays on the ground for long enough");
    return measured_slide(summary, shifts, speed, direction);
}

} // namespace flipbook::detail
