#include "timeline_actions.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "../animations/animation_text.hpp"
#include "editor.hpp"
#include "stage_actions.hpp"

namespace tool {

namespace {

/// Carries out a command, and then selects `count` steps from `first` of what it made.
void apply_and_select(Editor& editor, const editing::Command& command, int first, int count) {
    if (!editor.apply(command)) return;
    pick_steps(editor, first, first + count - 1);
    editor.viewer.playback.show_step(first); // if the text has not changed, no new contents will come
    editor.selection.next_step = first;
}

editing::Command durations_in(const editing::Target& target, int first, std::vector<fb::Time> durations) {
    const char* label = durations.size() == 1 ? "Retime a step" : "Retime steps";
    return editing::change_animation(label, target, [first, given = std::move(durations)](fb::Animation<>& animation) {
        animation.durations = step_durations(animation);
        animation.each = {};
        if (first + count_of(given) <= count_of(animation.durations))
            std::copy(given.begin(), given.end(), animation.durations.begin() + first);
    });
}

InlinePrompt marker_prompt(const Editor& editor, int step, const std::string& name) {
    std::set<std::string> names;
    for (const fb::Entry<>& entry : editor.selection.contents->asset.animations)
        for (const fb::Marker& marker : entry.animation.markers)
            if (names.size() < 8) names.insert(marker.name);
    return {.title = text("Marker on step ", step),
            .words = name,
            .place = {std::max(step_x(editor, step), editor.timeline.axis.left), editor.timeline.markers_top},
            .suggestions = {names.begin(), names.end()}};
}

} // namespace

editing::Command durations_command(const Editor& editor, int first, std::vector<fb::Time> durations) {
    return durations_in(steps_target(editor), first, std::move(durations));
}

void set_typed_duration(Editor& editor, fb::Steps steps, const std::string& words) {
    if (const std::optional<fb::Time> duration = typed_duration(words, editor.timeline.tick_rate)) {
        editor.apply(editing::set_duration(steps_target(editor), steps, *duration));
    } else {
        editor.refuse("expected a duration such as 80, 12 fps or 5 ticks, found " + in_quotes(words));
    }
}

void ask_duration(Editor& editor, glm::vec2 place) {
    const fb::Steps steps = selected_steps(editor);
    const auto take = [steps](Editor& now, const std::string& words) { set_typed_duration(now, steps, words); };
    editor.prompt = {.title = "In ms, or as 12 fps or 5 ticks",
                     .words = decimal(milliseconds(editor.selection.times.duration(steps.first)), 3),
                     .place = place,
                     .take = take};
}

void move_selected_steps(Editor& editor, int to) {
    const fb::Steps steps = selected_steps(editor);
    const int count = steps.last + 1 - steps.first;
    if (to >= 0 && to + count <= editor.selection.times.count())
        apply_and_select(editor, editing::move_steps(steps_target(editor), steps, to), to, count);
}

void repeat_selected_steps(Editor& editor) {
    const fb::Steps steps = selected_steps(editor);
    apply_and_select(editor, editing::repeat_steps(steps_target(editor), steps), steps.last + 1,
                     steps.last + 1 - steps.first);
}

void delete_selected_steps(Editor& editor) {
    const fb::Steps steps = selected_steps(editor);
    const bool reaches_the_end = steps.last + 1 == editor.selection.times.count();
    apply_and_select(editor, editing::delete_steps(steps_target(editor), steps),
                     reaches_the_end ? steps.first - 1 : steps.first, 1);
}

void insert_frames(Editor& editor, int before, const std::vector<int>& frames, const std::vector<fb::Time>& durations) {
    editing::Command command = editing::insert_steps(shown_target(editor), before, frames);
    if (!durations.empty())
        command = editing::together("Paste steps", {command, durations_in(shown_target(editor), before, durations)});
    apply_and_select(editor, command, before, count_of(frames));
}

void ask_new_marker(Editor& editor) {
    editor.viewer.playback.paused = true;
    const int step = editor.viewer.playback.animator().step();
    editor.prompt = marker_prompt(editor, step, editor.timeline.marker_name);
    editor.prompt->take = [step](Editor& now, const std::string& name) {
        if (!now.apply(editing::add_marker(steps_target(now), {step, name}))) return;
        now.timeline.marker_name = name;
        now.selection.picked = {.marker = fb::Marker{step, name}};
    };
}

void ask_marker_name(Editor& editor, const fb::Marker& marker) {
    editor.prompt = marker_prompt(editor, marker.step, marker.name);
    editor.prompt->take = [marker](Editor& now, const std::string& name) {
        if (now.apply(editing::replace_marker(steps_target(now), marker, {marker.step, name})))
            now.selection.picked = {.marker = fb::Marker{marker.step, name}};
    };
}

void delete_marker(Editor& editor, const fb::Marker& marker) {
    editor.apply(editing::remove_marker(steps_target(editor), marker));
}

void copy_selection(Editor& editor) {
    Copied& copied = editor.timeline.copied = {.shape = selected_shape(editor)};
    const fb::Steps steps = selected_steps(editor);
    for (int step = steps.first; step <= steps.last && !copied.shape; ++step) {
        copied.frames.push_back(at(shown_animation(editor).frames, step));
        copied.durations.push_back(editor.selection.times.duration(step));
    }
    editor.say("Copied " + (copied.shape ? in_quotes(copied.shape->name) : steps_text(steps)));
}

bool can_paste(const Editor& editor) {
    return editor.timeline.copied.shape || !editor.timeline.copied.frames.empty();
}

void paste(Editor& editor) {
    const Copied& copied = editor.timeline.copied;
    if (copied.shape) {
        Shape shape = *copied.shape;
        shape.steps = selected_steps(editor);
        if (editor.apply(put_shape_command(shown_target(editor), shape))) pick_shape(editor, shape);
    } else if (!copied.frames.empty()) {
        insert_frames(editor, selected_steps(editor).last + 1, copied.frames, copied.durations);
    }
}

} // namespace tool
