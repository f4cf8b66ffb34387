// The menus that the right button opens on the timeline. timeline_actions.hpp declares these.
#include <algorithm>

#include "../common/text.hpp"
#include "editor.hpp"
#include "stage_actions.hpp"
#include "timeline_actions.hpp"

namespace tool {

namespace {

void marker_menu_items(Editor& editor, const fb::Marker& marker) {
    if (menu_item("Rename", "F2")) ask_marker_name(editor, marker);
    if (menu_item("Delete", "Delete")) delete_marker(editor, marker);
}

/// Lists the markers of the step that is shown, since a short step may have no room for their labels.
void markers_of_step(Editor& editor) {
    for (const fb::Marker& marker : shown_animation(editor).markers) {
        if (marker.step != editor.selection.step) continue;
        ImGui::PushID(&marker);
        const glm::vec2 corner = to_glm(ImGui::GetCursorScreenPos());
        const std::string shown = fitted_name(marker.name, em(10));
        label_at(corner, shown, colors::accent);
        if (ImGui::BeginMenu("##marker")) {
            marker_menu_items(editor, marker);
            ImGui::EndMenu();
        }
        ImGui::PopID();
    }
}

void step_menu_items(Editor& editor) {
    const fb::Steps steps = selected_steps(editor);
    const int count = editor.selection.times.count();
    paragraph(steps_text(steps), colors::dim);
    if (menu_item("Type a duration")) ask_duration(editor, to_glm(ImGui::GetWindowPos()));
    if (menu_item("Add a marker", "M")) ask_new_marker(editor);
    markers_of_step(editor);
    if (menu_item("Loop from here", nullptr, true, steps.first == shown_animation(editor).loop_from))
        editor.apply(editing::set_loop_from(editor.selection.name, steps.first));
    ImGui::Separator();
    if (menu_item("Repeat", "Ctrl+D")) repeat_selected_steps(editor);
    if (menu_item("Copy", "Ctrl+C")) copy_selection(editor);
    if (menu_item("Paste", "Ctrl+V", can_paste(editor))) paste(editor);
    if (menu_item("Move earlier", "Ctrl+Left", steps.first > 0)) move_selected_steps(editor, steps.first - 1);
    if (menu_item("Move later", "Ctrl+Right", steps.last + 1 < count)) move_selected_steps(editor, steps.first + 1);
    if (menu_item("Select all", "Ctrl+A")) pick_steps(editor, 0, count - 1);
    ImGui::Separator();
    if (menu_item("Delete", "Delete", steps != fb::Steps{0, count - 1})) delete_selected_steps(editor);
}

} // namespace

void open_step_menu(Editor& editor) {
    const int step = pointed_step(editor);
    Picked& picked = editor.selection.picked;
    picked = {.steps = selected_steps(editor).contains(step) ? picked.steps : std::nullopt};
    editor.viewer.playback.show_step(step);
    ImGui::OpenPopup("step menu");
}

void timeline_menu(Editor& editor) {
    if (begin_menu(editor, "step menu")) {
        step_menu_items(editor);
        ImGui::EndPopup();
    }
    if (begin_menu(editor, "marker menu")) {
        if (const std::optional<fb::Marker> marker = editor.selection.picked.marker) marker_menu_items(editor, *marker);
        ImGui::EndPopup();
    }
    if (begin_menu(editor, "shape menu")) {
        if (const std::optional<Shape> shape = selected_shape(editor)) shape_menu_items(editor, *shape);
        ImGui::EndPopup();
    }
}

} // namespace tool
