#include "timeline.hpp"

#include <algorithm>
#include <cmath>

#include "../common/text.hpp"
#include "../viewer/timeline_drawing.hpp"
#include "editor.hpp"
#include "stage_actions.hpp"
#include "timeline_actions.hpp"

namespace tool {

namespace {

/// Draws the name of a row of shapes at the left, where a press picks it.
void shape_row_heading(Editor& editor, const TimelineBand& band, const Shape& first, float left) {
    const float right = editor.timeline.axis.left;
    const std::string shown = fitted_name(first.name, right - left - em(0.6f));
    label_at({left, std::floor((band.top + band.bottom - em()) / 2)}, shown,
             first.is_point ? colors::point : colors::box);
    if (!band.hovered || pointer().x >= right) return;
    timeline_tip(editor, text(first.noun(), " ", in_quotes(first.name), "\nDouble-click to rename it"));
    if (band.pressed()) pick_shape(editor, first);
    if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left))
        start_drag(editor, {.click = [first](Editor& now) { ask_shape_name(now, first, pointer()); }});
}

void timeline_bands(Editor& editor) {
    TimeAxis& axis = editor.timeline.axis;
    const AnimationSelection& selection = editor.selection;
    const glm::vec2 corner = to_glm(ImGui::GetCursorScreenPos());
    const float row_height = std::floor(em(1.35f));
    const float marker_height = marker_flags_height(shown_animation(editor).markers.size() > 1 ? 2 : 1);
    const float fixed = 2 * row_height + marker_height + static_cast<float>(selection.rows.size()) * row_height;
    const float step_height = std::floor(std::clamp(ImGui::GetWindowHeight() - fixed - 1, em(3.6f), em(8)));
    const glm::vec2 size(ImGui::GetContentRegionAvail().x, std::max(fixed + step_height, ImGui::GetWindowHeight() - 1));
    axis.left = corner.x + std::floor(em(5));
    axis.width = std::max(corner.x + size.x - axis.left, em(2));
    update_time_axis(editor);
    ImGui::InvisibleButton("bands", {std::max(size.x, 1.0f), size.y},
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonMiddle);
    const bool hovered = ImGui::IsItemHovered();
    scroll_and_zoom_time(editor, hovered);

    float top = corner.y;
    const auto next_band = [&](const char* heading, float height, const auto& draw) {
        TimelineBand band{top, top + height,
                          hovered && !editor.drag && pointer().y >= top && pointer().y < top + height};
        top = band.bottom;
        const TimelineBand with_heading = band;
        if (!ImGui::IsRectVisible({corner.x, band.top}, {axis.right(), band.bottom})) return with_heading;
        label_at({corner.x, std::floor((band.top + band.bottom - em()) / 2)}, heading, colors::dim);
        band.hovered = band.hovered && pointer().x >= axis.left;
        ImGui::PushClipRect({axis.left, corner.y}, {axis.right(), corner.y + size.y}, true);
        ImGui::GetWindowDrawList()->AddRectFilled({axis.left, band.top}, {axis.right(), band.bottom - 1}, colors::band);
        draw(editor, band);
        ImGui::PopClipRect();
        return with_heading;
    };
    next_band("ms", row_height, ruler_band);
    next_band("markers", marker_height, marker_band);
    next_band("select", row_height, number_band);
    next_band("steps", step_height, step_band);
    for (const std::vector<int>& row : selection.rows) {
        const auto draw = [&](Editor& now, const TimelineBand& band) { shape_band(now, band, row); };
        shape_row_heading(editor, next_band("", row_height, draw), at(selection.shapes, row.front()), corner.x);
    }

    ImGui::PushClipRect({axis.left - 1, corner.y}, {axis.right(), corner.y + size.y}, true);
    const float playhead = axis.x_of(playhead_time(editor));
    draw_playhead(playhead, corner.y, corner.y + row_height);
    ImGui::GetWindowDrawList()->AddRectFilled({playhead - 1, corner.y + row_height}, {playhead + 1, top},
                                              with_alpha(colors::bright, 90));
    if (!editor.stage.owns_drag) continue_drag(editor);
    ImGui::PopClipRect();
    timeline_menu(editor);
}

} // namespace

bool TimelineBand::pressed() const {
    return hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left);
}

bool TimelineBand::right_clicked() const {
    return hovered && ImGui::IsMouseReleased(ImGuiMouseButton_Right);
}

void timeline_tip(const Editor& editor, const std::string& words) {
    if (ImGui::GetTime() > editor.timeline.pointer_used_at + 0.4) pointer_tip(words);
}

int pointed_step(const Editor& editor) {
    return editor.selection.times.step_at(editor.timeline.axis.time_at(pointer().x + 0.99f));
}

float step_x(const Editor& editor, int step) {
    return editor.timeline.axis.x_of(editor.selection.times.start(step));
}

fb::Steps steps_in_view(const Editor& editor) {
    const TimeAxis& axis = editor.timeline.axis;
    const StepTimes& times = editor.selection.times;
    return {times.step_at(axis.time_at(axis.left)), times.step_at(axis.time_at(axis.right()))};
}

void timeline_editor(Editor& editor) {
    update_selection(editor);
    const ImGuiIO& io = ImGui::GetIO();
    if (io.MouseDelta.x != 0 || io.MouseDelta.y != 0 || io.MouseWheel != 0 || ImGui::IsAnyMouseDown())
        editor.timeline.pointer_used_at = ImGui::GetTime();
    timeline_bar(editor);
    if (ImGui::BeginChild("bands", {0, -em(0.7f) - ImGui::GetStyle().ItemSpacing.y}, {},
                          ImGuiWindowFlags_NoScrollWithMouse))
        timeline_bands(editor);
    ImGui::EndChild();
    time_scroll_bar(editor);
    draw_prompt(editor);
}

} // namespace tool
