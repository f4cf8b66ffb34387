// The rules about where the feet meet the ground.
#pragma once
#include <vector>

#include "subject.hpp"

namespace flipbook::detail {

/// The lowest that any of the beats reaches.
[[nodiscard]] inline std::optional<double> ground_line(const std::vector<Beat>& beats) {
    std::optional<double> ground;
    for (const Beat& beat : beats)
        if (!beat.drawing->soles.empty()) ground = greater(ground.value_or(beat.drawing->bottom), beat.drawing->bottom);
    return ground;
}

[[nodiscard]] inline Verdict hover(const Subject& subject) {
    if (subject.role != Role::idle) return {};
    if (mentions(subject.name, "fly flying float floating hover air swim swimming water hang climb ladder")) return {};
    const std::optional<double> ground = ground_line(subject.lap);
    const Beat* highest = nullptr;
    for (const Beat& beat : subject.lap)
        if (!beat.drawing->soles.empty() && (!highest || beat.drawing->bottom < highest->drawing->bottom))
            highest = &beat;
    if (!highest || *ground - highest->drawing->bottom < 0.75) return {};
    return Complaint{highest->step,
                     text("the feet are ", tenths(*ground - highest->drawing->bottom),
                          " px off the ground, so the character seems to float; move only the body and the head")};
}

/// A change from one drawing to the next in which both touch the ground.
struct Footfall {
    const Beat* from = nullptr;
    /// How far left each heel or toe would have gone, if it were each of the next drawing's. One of these is the
    /// planted foot: a foot that rolls keeps its heel in place as it lands, and its toe as it leaves.
    std::vector<double> shifts{};

    /// By how many pixels the planted foot slips if the character goes `travel` to the right, at best.
    [[nodiscard]] double slip(double travel) const noexcept {
        double least = magnitude(shifts.front() - travel);
        for (const double shift : shifts) least = lesser(least, magnitude(shift - travel));
        return least;
    }
};

[[nodiscard]] inline std::vector<Footfall> footfalls_of(const Subject& subject) {
    constexpr std::size_t most_feet = 4; // with more, some pair of them would fit any speed
    const std::optional<double> ground = ground_line(subject.lap);
    const auto grounded = [&](const Drawing& drawing) {
        return !drawing.soles.empty() && drawing.soles.size() <= most_feet && *ground - drawing.bottom < 0.75;
    };
    std::vector<Footfall> footfalls;
    const int count = count_of(subject.lap);
    for (int i = 0; i < (subject.repeats() ? count : count - 1); ++i) {
        const Drawing& before = *at(subject.lap, i).drawing;
        const Drawing& after = *at(subject.lap, (i + 1) % count).drawing;
        if (!grounded(before) || !grounded(after)) continue;
        Footfall& footfall = footfalls.emplace_back(Footfall{&at(subject.lap, i)});
        for (const Sole& was : before.soles)
            for (const Sole& is : after.soles)
                footfall.shifts.insert(footfall.shifts.end(), {was.left - is.left, was.right - is.right});
    }
    return footfalls;
}

/// Art is drawn on whole pixels, and a fifth too fast or slow goes unnoticed.
[[nodiscard]] inline bool keeps_pace(const Footfall& footfall, double travel) noexcept {
    return footfall.slip(travel) <= greater(0.75, 0.2 * magnitude(travel));
}

/// Whether at least half of the footfalls keep pace. At the others the weight may be passing to the other foot.
template <class Travel>
[[nodiscard]] bool holds_ground(const std::vector<Footfall>& footfalls, Travel travel_of) {
    int kept = 0;
    for (const Footfall& footfall : footfalls) kept += keeps_pace(footfall, travel_of(*footfall.from)) ? 1 : 0;
    return kept * 2 >= count_of(footfalls);
}

/// The speed to the right, in pixels a second, that the feet were drawn for, if they agree on one.
[[nodiscard]] inline std::optional<double> drawn_speed(const std::vector<Footfall>& footfalls) {
    std::optional<double> best;
    double least = 0;
    for (int i = 0; i < lesser(count_of(footfalls), 16); ++i)
        for (const double shift : at(footfalls, i).shifts) {
            const double speed = shift / at(footfalls, i).from->duration.seconds();
            double cost = magnitude(speed) * 1e-6; // of two that fit, the faster mistakes one foot for the other
            for (const Footfall& footfall : footfalls)
                cost += lesser(2.0, footfall.slip(speed * footfall.from->duration.seconds()));
            if (best && cost >= least) continue;
            best = speed;
            least = cost;
        }
    const auto travel = [&](const Beat& beat) { return *best * beat.duration.seconds(); };
    return best && holds_ground(footfalls, travel) ? best : std::nullopt;
}

[[nodiscard]] inline Verdict foot_slide(const Subject& subject) {
    if (subject.role != Role::gait || !subject.side_view() || subject.ping_pong() || subject.lap.size() < 3) return {};
    Beat whole;
    for (const Beat& beat : subject.lap) whole.absorb(beat);
    if (!subject.ground_speed && magnitude(whole.motion.x) <= magnitude(whole.motion.y)) return {};
    const std::vector<Footfall> footfalls = footfalls_of(subject);
    if (footfalls.size() < 2) return {};

    // Most formats cannot say which way the art faces, so a speed that was given goes the way that the feet do.
    const std::optional<double> drawn = drawn_speed(footfalls);
    const double speed = subject.ground_speed ? *subject.ground_speed * (drawn.value_or(0) < 0 ? -1 : 1)
                                              : whole.motion.x / whole.duration.seconds();
    const auto travel = [&](const Beat& beat) {
        return subject.ground_speed ? speed * beat.duration.seconds() : beat.motion.x;
    };
    if (holds_ground(footfalls, travel)) return {};

    const Footfall* first = footfalls.data();
    while (keeps_pace(*first, travel(*first->from))) ++first;
    const double pace = drawn.value_or(0) * (speed < 0 ? -1 : 1);
    const std::string redraw =
        text("move the planted foot back ", tenths(magnitude(travel(*first->from))), " px after this step");
    return Complaint{first->from->step,
                     text("the character travels at ", tenths(magnitude(speed)), " px/s but the planted foot ",
                          !drawn     ? "keeps no steady pace"
                          : pace > 0 ? text("at ", tenths(pace), " px/s")
                          : pace < 0 ? "goes the wrong way"
                                     : "stays where it is",
                          ", so it skates; ", pace > 0 ? text("travel at ", tenths(pace), " px/s, or ") : "", redraw)};
}

} // namespace flipbook::detail
