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

constexpr ImU32 band_color = IM_COL32(38, 41, 56, 255);

/// Shows the whole animation with room to lengthen it, unless most steps would then be too thin to work with.
void fit_time_axis(TimeAxis& axis, const StepTimes& times) {
    std::vector<fb::Time> durations;
    durations.reserve(static_cast<std::size_t>(times.count()));
    for (int step = 0; step < times.count(); ++step) durations.push_back(times.duration(step));
    const auto middle = durations.begin() + (times.count() - 1) / 2;
    std::nth_element(durations.begin(), middle, durations.end());
    axis.fit(times.length() * 1.15);
    axis.pixels_per_second = std::clamp(axis.pixels_per_second, static_cast<double>(em(2.2f)) / middle->seconds(),
                                        static_cast<double>(em(12)) / middle->seconds());
}

/// The scale stays as it is after an edit, so that an edge stays where it was dropped, unless the end is out of view.
void update_time_axis(Editor& editor) {
    TimelineState& timeline = editor.timeline;
    const AnimationSelection& selection = editor.selection;
    TimeAxis& axis = timeline.axis;
    if (editor.drag) return;
    if (timeline.fitted_to != selection.name) {
        fit_time_axis(axis, selection.times);
        timeline.fitted_to = selection.name;
        timeline.fits_itself = true;
        timeline.revealed = -1;
    }
    const double share = selection.times.length().seconds() / axis.seconds_in_view();
    if (timeline.fits_itself && axis.start == 0 && (share > 0.98 || share < 0.3)) fit_time_axis(axis, selection.times);
    // Scrolling under the pointer would take away what the user is about to press.
    const bool is_pointed_at = ImGui::IsWindowHovered() && !editor.viewer.playback.paused;
    if (std::exchange(timeline.revealed, selection.step) != selection.step && !is_pointed_at)
        axis.reveal(playhead_time(editor));
}

void scroll_and_zoom(Editor& editor, bool hovered) {
    TimeAxis& axis = editor.timeline.axis;
    const fb::Time length = editor.selection.times.length();
    const ImGuiIO& io = ImGui::GetIO();
    if (hovered && pointer().x < axis.left) {
        ImGui::SetScrollY(ImGui::GetScrollY() - io.MouseWheel * em(3));
    } else if (hovered) {
        axis.scroll(-(io.MouseWheelH + (io.KeyShift ? io.MouseWheel : 0)) * em(6));
        if (io.MouseWheel != 0 && !io.KeyShift) {
            axis.zoom(std::pow(1.25, static_cast<double>(io.MouseWheel)), pointer().x, length);
            editor.timeline.fits_itself = false;
        }
    }
    if (ImGui::IsItemActive() && !ImGui::IsItemActivated() && ImGui::IsMouseDown(ImGuiMouseButton_Middle)) {
        axis.scroll(-io.MouseDelta.x);
        ImGui::SetScrollY(ImGui::GetScrollY() - io.MouseDelta.y);
    }
    const bool drags_here = editor.drag && !editor.stage.owns_drag;
    if (drags_here && editor.drag->has_moved && ImGui::IsMousePosValid()) {
        const float beyond = pointer().x - std::clamp(pointer().x, axis.left, axis.right() - em());
        axis.scroll(beyond * 20 * std::min(io.DeltaTime, 0.05f));
        if (beyond != 0) editor.viewer.animating = true;
    }
    // While an edge is dragged the length changes, and the view must not slide under the pointer for that.
    const double slack = drags_here ? axis.seconds_in_view() : 0;
    axis.start = std::clamp(axis.start, 0.0, axis.last_start(length) + slack);
}

void time_scroll_bar(Editor& editor) {
    TimeAxis& axis = editor.timeline.axis;
    const double last = axis.last_start(editor.selection.times.length());
    if (last == 0 || (axis.start == 0 && axis.x_of(editor.selection.times.length()) <= axis.right())) return;
    const glm::vec2 least(axis.left, ImGui::GetCursorScreenPos().y);
    ImGui::SetCursorScreenPos(to_imgui(least));
    ImGui::InvisibleButton("scroll", {axis.width, em(0.7f)});
    map_item("scroll");
    tooltip("Drag to scroll. On the timeline the wheel zooms, and Shift with the wheel or the middle button scrolls");
    const float thumb = std::max(axis.width * static_cast<float>(1 / (1 + last / axis.seconds_in_view())), em(2));
    const float travel = std::max(axis.width - thumb, 1.0f);
    const auto thumb_left = [&] { return axis.left + travel * static_cast<float>(std::min(axis.start / last, 1.0)); };
    if (ImGui::IsItemActive()) {
        const bool jumps =
            ImGui::IsItemActivated() && (pointer().x < thumb_left() || pointer().x > thumb_left() + thumb);
        const float moved = ImGui::IsItemActivated() ? 0 : ImGui::GetIO().MouseDelta.x;
        const float by = jumps ? pointer().x - thumb / 2 - thumb_left() : moved;
        axis.start = std::clamp(axis.start + last * static_cast<double>(by / travel), 0.0, last);
    }
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(to_imgui(least), {axis.right(), least.y + em(0.7f)}, band_color, em());
    list.AddRectFilled({thumb_left(), least.y}, {thumb_left() + thumb, least.y + em(0.7f)},
                       ImGui::IsItemHovered() || ImGui::IsItemActive() ? colors::dim : IM_COL32(96, 102, 130, 255),
                       em());
}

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
    scroll_and_zoom(editor, hovered);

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
        ImGui::GetWindowDrawList()->AddRectFilled({axis.left, band.top}, {axis.right(), band.bottom - 1}, band_color);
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
