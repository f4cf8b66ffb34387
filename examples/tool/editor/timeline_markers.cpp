// The timeline's band of markers.
#include <algorithm>

#include "../common/text.hpp"
#include "../viewer/timeline_drawing.hpp"
#include "editor.hpp"
#include "timeline_actions.hpp"

namespace tool {

namespace {

void pick_marker(Editor& editor, const fb::Marker& marker) {
    editor.selection.picked = {.marker = marker};
    editor.viewer.playback.show_step(marker.step);
}

void drag_marker(Editor& editor, const fb::Marker& marker) {
    pick_marker(editor, marker);
    // The label may reach over later steps, so the marker moves by as far as the pointer does.
    const float middle = (step_x(editor, marker.step) + step_x(editor, marker.step + 1)) / 2;
    const float slip = pointed_step(editor) == marker.step ? 0 : middle - pointer().x;
    const auto move = [marker, slip](Editor& now) {
        const fb::Marker moved{now.selection.times.step_at(now.timeline.axis.time_at(pointer().x + slip)), marker.name};
        pick_marker(now, moved);
        preview_drag(now, text(printable(marker.name, 40), " on step ", moved.step),
                     editing::replace_marker(steps_target(now), marker, moved));
    };
    start_drag(editor, {.cursor = ImGuiMouseCursor_Hand, .move = move});
    if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left))
        editor.drag->click = [marker](Editor& now) { ask_marker_name(now, marker); };
}

} // namespace

void marker_band(Editor& editor, const TimelineBand& band) {
    const TimeAxis& axis = editor.timeline.axis;
    const std::vector<fb::Marker>& markers = shown_animation(editor).markers;
    const fb::Steps in_view = steps_in_view(editor);
    editor.timeline.markers_top = band.top;
    std::vector<MarkerFlag> flags;
    for (int index = 0; index < count_of(markers); ++index)
        if (const int step = at(markers, index).step; in_view.contains(step))
            flags.push_back({index, std::max(step_x(editor, step), axis.left)});
    std::stable_sort(flags.begin(), flags.end(), [](const MarkerFlag& a, const MarkerFlag& b) { return a.x < b.x; });
    draw_marker_flags(markers, flags, {axis.left, band.top}, {axis.right(), band.bottom}, selected_marker(editor));
    map_area("markers", {axis.left, band.top}, {axis.right(), band.bottom});
    if (!band.hovered) return;

    const auto pointed = std::find_if(flags.begin(), flags.end(), [](const MarkerFlag& flag) {
        return flag.greatest.x > flag.least.x && pointer_in(flag.least - 1.0f, flag.greatest + 1.0f);
    });
    if (pointed != flags.end()) {
        const fb::Marker& marker = at(markers, pointed->marker);
        ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
        timeline_tip(editor, text(in_quotes(marker.name), " on step ", marker.step,
                                  "\nDrag to move it, or double-click to rename it"));
        if (band.pressed()) drag_marker(editor, marker);
        if (band.right_clicked()) {
            pick_marker(editor, marker);
            ImGui::OpenPopup("marker menu");
        }
        return;
    }
    const int step = pointed_step(editor);
    const std::string names = marker_names(shown_animation(editor), step);
    timeline_tip(editor, text(names, names.empty() ? "" : "\n", "Double-click to add a marker to step ", step));
    if (band.right_clicked()) open_step_menu(editor);
    if (!band.pressed()) return;
    editor.selection.picked = {};
    editor.viewer.playback.show_step(step);
    if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) start_drag(editor, {.click = ask_new_marker});
}

} // namespace tool
