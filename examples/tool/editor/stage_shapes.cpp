#include "stage_shapes.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "../common/text.hpp"

namespace tool {

namespace {

bool share_a_step(fb::Steps a, fb::Steps b) {
    return a.first <= b.last && b.first <= a.last;
}

/// Changes `rect` by as much as `from` changed to become `to`.
fb::Rect changed_alike(const fb::Rect& rect, const fb::Rect& from, const fb::Rect& to) {
    const auto size = [](float own, float before, float after) {
        return before == after ? own : std::max(own + after - before, 1.0f);
    };
    if (rect == from) return to;
    return {rect.x + to.x - from.x, rect.y + to.y - from.y, size(rect.width, from.width, to.width),
            size(rect.height, from.height, to.height)};
}

} // namespace

std::vector<Shape> shapes_of(const fb::Animation<>& animation) {
    const auto real = [&](fb::Steps steps) {
        return fb::Steps{steps.first, std::min(steps.last, count_of(animation.frames) - 1)};
    };
    std::vector<Shape> shapes;
    shapes.reserve(animation.boxes.size() + animation.points.size());
    for (const fb::Box& box : animation.boxes) shapes.push_back({false, box.name, real(box.steps), box.rect});
    for (const fb::Point& point : animation.points)
        shapes.push_back({true, point.name, real(point.steps), {point.at.x, point.at.y, 0, 0}});
    return shapes;
}

void store_shapes(fb::Animation<>& animation, const std::vector<Shape>& shapes) {
    const int last_step = count_of(animation.frames) - 1;
    // Of the shapes that reach the last step, these say so by its number. The others are left open, so that they also
    // cover steps that are added later.
    std::set<std::pair<std::string, int>> numbered;
    const auto note = [&](const auto& shape) {
        if (shape.steps.last == last_step) numbered.emplace(shape.name, shape.steps.first);
    };
    std::for_each(animation.boxes.begin(), animation.boxes.end(), note);
    std::for_each(animation.points.begin(), animation.points.end(), note);
    animation.boxes.clear();
    animation.points.clear();
    for (const Shape& shape : shapes) {
        fb::Steps steps = shape.steps;
        if (steps.last == last_step && !numbered.contains({shape.name, steps.first})) steps.last = fb::Steps{}.last;
        if (shape.is_point) {
            animation.points.push_back({shape.name, steps, {shape.rect.x, shape.rect.y}});
        } else {
            animation.boxes.push_back({shape.name, steps, shape.rect});
        }
    }
}

std::vector<Shape> reshaped(const std::vector<Shape>& shapes, const Shape& held, fb::Steps steps,
                            const std::optional<fb::Rect>& rect) {
    if (rect == held.rect) return shapes;
    std::vector<Shape> result;
    for (const Shape& shape : shapes) {
        // A namesake that shares a step with the held one is a second box, and not the same box at another time.
        const bool follows = shape == held || (shape.is_namesake_of(held) && !share_a_step(shape.steps, held.steps));
        if (!follows || !share_a_step(shape.steps, steps)) {
            result.push_back(shape);
            continue;
        }
        const auto add = [&](int first, int last, const fb::Rect& where) {
            if (first <= last) result.push_back({shape.is_point, shape.name, {first, last}, where});
        };
        const fb::Steps inside{std::max(shape.steps.first, steps.first), std::min(shape.steps.last, steps.last)};
        add(shape.steps.first, inside.first - 1, shape.rect);
        if (rect) add(inside.first, inside.last, changed_alike(shape.rect, held.rect, *rect));
        add(inside.last + 1, shape.steps.last, shape.rect);
    }
    return result;
}

std::vector<std::vector<int>> shape_rows(const std::vector<Shape>& shapes) {
    // Sorting by name keeps the rows in their places while an edit reorders the list.
    std::map<std::pair<bool, std::string_view>, std::vector<int>> by_name;
    for (int index = 0; index < count_of(shapes); ++index)
        by_name[{at(shapes, index).is_point, at(shapes, index).name}].push_back(index);
    const auto steps_of = [&](int index) { return at(shapes, index).steps; };
    std::vector<std::vector<int>> rows;
    for (auto& [name, indices] : by_name) {
        std::stable_sort(indices.begin(), indices.end(),
                         [&](int a, int b) { return steps_of(a).first < steps_of(b).first; });
        const int first_row = count_of(rows);
        for (const int index : indices) {
            int row = first_row;
            while (row < count_of(rows) && steps_of(at(rows, row).back()).last >= steps_of(index).first) ++row;
            if (row == count_of(rows)) rows.emplace_back();
            at(rows, row).push_back(index);
        }
    }
    return rows;
}

std::string free_shape_name(const std::vector<Shape>& shapes, const Shape& wanted) {
    Shape candidate = wanted;
    const auto is_in_the_way = [&](const Shape& shape) {
        return shape.is_namesake_of(candidate) && share_a_step(shape.steps, wanted.steps);
    };
    for (int number = 2; std::any_of(shapes.begin(), shapes.end(), is_in_the_way); ++number)
        candidate.name = text(wanted.name, number);
    return candidate.name;
}

} // namespace tool
