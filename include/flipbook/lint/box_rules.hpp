// The rules about hit boxes.
#pragma once
#include <algorithm>
#include <optional>
#include <vector>

#include "animation_summary.hpp"

namespace flipbook::detail {

/// Whether more than half of a span lies outside the range from 0 to `size`, and its middle with it.
[[nodiscard]] inline bool is_mostly_outside(float start, float length, int size) noexcept {
    const float middle = start + length / 2;
    return middle < 0 || middle > static_cast<float>(size);
}

/// Finds a box whose middle is outside the frame of its first step. A box may rightly reach a little beyond the frame.
[[nodiscard]] inline std::optional<Violation> box_outside(const AnimationSummary& summary) {
    for (const Box& box : summary.animation.boxes) {
        const glm::ivec2 size = summary.metrics_of(box.steps.first).art.frame->size;
        const Rect& rect = box.rect;
        if (is_mostly_outside(rect.x, rect.width, size.x) || is_mostly_outside(rect.y, rect.height, size.y))
            return Violation{box.steps.first,
                             text("most of the box ", in_quotes(box.name), " lies outside the ", size,
                                  " frame, so it touches things where nothing is drawn; give it in pixels from the "
                                  "top left of the frame, not of the sheet or from the pivot")};
    }
    return {};
}

/// Finds a `hit` marker on a step that has no box to hit with. A game that has no such boxes uses the marker alone.
[[nodiscard]] inline std::optional<Violation> hit_without_box(const AnimationSummary& summary) {
    const Animation<>& animation = summary.animation;
    const int count = count_of(animation.frames);
    // For each step, the last step of the boxes that have started by then.
    std::vector<int> covered_until(animation.frames.size(), -1);
    for (const Box& box : animation.boxes) {
        int& until = at(covered_until, box.steps.first);
        if (can_hit(box)) until = max_of(until, box.steps.last);
    }
    for (int step = 1; step < count; ++step)
        at(covered_until, step) = max_of(at(covered_until, step), at(covered_until, step - 1));

    const bool has_boxes = covered_until.back() >= 0;
    if (!has_boxes && !(summary.kind == AnimationKind::attack && summary.file.has_attack_boxes)) return {};
    for (const Marker& marker : animation.markers)
        if (is_hit(marker) && at(covered_until, marker.step) < marker.step)
            return Violation{marker.step, text("the marker ", in_quotes(marker.name),
                                               " is on a step that has no hit box, so the blow touches nothing; ",
                                               has_boxes ? "put the marker and the box on one step" : "add a box")};
    return {};
}

} // namespace flipbook::detail
