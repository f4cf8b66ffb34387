// The checks that an animation's frames, boxes and points must pass. timeline/track_builder.hpp checks its timing.
#pragma once
#include <string>

#include "../base/result.hpp"
#include "../sheet/frame_checks.hpp"
#include "animation.hpp"

namespace flipbook::detail {

[[nodiscard]] inline bool is_well_formed(const Point& point) noexcept {
    return is_finite(point.at);
}

[[nodiscard]] inline bool is_well_formed(const Box& box) noexcept {
    const Rect& rect = box.rect;
    return is_finite({rect.x, rect.y}) && is_finite({rect.width, rect.height}) && rect.width >= 0 && rect.height >= 0;
}

/// Checks a list of boxes or of points.
template <class Shapes>
Result<void> validate_shapes(const char* noun, const Shapes& shapes, int step_count) {
    for (const auto& shape : shapes) {
        const Steps steps = shape.steps;
        if (shape.name.empty()) return fail(noun, " from step ", steps.first, ": expected a name, found none");
        const int last = steps.last == Steps{}.last ? step_count - 1 : steps.last;
        if (steps.first < 0 || steps.first > last || last >= step_count)
            return fail(noun, " \"", shape.name, "\": expected steps within 0 to ", step_count - 1, ", found ",
                        steps.first, " to ", last);
        if (!is_well_formed(shape))
            return fail(noun, " \"", shape.name, "\": expected finite numbers and no negative size, found others");
    }
    return {};
}

template <class Data>
Result<void> validate_animation(const Animation<Data>& animation, int frame_count) {
    const int steps = count_of(animation.frames);
    if (steps == 0) return fail("expected at least one frame, found none");
    for (int step = 0; step < steps; ++step)
        if (const int index = at(animation.frames, step); index < 0 || index >= frame_count)
            return fail("step ", step, ": expected one of the sheet's ", frame_count, " frames, found ", index,
                        index == -1 ? " (a cell outside the grid)" : "");

    if ((animation.each == Time{}) == animation.durations.empty())
        return fail("expected either `each` or `durations`, found ", animation.durations.empty() ? "neither" : "both");
    for (const auto& [name, count] :
         {std::pair{"durations", count_of(animation.durations)}, std::pair{"motion", count_of(animation.motion)},
          std::pair{"data", count_of(animation.data)}})
        if (count != 0 && count != steps)
            return fail("expected ", name, " for each of ", steps, " steps, found ", count);
    for (int step = 0; step < count_of(animation.motion); ++step)
        if (!is_finite(at(animation.motion, step)))
            return fail("step ", step, ": expected finite motion, found NaN or infinity");
    if (animation.facing > Facing::down_left)
        return fail("expected one of the eight facings, found ", static_cast<int>(animation.facing));

    if (Result<void> valid = validate_shapes("box", animation.boxes, steps); !valid) return valid;
    return validate_shapes("point", animation.points, steps);
}

/// Checks that two facings of one id play the same way. Otherwise turning could finish an animation, or restart one
/// that had finished.
template <class Data>
Result<void> validate_other_facing(const Animation<Data>& animation, const Animation<Data>& other) {
    if (animation.facing == other.facing) return fail("expected each id once per facing, found this one twice");
    const char* differs = animation.order != other.order           ? "order"
                          : animation.passes != other.passes       ? "passes"
                          : animation.loop_from != other.loop_from ? "loop_from"
                                                                   : nullptr;
    if (differs) return fail("expected the same `", differs, "` as facing ", name_of(other.facing), ", found another");
    return {};
}

} // namespace flipbook::detail
