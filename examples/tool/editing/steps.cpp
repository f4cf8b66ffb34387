#include "steps.hpp"

#include <numeric>

namespace tool::editing {

namespace {

/// For each step of a new animation, the old step that it is a copy of.
using Origins = std::vector<int>;

Origins steps_as_they_are(const fb::Animation<>& animation) {
    Origins origins(animation.frames.size());
    std::iota(origins.begin(), origins.end(), 0);
    return origins;
}

template <class Value>
void rearrange_values(std::vector<Value>& values, const Origins& origins) {
    if (values.empty()) return;
    std::vector<Value> moved;
    for (const int origin : origins) moved.push_back(at(values, origin));
    values = std::move(moved);
}

/// A shape whose steps are no longer next to each other becomes several.
template <class Shape>
void rearrange_shapes(std::vector<Shape>& shapes, const Origins& origins) {
    std::vector<Shape> moved;
    for (const Shape& shape : shapes) {
        const auto covers = [&](int step) { return step >= 0 && shape.steps.contains(at(origins, step)); };
        for (int step = 0; step < count_of(origins); ++step) {
            if (!covers(step)) continue;
            if (!covers(step - 1)) moved.emplace_back(shape).steps.first = step;
            moved.back().steps.last = step;
        }
    }
    shapes = std::move(moved);
}

/// If the loop's first step is gone, the next one that is left takes its place.
int rearranged_loop_point(const fb::Animation<>& animation, const Origins& origins) {
    if (animation.loop_from == 0) return 0;
    for (int old = animation.loop_from; old < count_of(animation.frames); ++old)
        if (const auto step = std::find(origins.begin(), origins.end(), old); step != origins.end())
            return static_cast<int>(step - origins.begin());
    return count_of(origins) - 1;
}

void rearrange(fb::Animation<>& animation, const Origins& origins) {
    animation.loop_from = rearranged_loop_point(animation, origins);
    rearrange_values(animation.frames, origins);
    rearrange_values(animation.durations, origins);
    rearrange_values(animation.motion, origins);
    rearrange_shapes(animation.boxes, origins);
    rearrange_shapes(animation.points, origins);
    std::vector<fb::Marker> markers;
    for (const fb::Marker& marker : animation.markers)
        for (int step = 0; step < count_of(origins); ++step)
            if (at(origins, step) == marker.step) markers.push_back({step, marker.name});
    animation.markers = std::move(markers);
}

/// Removes a range from the list, and returns it.
Origins take_steps(Origins& origins, fb::Steps steps) {
    steps = steps_within(steps, count_of(origins));
    if (steps.last < steps.first) return {};
    Origins taken(origins.begin() + steps.first, origins.begin() + steps.last + 1);
    origins.erase(origins.begin() + steps.first, origins.begin() + steps.last + 1);
    return taken;
}

} // namespace

std::vector<fb::Time> step_durations(const fb::Animation<>& animation) {
    return animation.durations.empty() ? std::vector(animation.frames.size(), animation.each) : animation.durations;
}

void set_duration_in(fb::Animation<>& animation, fb::Steps steps, fb::Time duration) {
    if (duration <= fb::Time{}) throw Failure("a step must last some time");
    animation.durations = step_durations(animation);
    animation.each = {};
    for (int step = 0; step < count_of(animation.frames); ++step)
        if (steps.contains(step)) at(animation.durations, step) = duration;
}

void set_motion_in(fb::Animation<>& animation, fb::Steps steps, glm::vec2 motion) {
    animation.motion.resize(animation.frames.size(), glm::vec2(0.0f, 0.0f));
    for (int step = 0; step < count_of(animation.frames); ++step)
        if (steps.contains(step)) at(animation.motion, step) = motion;
}

void move_steps_in(fb::Animation<>& animation, fb::Steps steps, int to) {
    Origins origins = steps_as_they_are(animation);
    const Origins moved = take_steps(origins, steps);
    origins.insert(origins.begin() + std::clamp(to, 0, count_of(origins)), moved.begin(), moved.end());
    rearrange(animation, origins);
}

void repeat_steps_in(fb::Animation<>& animation, fb::Steps steps) {
    Origins origins = steps_as_they_are(animation);
    Origins rest = origins;
    const Origins repeated = take_steps(rest, steps);
    if (repeated.empty()) return;
    origins.insert(origins.begin() + repeated.back() + 1, repeated.begin(), repeated.end());
    rearrange(animation, origins);
}

void delete_steps_in(fb::Animation<>& animation, fb::Steps steps) {
    Origins origins = steps_as_they_are(animation);
    take_steps(origins, steps);
    if (origins.empty()) throw Failure("an animation needs at least one step");
    rearrange(animation, origins);
}

void insert_steps_in(fb::Animation<>& animation, int step, const std::vector<int>& frames) {
    step = std::clamp(step, 0, count_of(animation.frames));
    Origins origins = steps_as_they_are(animation);
    origins.insert(origins.begin() + step, frames.size(), std::max(step - 1, 0));
    rearrange(animation, origins);
    std::copy(frames.begin(), frames.end(), animation.frames.begin() + step);
    const fb::Steps added{step, step + count_of(frames) - 1};
    std::erase_if(animation.markers, [&](const fb::Marker& marker) { return added.contains(marker.step); });
}

} // namespace tool::editing
