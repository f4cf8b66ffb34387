// The row at the top of the editor: files, undo, and the choice of view.
#include <GLFW/glfw3.h>

#include <algorithm>

#include "../common/text.hpp"
#include "window_parts.hpp"

namespace tool {

namespace {

/// Changes to an animation that undo or redo has changed, so that the user sees what happened.
void show_what_changed(Editor& editor) {
    const Playback& playback = editor.viewer.playback;
    std::optional<Choice> choice;
    for (const fb::Entry<>& entry : editor.document.asset()->animations) {
        const fb::Animation<>* before = playback.contents()->asset.find(entry.id, entry.animation.facing);
        if (before != nullptr && *before == entry.animation) continue;
        const bool is_shown = playback.playing_anything() && playback.animation().name() == entry.id &&
                              playback.animation().source().facing == entry.animation.facing;
        if (is_shown) return;
        if (!choice) choice = Choice{entry.id, entry.animation.facing};
    }
    editor.next_choice = choice;
}

void undo_buttons(Editor& editor) {
    editing::Document& document = editor.document;
    const ViewerInput& input = editor.viewer.input;
    const auto wanted = [&](const char* name, const std::string& label, const char* keys, bool pressed) {
        const bool clicked = button(name, text(label.empty() ? name : label, " (", keys, ")"), !label.empty());
        ImGui::SameLine();
        if (!clicked && (!pressed || label.empty() || ImGui::IsAnyMouseDown())) return false;
        editor.say(text(name, ": ", label));
        return true;
    };
    const bool undo = wanted("Undo", document.undo_label(), "Ctrl+Z", input.pressed({GLFW_KEY_Z, true}));
    const bool redo = wanted("Redo", document.redo_label(), "Ctrl+Y",
                             input.pressed({GLFW_KEY_Y, true}) || input.pressed({GLFW_KEY_Z, true, true}));
    if (undo) document.undo();
    if (redo) document.redo();
    if (undo || redo) show_what_changed(editor);
}

void view_buttons(Editor& editor) {
    const ViewerInput& input = editor.viewer.input;
    const auto offer = [&](const char* name, View view, int key, const char* tip) {
        if (toggle_button(name, editor.view == view, tip) || input.pressed({key, true})) editor.view = view;
        ImGui::SameLine(0, 2);
    };
    offer("Sheet", View::sheet, GLFW_KEY_1, "Make animations, and edit their steps and boxes (Ctrl+1)");
    offer("Parts", View::parts, GLFW_KEY_2, "Try on parts (Ctrl+2)");
    offer("Graph", View::graph, GLFW_KEY_3, "Play the character, and edit its states and transitions (Ctrl+3)");
}

void file_label(const editing::Document& document, float width) {
    const char* state = !document.is_on_disk() ? "  (new)" : document.has_unsaved_changes() ? "  (unsaved)" : "";
    const std::string words = fitted_name(text(document.path(), state), width);
    const glm::vec2 corner = to_glm(ImGui::GetCursorScreenPos());
    label_at(corner + glm::vec2(width - text_width(words), ImGui::GetStyle().FramePadding.y), words,
             document.has_unsaved_changes() ? colors::accent : colors::dim);
}

} // namespace

void toolbar(Session& session, FileChooser& chooser, const ViewerInput& input) {
    map_panel("toolbar");
    Editor* editor = session.editor();
    open_button(session, chooser, input);
    ImGui::SameLine();
    if (editor != nullptr) {
        if (button("Save", "Ctrl+S") || input.pressed({GLFW_KEY_S, true})) session.ask_to_save();
        ImGui::SameLine();
        undo_buttons(*editor);
        ImGui::SameLine(0, em(2));
        view_buttons(*editor);
        ImGui::SameLine(0, em(2));
    }
    help_button(input);
    if (input.pressed({GLFW_KEY_Q, true})) session.ask_to_close();
    if (editor == nullptr) return;
    ImGui::SameLine();
    file_label(editor->document, ImGui::GetContentRegionAvail().x);
    ImGui::NewLine();
}

} // namespace tool
