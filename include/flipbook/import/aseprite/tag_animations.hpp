// Turns an Aseprite timeline into the animations of an asset.
#pragma once
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../../asset/asset.hpp"
#include "../../asset/names.hpp"
#include "../../containers/algorithms.hpp"
#include "../../containers/sort.hpp"
#include "../io/importer.hpp"
#include "nested_tags.hpp"
#include "slices.hpp"
#include "timeline.hpp"

namespace flipbook::detail {

/// Adds a marker for each line of `data`.
inline Result<void> add_markers(Importer& importer, std::string_view data, int step, Animation<>& animation) {
    while (!data.empty()) {
        const std::string_view line = take_until(data, '\n');
        if (Result<void> allowed = importer.charge_items(item_cost(line)); !allowed) return allowed;
        if (!trimmed(line).empty()) animation.markers.push_back({step, std::string(trimmed(line))});
    }
    return {};
}

/// Lists the steps of a tag. The tags inside it are played out if the options ask for that, and otherwise reported.
inline Result<TagSteps> steps_of(Importer& importer, NestedTags& nested, const AsepriteTag& tag) {
    const Result<NestedTags::Tags> inner = nested.inside(tag);
    if (!inner) return inner.error();
    if (!inner->empty() && importer.options.nested_repeats) return nested.unroll(tag);
    if (!inner->empty())
        importer.warn("the tag ", in_quotes(inner->front()->name), " is nested in the tag ", in_quotes(tag.name),
                      ", where Aseprite plays its repeats and direction and this animation does not; to play them, set "
                      "the option nested_repeats");
    if (const Result<void> allowed = importer.charge_items(tag.length()); !allowed) return allowed.error();
    TagSteps steps{std::vector<int>(static_cast<std::size_t>(tag.length())), tag.order, tag.passes};
    std::iota(steps.frames.begin(), steps.frames.end(), tag.from);
    return steps;
}

/// Makes the animation of a tag, with the durations, markers, boxes and points of its frames.
inline Result<Animation<>> animation_of(Importer& importer, const AsepriteTimeline& timeline, NestedTags& nested,
                                        const AsepriteTag& tag) {
    Result<TagSteps> steps = steps_of(importer, nested, tag);
    if (!steps) return steps.error();
    Animation<> animation{.frames = std::move(steps->frames), .order = steps->order, .passes = steps->passes};
    const int count = count_of(animation.frames);
    std::int64_t slices_per_step = 0;
    for (const AsepriteSlice& slice : timeline.slices) slices_per_step += item_cost(slice.name);
    Result<void> done = importer.charge_items(count * slices_per_step);

    const bool backwards = animation.order == Order::reverse || animation.order == Order::ping_pong_reverse;
    if (done) done = add_markers(importer, tag.data, backwards ? count - 1 : 0, animation);
    for (int step = 0; done && step < count; ++step) {
        const int frame = at(animation.frames, step);
        animation.durations.push_back(at(timeline.durations, frame));
        if (const std::vector<std::string>* cels = timeline.cel_data.value_of(timeline.number_of(frame)))
            for (const std::string& data : *cels)
                if (done) done = add_markers(importer, data, step, animation);
    }
    if (!done) return done.error();
    for (const AsepriteSlice& slice : timeline.slices) add_slice(timeline, slice, animation);
    return animation;
}

/// Gives an asset its pivots and an animation for each tag. Its sheet must be made. With no usable tag, the animation
/// `default` has all frames.
inline Result<void> apply_timeline(Importer& importer, AsepriteTimeline timeline, Asset& asset) {
    const int count = asset.sheet.size();
    FLIPBOOK_ASSERT(count_of(timeline.durations) == count, "apply_timeline: each frame needs a duration");
    timeline.cel_data.erase_if([](int frame, std::vector<std::string>& cels) {
        erase_where(cels, [](const std::string& data) { return data.empty(); });
        return frame < 0 || cels.empty();
    });
    for (AsepriteSlice& slice : timeline.slices) {
        if (slice.name.empty()) slice.name = "slice"; // a box needs a name
        sort_stably(slice.keys, [](const auto& a, const auto& b) { return a.frame < b.frame; });
    }
    set_pivots(importer, timeline, asset.sheet);

    erase_where(timeline.tags, [&](const AsepriteTag& tag) {
        if (tag.from >= 0 && tag.from <= tag.to && tag.to < count) return false;
        importer.warn("the tag ", in_quotes(tag.name), " is left out: expected frames from 0 to ", count - 1,
                      ", found ", tag.from, " to ", tag.to);
        return true;
    });
    if (timeline.tags.empty() && count > 0) timeline.tags.push_back({.name = "default", .to = count - 1});
    NestedTags nested(importer, timeline.tags);
    for (const AsepriteTag& tag : timeline.tags) {
        Result<Animation<>> animation = animation_of(importer, timeline, nested, tag);
        if (!animation) return fail("tag ", in_quotes(tag.name), ": ", animation.error().message);
        asset.animations.push_back({tag.name.empty() ? "default" : tag.name, std::move(*animation)});
    }
    return {};
}

} // namespace flipbook::detail
