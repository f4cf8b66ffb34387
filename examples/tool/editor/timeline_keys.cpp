// The keys of the stage and the timeline. timeline.hpp declares these.
#include <GLFW/glfw3.h>

#include <algorithm>

#include "editor.hpp"
#include "stage_actions.hpp"
#include "timeline_actions.hpp"

namespace tool {

namespace {

/// Takes back the last thing that was picked. Returns false if nothing is.
bool let_go(Editor& editor) {
    Picked& picked = editor.selection.picked;
    if (editor.stage.tool != StageTool::select) {
        editor.stage.tool = StageTool::select;
    } else if (selected_shape(editor)) {
        picked.shape.reset();
    } else if (picked.steps || picked.marker) {
        picked = {};
    } else {
        return false;
    }
    return true;
}

/// `way` is on the screen.
bool arrow_key(Editor& editor, glm::ivec2 way, KeyPress press) {
    const glm::vec2 by(editor.stage.frame.turned(way) * (press.shift ? 8 : 1));
    if (editor.stage.tool == StageTool::pivot) {
        const glm::vec2 pivot = editor.viewer.playback.animator().frame().pivot_pixels();
        editing::Command command = pivot_mover(editor)(pivot + by);
        command.label = "Nudge the pivot";
        editor.accept(editor.document.amend(command));
    } else if (const std::optional<Shape> shape = selected_shape(editor)) {
        const Grip corner = editor.stage.frame.turned({1, 1}) * glm::abs(way);
        reshape(editor, *shape, dragged_rect(shape->rect, press.control && !shape->is_point ? corner : Grip(0, 0), by),
                true);
    } else if (way.x != 0 && press.control) {
        move_selected_steps(editor, selected_steps(editor).first + way.x);
    } else if (way.x != 0 && press.shift) {
        const fb::Steps steps = selected_steps(editor);
        const int shown = editor.selection.step;
        const int next = std::clamp(shown + way.x, 0, editor.selection.times.count() - 1);
        pick_steps(editor, shown == steps.first ? steps.last : steps.first, next);
        editor.viewer.playback.show_step(next);
    } else {
        return false;
    }
    return true;
}

void delete_key(Editor& editor) {
    const Picked& picked = editor.selection.picked;
    if (const std::optional<Shape> shape = selected_shape(editor)) {
        delete_shape(editor, *shape);
    } else if (const int marker = selected_marker(editor); marker >= 0) {
        delete_marker(editor, at(shown_animation(editor).markers, marker));
    } else if (picked.shape || picked.marker) {
        editor.say("Click a step to delete it"); // a key that repeats must not go on from a box to the steps
    } else if (editor.focus == Panel::timeline && (editor.viewer.playback.paused || picked.steps)) {
        delete_selected_steps(editor);
    }
}

void rename_key(Editor& editor) {
    if (const std::optional<Shape> shape = selected_shape(editor)) {
        const fb::Rect rect = editor.stage.frame.to_screen(shape->rect);
        ask_shape_name(editor, *shape, {rect.x, rect.y});
    } else if (const int marker = selected_marker(editor); marker >= 0) {
        ask_marker_name(editor, at(shown_animation(editor).markers, marker));
    }
}

bool control_key(Editor& editor, int key) {
    switch (key) {
    case GLFW_KEY_A:
        editor.selection.picked = {fb::Steps{0, editor.selection.times.count() - 1}, selected_shape(editor)};
        return true;
    case GLFW_KEY_C: copy_selection(editor); return true;
    case GLFW_KEY_V: paste(editor); return true;
    case GLFW_KEY_D: repeat_selected_steps(editor); return true;
    default: return false;
    }
}

} // namespace

bool stage_and_timeline_key(Editor& editor, KeyPress press) {
    if (editor.drag) {
        if (press.key == GLFW_KEY_ESCAPE) cancel_drag(editor);
        // The window's shortcuts, such as undo and save, must find the drag finished.
        if (press.control && press.key >= GLFW_KEY_0 && press.key <= GLFW_KEY_Z) commit_drag(editor);
        return true;
    }
    if (!editor.viewer.playback.playing_anything()) return false;
    update_selection(editor);
    if (press.key == GLFW_KEY_ESCAPE) return let_go(editor);
    if (editor.focus != Panel::stage && editor.focus != Panel::timeline) return false;
    switch (press.key) {
    case GLFW_KEY_LEFT: return arrow_key(editor, {-1, 0}, press);
    case GLFW_KEY_RIGHT: return arrow_key(editor, {1, 0}, press);
    case GLFW_KEY_UP: return arrow_key(editor, {0, -1}, press);
    case GLFW_KEY_DOWN: return arrow_key(editor, {0, 1}, press);
    case GLFW_KEY_BACKSPACE:
    case GLFW_KEY_DELETE: delete_key(editor); return true;
    case GLFW_KEY_F2: rename_key(editor); return true;
    default: return press.control && control_key(editor, press.key);
    }
}

bool stage_and_timeline_character(Editor& editor, unsigned int code) {
    if (editor.drag) return true;
    if (!editor.viewer.playback.playing_anything()) return false;
    update_selection(editor);
    switch (code >= 'A' && code <= 'Z' ? code - 'A' + 'a' : code) {
    case 'q': choose_tool(editor, StageTool::select); break;
    case 'w': choose_tool(editor, StageTool::box); break;
    case 'e': choose_tool(editor, StageTool::point); break;
    case 'r': choose_tool(editor, StageTool::pivot); break;
    case 'm': ask_new_marker(editor); break;
    case ',': editor.viewer.playback.step(-1); return true;
    case '.': editor.viewer.playback.step(1); return true;
    default: return false;
    }
    editor.focus = Panel::stage;
    return true;
}

} // namespace tool
