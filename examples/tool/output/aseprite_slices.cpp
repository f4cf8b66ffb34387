#include "aseprite_slices.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "../common/text.hpp"

namespace tool {

namespace {

/// The shapes of one frame, by name.
using Shapes = std::map<std::string, std::vector<SliceShape>>;

int whole_pixels(float length, const std::string& name, Losses& losses) {
    constexpr float most = 1 << 20;
    const float rounded = std::clamp(std::floor(length + 0.5f), -most, most);
    if (rounded != length) losses.add("has only whole pixels, so these slices are rounded", name);
    return static_cast<int>(rounded);
}

Shapes shapes_on(const AsepriteTimeline::Frame& frame, Losses& losses) {
    Shapes shapes;
    if (frame.entry == nullptr) return shapes;
    const auto is_on = [&](fb::Steps steps) { return steps.first <= frame.step && frame.step <= steps.last; };
    for (const fb::Box& box : frame.entry->animation.boxes) {
        if (!is_on(box.steps)) continue;
        const auto whole = [&](float length) { return whole_pixels(length, box.name, losses); };
        const fb::PixelRect bounds{whole(box.rect.x), whole(box.rect.y), whole(box.rect.width), whole(box.rect.height)};
        if (bounds.width > 0 && bounds.height > 0)
            shapes[box.name].push_back({bounds});
        else
            losses.add("has no empty slices, so these boxes are left out where they are empty", box.name);
    }
    for (const fb::Point& point : frame.entry->animation.points) {
        if (!is_on(point.steps)) continue;
        const glm::ivec2 place(whole_pixels(point.at.x, point.name, losses),
                               whole_pixels(point.at.y, point.name, losses));
        std::vector<SliceShape>& named = shapes[point.name];
        auto shape = std::find_if(named.begin(), named.end(), [](const SliceShape& other) { return !other.pivot; });
        if (shape == named.end()) {
            shape = named.insert(shape, SliceShape{.bounds = {place.x, place.y, 1, 1}});
            losses.add("has points only as the pivots of slices, so these also load as boxes of one pixel", point.name);
        }
        shape->pivot = place - glm::ivec2(shape->bounds.x, shape->bounds.y);
    }
    return shapes;
}

void set_key(Slice& slice, int frame, const SliceShape& shape) {
    const bool is_hidden = shape.bounds == fb::PixelRect{} && !shape.pivot;
    const bool is_unchanged = slice.keys.empty() ? is_hidden : shape == slice.keys.back().shape;
    if (!is_unchanged) slice.keys.push_back({frame, shape});
}

/// Returns the slice that a loader takes the frames' pivots from, or null: the one named `pivot` or `origin`, or else
/// the only one that has a pivot.
const Slice* pivot_source(const std::vector<Slice>& slices) {
    std::vector<const Slice*> choices;
    for (const Slice& slice : slices) {
        if (lower_case(slice.name) == "pivot" || lower_case(slice.name) == "origin") return &slice;
        const auto has_pivot = [](const Slice::Key& key) { return key.shape.pivot.has_value(); };
        if (std::any_of(slice.keys.begin(), slice.keys.end(), has_pivot)) choices.push_back(&slice);
    }
    return choices.size() == 1 ? choices.front() : nullptr;
}

/// Returns the pivot that a frame gets from a shape: the shape's own, or its centre, or the frame's if it is hidden.
glm::vec2 pivot_given_by(const SliceShape& shape, const fb::Frame& frame) {
    if (shape.bounds.width == 0) return glm::vec2(frame.size) / 2.0f;
    const glm::vec2 corner(glm::ivec2(shape.bounds.x, shape.bounds.y));
    const glm::vec2 size(glm::ivec2(shape.bounds.width, shape.bounds.height));
    return corner + (shape.pivot ? glm::vec2(*shape.pivot) : size / 2.0f);
}

bool gives_every_pivot(const Slice* slice, const fb::Sheet& sheet, const AsepriteTimeline& timeline) {
    SliceShape shape;
    std::size_t next_key = 0;
    for (int index = 0; index < count_of(timeline.frames); ++index) {
        if (slice != nullptr && next_key < slice->keys.size() && slice->keys[next_key].frame == index)
            shape = slice->keys[next_key++].shape;
        const fb::Frame& frame = sheet[at(timeline.frames, index).drawing];
        if (pivot_given_by(shape, frame) != frame.pivot_pixels()) return false;
    }
    return true;
}

/// A slice's pivot is in whole pixels, so one on a half pixel is written as the centre of a slice that has none.
Slice pivot_slice(const fb::Sheet& sheet, const AsepriteTimeline& timeline, Losses& losses) {
    Slice slice{"pivot"};
    for (int index = 0; index < count_of(timeline.frames); ++index) {
        const fb::Frame& frame = sheet[at(timeline.frames, index).drawing];
        const glm::vec2 pivot = frame.pivot_pixels();
        const glm::ivec2 halves(whole_pixels(pivot.x * 2, slice.name, losses),
                                whole_pixels(pivot.y * 2, slice.name, losses));
        const glm::ivec2 size(halves.x % 2 == 0 ? 2 : 1, halves.y % 2 == 0 ? 2 : 1);
        if (size == glm::ivec2(2, 2))
            set_key(slice, index, {{0, 0, std::max(frame.size.x, 1), std::max(frame.size.y, 1)}, halves / 2});
        else
            set_key(slice, index, {{(halves.x - size.x) / 2, (halves.y - size.y) / 2, size.x, size.y}});
    }
    losses.add("has pivots only in a slice, which also loads as a box", slice.name);
    return slice;
}

} // namespace

std::vector<Slice> slices_of(const fb::Sheet& sheet, const AsepriteTimeline& timeline, Losses& losses) {
    std::map<std::string, std::vector<Slice>> by_name;
    Shapes before;
    for (int frame = 0; frame < count_of(timeline.frames); ++frame) {
        const Shapes shown = shapes_on(at(timeline.frames, frame), losses);
        Shapes keys = shown;
        for (const auto& [name, shapes] : before) // those that have ended get a key that hides them
            keys[name].resize(std::max(keys[name].size(), shapes.size()));
        for (const auto& [name, shapes] : keys) {
            std::vector<Slice>& slices = by_name[name];
            slices.resize(std::max(slices.size(), shapes.size()), {name});
            for (std::size_t index = 0; index < shapes.size(); ++index) set_key(slices[index], frame, shapes[index]);
        }
        before = shown;
    }
    std::vector<Slice> slices;
    for (const auto& [name, named] : by_name) slices.insert(slices.end(), named.begin(), named.end());
    if (!gives_every_pivot(pivot_source(slices), sheet, timeline))
        slices.insert(slices.begin(), pivot_slice(sheet, timeline, losses));
    return slices;
}

} // namespace tool
