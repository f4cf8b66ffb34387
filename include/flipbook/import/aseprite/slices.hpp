// Turns Aseprite's slices into pivots, boxes and points.
#pragma once
#include <algorithm>
#include <glm/vec2.hpp>
#include <string>

#include "../../asset/names.hpp"
#include "../../containers/algorithms.hpp"
#include "../../core/animation/animation.hpp"
#include "../../core/base/vector.hpp"
#include "../../core/sheet/sheet.hpp"
#include "../io/importer.hpp"
#include "timeline.hpp"

namespace flipbook::detail {

/// The key that is in force on a frame, or null if the slice does not show there. The keys are in order.
[[nodiscard]] inline const AsepriteSliceKey* key_on(const AsepriteSlice& slice, int number) noexcept {
    const auto next = std::partition_point(slice.keys.begin(), slice.keys.end(),
                                           [&](const AsepriteSliceKey& key) { return key.frame <= number; });
    if (number < 0 || next == slice.keys.begin()) return nullptr;
    const AsepriteSliceKey& key = *(next - 1);
    return key.bounds.width > 0 && key.bounds.height > 0 ? &key : nullptr;
}

[[nodiscard]] inline Rect rect_of(const PixelRect& rect) noexcept {
    return {static_cast<float>(rect.x), static_cast<float>(rect.y), static_cast<float>(rect.width),
            static_cast<float>(rect.height)};
}

/// The key's pivot, or else its centre, in pixels of the canvas.
[[nodiscard]] inline glm::vec2 pivot_of(const AsepriteSliceKey& key) noexcept {
    const Rect bounds = rect_of(key.bounds);
    return glm::vec2(bounds.x, bounds.y) +
           (key.pivot ? glm::vec2(*key.pivot) : glm::vec2(bounds.width / 2, bounds.height / 2));
}

/// Sets the frames' pivots from the slice named `pivot` or `origin`, or else from the only slice that has a pivot.
inline void set_pivots(Importer& importer, const AsepriteTimeline& timeline, Sheet& sheet) {
    Vector<const AsepriteSlice*> choices;
    for (const AsepriteSlice& slice : timeline.slices) {
        if (const std::string name = normalised(slice.name); name == "pivot" || name == "origin") {
            choices = {&slice};
            break;
        }
        if (any_of(slice.keys, [](const auto& key) { return key.pivot.has_value(); })) choices.push_back(&slice);
    }
    if (choices.size() > 1)
        importer.warn("the slices ", in_quotes(choices[0]->name), " and ", in_quotes(choices[1]->name),
                      " both have a pivot, so frames keep their centre; name one slice \"pivot\" to choose it");
    if (choices.size() != 1) return;
    for (int frame = 0; frame < sheet.size(); ++frame)
        if (const AsepriteSliceKey* key = key_on(*choices[0], timeline.number_of(frame)))
            sheet.set_pivot(frame, glm::vec2(glm::dvec2(pivot_of(*key)) / glm::dvec2(sheet[frame].size)));
}

/// Adds a box for each run of steps on which one key of the slice holds, and a point if the key has a pivot.
inline void add_slice(const AsepriteTimeline& timeline, const AsepriteSlice& slice, Animation<>& animation) {
    const AsepriteSliceKey* held = nullptr;
    for (int step = 0; step < count_of(animation.frames); ++step) {
        const AsepriteSliceKey* key = key_on(slice, timeline.number_of(at(animation.frames, step)));
        if (key && key != held) {
            animation.boxes.push_back({slice.name, {step, step}, rect_of(key->bounds)});
            if (key->pivot) animation.points.push_back({slice.name, {step, step}, pivot_of(*key)});
        } else if (key) {
            animation.boxes.back().steps.last = step;
            if (key->pivot) animation.points.back().steps.last = step;
        }
        held = key;
    }
}

} // namespace flipbook::detail
