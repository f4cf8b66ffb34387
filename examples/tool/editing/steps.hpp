// Changes to an animation as plain data. Durations, markers, boxes, points, motion and the loop point go where their
// steps go. A step that the animation lacks is passed over.
#pragma once
#include <flipbook/flipbook.hpp>

#include <algorithm>
#include <string_view>
#include <utility>
#include <vector>

#include "../common/failure.hpp"
#include "../common/index.hpp"

namespace tool::editing {

/// Returns the duration of each step, whether the animation gave `each` or `durations`.
[[nodiscard]] std::vector<fb::Time> step_durations(const fb::Animation<>& animation);

/// Returns the part of a range that lies in `step_count` steps. If there is none, `last` is less than `first`.
[[nodiscard]] inline fb::Steps steps_within(fb::Steps steps, int step_count) {
    return {std::max(steps.first, 0), std::min(steps.last, step_count - 1)};
}

void set_duration_in(fb::Animation<>& animation, fb::Steps steps, fb::Time duration);
void set_motion_in(fb::Animation<>& animation, fb::Steps steps, glm::vec2 motion);
void move_steps_in(fb::Animation<>& animation, fb::Steps steps, int to);
void repeat_steps_in(fb::Animation<>& animation, fb::Steps steps);
/// Throws `Failure` if no step would be left.
void delete_steps_in(fb::Animation<>& animation, fb::Steps steps);
/// A new step is like the one before it, or the first, but has no markers.
void insert_steps_in(fb::Animation<>& animation, int step, const std::vector<int>& frames);

// A `Shape` is a box or a point.

/// Takes the shapes of this name off some steps. One that also covers other steps stays on those.
template <class Shape>
void take_off_steps(std::vector<Shape>& shapes, std::string_view name, fb::Steps steps, int step_count) {
    std::vector<Shape> kept;
    for (const Shape& shape : shapes) {
        const fb::Steps own = steps_within(shape.steps, step_count);
        if (shape.name != name || own.last < steps.first || own.first > steps.last) {
            kept.push_back(shape);
            continue;
        }
        if (own.first < steps.first) kept.emplace_back(shape).steps = {own.first, steps.first - 1};
        if (own.last > steps.last) kept.emplace_back(shape).steps = {steps.last + 1, own.last};
    }
    shapes = std::move(kept);
}

/// Joins each shape to the next of its name, if that is the same but for starting on the step after.
template <class Shape>
void join_runs(std::vector<Shape>& shapes, std::string_view name) {
    const auto has_name = [&](const Shape& shape) { return shape.name == name; };
    for (auto run = std::find_if(shapes.begin(), shapes.end(), has_name); run != shapes.end();) {
        const auto next = std::find_if(run + 1, shapes.end(), has_name);
        if (next == shapes.end()) return;
        Shape joined = *next;
        joined.steps = run->steps;
        if (joined != *run || next->steps.first - 1 != run->steps.last) {
            run = next;
            continue;
        }
        run->steps.last = next->steps.last;
        shapes.erase(next);
    }
}

/// Puts a shape on its steps, in place of those of its name there.
template <class Shape>
void put_on_steps(std::vector<Shape>& shapes, Shape shape, int step_count) {
    shape.steps = steps_within(shape.steps, step_count);
    if (shape.steps.last < shape.steps.first) return;
    take_off_steps(shapes, shape.name, shape.steps, step_count);
    const auto later = std::find_if(shapes.begin(), shapes.end(), [&](const Shape& other) {
        return other.name == shape.name && other.steps.first > shape.steps.last;
    });
    shapes.insert(later, shape);
    join_runs(shapes, shape.name);
}

} // namespace tool::editing
