// Aseprite's tags, slices and user data as animations, boxes, pivots and markers, for both of its file formats.
#pragma once
#include <algorithm>
#include <glm/vec2.hpp>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../../asset/asset.hpp"
#include "../../asset/names.hpp"
#include "../../core/animation/animation.hpp"
#include "../io/importer.hpp"

namespace flipbook::detail {

struct AsepriteTag {
    std::string name{};
    /// Frames of the sheet, both ends included.
    int from = 0;
    int to = 0;
    Order order = Order::forward;
    /// Aseprite's "repeat".
    int passes = forever;
    /// The text of its user data.
    std::string data{};
};

/// Holds from `frame` until the next key. With no area it hides the slice.
struct AsepriteSliceKey {
    int frame = 0;
    PixelRect bounds{};
    /// From the top left of `bounds`.
    std::optional<glm::ivec2> pivot{};
};

struct AsepriteSlice {
    std::string name{};
    std::vector<AsepriteSliceKey> keys{};
};

struct AsepriteTimeline {
    /// One for each frame of the sheet, all positive.
    std::vector<Time> durations{};
    std::vector<AsepriteTag> tags{};
    std::vector<AsepriteSlice> slices{};
    /// The text of each cel's user data, by the number of its frame.
    std::multimap<int, std::string> cel_data{};
    /// Slice keys and cels count the sprite's frames. If an export has not kept those in place, this gives the number
    /// of each frame of the sheet, or -1 where it is unknown.
    std::vector<int> numbers{};

    [[nodiscard]] int number_of(int frame) const noexcept { return numbers.empty() ? frame : at(numbers, frame); }
};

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

/// In canvas pixels: the key's pivot, or else its centre.
[[nodiscard]] inline glm::vec2 pivot_of(const AsepriteSliceKey& key) noexcept {
    const Rect bounds = rect_of(key.bounds);
    return glm::vec2(bounds.x, bounds.y) +
           (key.pivot ? glm::vec2(*key.pivot) : glm::vec2(bounds.width / 2, bounds.height / 2));
}

/// The slice named `pivot` or `origin`, or else the only one that has a pivot, gives the frames theirs.
inline void set_pivots(Importer& importer, const AsepriteTimeline& timeline, Sheet& sheet) {
    std::vector<const AsepriteSlice*> choices;
    for (const AsepriteSlice& slice : timeline.slices) {
        if (const std::string name = normalised(slice.name); name == "pivot" || name == "origin") {
            choices.assign(1, &slice);
            break;
        }
        if (std::any_of(slice.keys.begin(), slice.keys.end(), [](const auto& key) { return key.pivot.has_value(); }))
            choices.push_back(&slice);
    }
    if (choices.size() > 1)
        importer.warn("the slices ", in_quotes(choices[0]->name), " and ", in_quotes(choices[1]->name),
                      " both have a pivot, so frames keep their centre; name one slice \"pivot\" to choose it");
    if (choices.size() != 1) return;
    for (int frame = 0; frame < sheet.size(); ++frame)
        if (const AsepriteSliceKey* key = key_on(*choices[0], timeline.number_of(frame)))
            sheet.set_pivot(frame, glm::vec2(glm::dvec2(pivot_of(*key)) / glm::dvec2(sheet[frame].size)));
}

/// A box, and a point if it has a pivot, for each stretch of steps on which one key holds.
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

/// A marker for each line of `data`.
inline Result<void> add_markers(Importer& importer, std::string_view data, int step, Animation<>& animation) {
    while (!data.empty()) {
        const std::string_view line = take_until(data, '\n');
        if (Result<void> allowed = importer.charge_items(item_cost(line)); !allowed) return allowed;
        if (!trimmed(line).empty()) animation.markers.push_back({step, std::string(trimmed(line))});
    }
    return {};
}

inline Result<Animation<>> animation_of(Importer& importer, const AsepriteTimeline& timeline, const AsepriteTag& tag) {
    const int steps = tag.to - tag.from + 1;
    std::int64_t per_step = 1;
    for (const AsepriteSlice& slice : timeline.slices) per_step += item_cost(slice.name);
    Result<void> done = importer.charge_items(steps * per_step);

    Animation<> animation{.order = tag.order, .passes = tag.passes};
    const bool backwards = tag.order == Order::reverse || tag.order == Order::ping_pong_reverse;
    if (done) done = add_markers(importer, tag.data, backwards ? steps - 1 : 0, animation);
    for (int step = 0; done && step < steps; ++step) {
        animation.frames.push_back(tag.from + step);
        animation.durations.push_back(at(timeline.durations, tag.from + step));
        auto [cel, end] = timeline.cel_data.equal_range(timeline.number_of(tag.from + step));
        for (; done && cel != end; ++cel) done = add_markers(importer, cel->second, step, animation);
    }
    if (!done) return fail("tag ", in_quotes(tag.name), ": ", done.error().message);
    for (const AsepriteSlice& slice : timeline.slices) add_slice(timeline, slice, animation);
    return animation;
}

/// Gives `asset`, whose sheet is made, its pivots and an animation per tag, or `default` if no tag is usable.
inline Result<void> apply_timeline(Importer& importer, AsepriteTimeline timeline, Asset& asset) {
    const int count = asset.sheet.size();
    FLIPBOOK_ASSERT(count_of(timeline.durations) == count, "apply_timeline: each frame needs a duration");
    std::erase_if(timeline.cel_data, [](const auto& cel) { return cel.first < 0 || cel.second.empty(); });
    for (AsepriteSlice& slice : timeline.slices) {
        if (slice.name.empty()) slice.name = "slice"; // a box needs a name
        std::stable_sort(slice.keys.begin(), slice.keys.end(),
                         [](const auto& a, const auto& b) { return a.frame < b.frame; });
    }
    set_pivots(importer, timeline, asset.sheet);

    std::erase_if(timeline.tags, [&](const AsepriteTag& tag) {
        if (tag.from >= 0 && tag.from <= tag.to && tag.to < count) return false;
        importer.warn("the tag ", in_quotes(tag.name), " is left out: expected frames from 0 to ", count - 1,
                      ", found ", tag.from, " to ", tag.to);
        return true;
    });
    if (timeline.tags.empty() && count > 0) timeline.tags.push_back({.name = "default", .to = count - 1});
    for (const AsepriteTag& tag : timeline.tags) {
        Result<Animation<>> animation = animation_of(importer, timeline, tag);
        if (!animation) return animation.error();
        asset.animations.push_back({tag.name.empty() ? "default" : tag.name, std::move(*animation)});
    }
    return {};
}

} // namespace flipbook::detail
