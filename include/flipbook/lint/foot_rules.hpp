// The rules about where the feet meet the ground.
#pragma once
#include <optional>
#include <string>
#include <vector>

#include "gait_rules.hpp"
#include "subject.hpp"

namespace flipbook::detail {

/// The first of the drawings that reach lowest, or null if none has anything solid.
[[nodiscard]] inline const Drawing* lowest_of(const std::vector<Beat>& beats) {
    const Drawing* lowest = nullptr;
    for (const Beat& beat : beats)
        if (!beat.drawing->soles.empty() && (!lowest || beat.drawing->bottom > lowest->bottom)) lowest = beat.drawing;
    return lowest;
}

/// Less than a pixel, since pivots can put two frames half a pixel apart.
inline constexpr double ground_tolerance = 0.75;

/// More stretches than this on the ground are a fringe or a dither, and some pair of them would fit anything.
inline constexpr int most_feet = 4;

/// Whether the lowest parts of two drawings are the same feet, and not a foot in one and a tail or a wing in the other.
[[nodiscard]] inline bool share_feet(const Drawing& a, const Drawing& b) {
    const auto close = [](double x, double y) { return magnitude(x - y) <= 1; };
    return !a.soles.empty() && !b.soles.empty() && close(a.soles.front().left, b.soles.front().left) &&
           close(a.soles.back().right, b.soles.back().right);
}

[[nodiscard]] inline Verdict hover(const Subject& subject) {
    const Drawing* lowest = lowest_of(subject.lap);
    if (subject.role != Role::idle || !lowest) return {};
    if (mentions(subject.name, "fly flying float floating hover air swim swimming water hang climb ladder")) return {};
    int step = 0;
    double lift = 0;
    for (const Beat& beat : subject.lap) {
        if (lowest->bottom - beat.drawing->bottom <= lift || !share_feet(*lowest, *beat.drawing)) continue;
        step = beat.step;
        lift = lowest->bottom - beat.drawing->bottom;
    }
    if (lift < ground_tolerance) return {};
    return Complaint{step, text("the feet are ", tenths(lift),
                                " px off the ground, so the character seems to float; "
                                "move only the body and the head")};
}

/// How far the planted foot goes back from one beat to the next, by its heel and by its toe.
struct FootShift {
    const Beat* from = nullptr;
    double heel = 0;
    double toe = 0;
};

/// The planted foot of a character that goes right (`way` is 1) or left (-1) is the one that goes back the least. Where
/// none goes back, the weight is passing to the other foot; that change is left out, as is any through the air.
[[nodiscard]] inline std::vector<FootShift> foot_shifts(const Subject& subject, double way) {
    const Drawing* lowest = lowest_of(subject.lap);
    const auto grounded = [&](const Drawing& drawing) {
        return !drawing.soles.empty() && count_of(drawing.soles) <= most_feet &&
               lowest->bottom - drawing.bottom < ground_tolerance;
    };
    std::vector<FootShift> shifts;
    const int count = count_of(subject.lap);
    for (int i = 0; i < (subject.repeats() ? count : count - 1); ++i) {
        const Beat& beat = at(subject.lap, i);
        const Drawing& next = *at(subject.lap, (i + 1) % count).drawing;
        if (!grounded(*beat.drawing) || !grounded(next)) continue;
        std::optional<FootShift> least;
        for (const Sole& before : beat.drawing->soles)
            for (const Sole& after : next.soles) {
                const FootShift shift{&beat, way * (before.left - after.left), way * (before.right - after.right)};
                const double both = shift.heel + shift.toe;
                if (both >= 0 && (!least || both < least->heel + least->toe)) least = shift;
            }
        if (least) shifts.push_back(*least);
    }
    return shifts;
}

/// The median of `measure(beat, pixels)` over heels and toes. Hand-drawn feet go back unevenly, and roll.
template <class Measure>
[[nodiscard]] double typical(const std::vector<FootShift>& shifts, Measure measure) {
    std::vector<double> values;
    for (const FootShift& shift : shifts)
        for (const double pixels : {shift.heel, shift.toe}) values.push_back(measure(*shift.from, pixels));
    return median_of(values);
}

[[nodiscard]] inline Verdict foot_slide(const Subject& subject) {
    if (subject.role != Role::gait || !subject.side_view() || subject.lap.size() < 3) return {};
    // A walk that goes there and back is a sign for walking, and has no planted foot to follow.
    if (subject.ping_pong() || turning_point(subject.lap)) return {};
    Beat whole;
    for (const Beat& beat : subject.lap) whole.absorb(beat);
    if (!subject.ground_speed && magnitude(whole.motion.x) <= magnitude(whole.motion.y)) return {};

    const double way = whole.motion.x < 0 ? -1 : 1;
    std::vector<FootShift> shifts = foot_shifts(subject, way);
    const std::vector<FootShift> opposite = foot_shifts(subject, -way);
    // Most formats cannot say which way the art faces, so a speed that was given goes the way that the feet do.
    if (subject.ground_speed && opposite.size() > shifts.size()) shifts = opposite;
    if (opposite.size() >= 2 && opposite.size() >= 2 * shifts.size())
        return Complaint{opposite.front().from->step, "the planted foot goes the way that the character does, so it "
                                                      "moonwalks; reverse the steps or the motion"};
    if (shifts.size() < 2) return {};

    const auto travel = [&](const Beat& beat) {
        return subject.ground_speed ? *subject.ground_speed * beat.duration.seconds() : way * beat.motion.x;
    };
    const double stride = typical(shifts, [&](const Beat& beat, double) { return travel(beat); });
    const double slip = typical(shifts, [&](const Beat& beat, double pixels) { return pixels - travel(beat); });
    if (magnitude(slip) <= max_of(0.5, stride / 4)) return {}; // art is on whole pixels, and the eye is lenient

    const double pace =
        typical(shifts, [](const Beat& beat, double pixels) { return pixels / beat.duration.seconds(); });
    const double speed = subject.ground_speed.value_or(way * whole.motion.x / whole.duration.seconds());
    const std::string feet = pace > 0
                                 ? text("goes back at ", tenths(pace), " px/s, so it skates; travel at that speed, or")
                                 : "stays where it is, so it skates;";
    return Complaint{shifts.front().from->step,
                     text("the character travels at ", tenths(speed), " px/s but the planted foot ", feet,
                          " draw the foot ", tenths(stride), " px further back on each step")};
}

} // namespace flipbook::detail
