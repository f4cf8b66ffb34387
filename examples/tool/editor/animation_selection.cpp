#include "animation_selection.hpp"

#include <algorithm>
#include <utility>

#include "../animations/animation_text.hpp"
#include "editor.hpp"

namespace tool {

void update_selection(Editor& editor) {
    AnimationSelection& selection = editor.selection;
    Playback& playback = editor.viewer.playback;
    const fb::Animation<>& source = shown_animation(editor);
    const bool reloaded = selection.contents != playback.contents();
    if (std::exchange(selection.is_stale, false) || reloaded || selection.source != &source) {
        if (selection.name != playback.animation().name()) selection.picked = {};
        selection.contents = playback.contents();
        selection.source = &source;
        selection.name = playback.animation().name();
        selection.facing = source.facing;
        selection.times = StepTimes(step_durations(source));
        selection.shapes = shapes_of(source);
        selection.rows = shape_rows(selection.shapes);
        if (const std::optional<int> step = std::exchange(selection.next_step, std::nullopt); step && reloaded)
            playback.show_step(*step);
    }
    // Otherwise the arrow keys would go from stepping to nudging when a step with the shape came round again.
    if (selection.step != playback.animator().step() && !editor.drag && !selected_shape(editor))
        selection.picked.shape.reset();
    selection.step = playback.animator().step();
}

const fb::Animation<>& shown_animation(const Editor& editor) {
    return editor.viewer.playback.animation().source();
}

fb::Steps selected_steps(const Editor& editor) {
    const int shown = editor.viewer.playback.animator().step();
    const fb::Steps steps = editor.selection.picked.steps.value_or(fb::Steps{shown, shown});
    const int last = editor.selection.times.count() - 1;
    return {std::min(steps.first, last), std::min(steps.last, last)};
}

std::optional<Shape> selected_shape(const Editor& editor) {
    const std::optional<Shape>& picked = editor.selection.picked.shape;
    if (!picked) return std::nullopt;
    std::optional<Shape> found;
    for (const Shape& shape : editor.selection.shapes) {
        const bool is_here = shape.steps.contains(editor.viewer.playback.animator().step());
        if (is_here && shape.is_namesake_of(*picked) && (!found || shape.rect == picked->rect)) found = shape;
    }
    return found;
}

int selected_marker(const Editor& editor) {
    const std::vector<fb::Marker>& markers = shown_animation(editor).markers;
    const auto found = std::find(markers.begin(), markers.end(), editor.selection.picked.marker);
    return found == markers.end() ? -1 : static_cast<int>(found - markers.begin());
}

void pick_steps(Editor& editor, int one, int other) {
    editor.selection.picked = {};
    if (one != other) editor.selection.picked.steps = {std::min(one, other), std::max(one, other)};
}

void pick_shape(Editor& editor, const Shape& shape) {
    Playback& playback = editor.viewer.playback;
    Picked& picked = editor.selection.picked;
    picked.shape = shape;
    picked.marker.reset();
    playback.paused = true;
    if (!shape.steps.contains(playback.animator().step())) playback.show_step(shape.steps.first);
    if (picked.steps && !picked.steps->contains(playback.animator().step())) picked.steps.reset();
    (shape.is_point ? editor.viewer.overlays.points : editor.viewer.overlays.boxes) = true;
}

std::vector<fb::Facing> drawn_facings(const Editor& editor) {
    std::vector<fb::Facing> facings;
    for (int way = 0; way < facing_count; ++way)
        if (editor.selection.contents->animations.find(editor.selection.name, static_cast<fb::Facing>(way)))
            facings.push_back(static_cast<fb::Facing>(way));
    return facings;
}

bool facings_match(const Editor& editor) {
    const AnimationSelection& selection = editor.selection;
    const std::vector<fb::Facing> facings = drawn_facings(editor);
    return facings.size() > 1 && std::all_of(facings.begin(), facings.end(), [&](fb::Facing way) {
               return count_of(selection.contents->animations.find(selection.name, way)->frames) ==
                      selection.times.count();
           });
}

editing::Target shown_target(const Editor& editor) {
    return {editor.selection.name, editor.selection.facing};
}

editing::Target steps_target(const Editor& editor) {
    if (editor.selection.all_facings && facings_match(editor)) return {editor.selection.name};
    return shown_target(editor);
}

std::string steps_text(fb::Steps steps) {
    return steps.first == steps.last ? text("step ", steps.first) : text("steps ", steps.first, " to ", steps.last);
}

} // namespace tool
