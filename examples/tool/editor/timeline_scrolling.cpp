// Fits, zooms and scrolls the timeline. timeline.hpp declares these.
#include <algorithm>
#include <cmath>
#include <utility>

#include "editor.hpp"

namespace tool {

namespace {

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

} // namespace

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

void scroll_and_zoom_time(Editor& editor, bool hovered) {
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
    list.AddRectFilled(to_imgui(least), {axis.right(), least.y + em(0.7f)}, colors::band, em());
    list.AddRectFilled({thumb_left(), least.y}, {thumb_left() + thumb, least.y + em(0.7f)},
                       ImGui::IsItemHovered() || ImGui::IsItemActive() ? colors::dim : IM_COL32(96, 102, 130, 255),
                       em());
}

} // namespace tool
