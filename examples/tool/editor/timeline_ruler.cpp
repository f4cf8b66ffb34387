// The timeline's ruler, on which the playhead is dragged, and the steps' numbers, along which a range is selected.
#include <algorithm>
#include <cmath>

#include "../animations/animation_text.hpp"
#include "../viewer/timeline_drawing.hpp"
#include "editor.hpp"
#include "timeline_actions.hpp"

namespace tool {

namespace {

/// Returns the least of 1, 2, 5, 10, 20 and so on that is at least `least`.
double round_interval(double least) {
    const double power = std::pow(10.0, std::floor(std::log10(std::max(least, 1.0))));
    for (const double factor : {1.0, 2.0, 5.0})
        if (power * factor >= least) return power * factor;
    return power * 10;
}

/// Draws a short line at each multiple of `interval` seconds that is in view, and with `labelled` its time.
void draw_ruler_marks(const TimeAxis& axis, const TimelineBand& band, double interval, bool labelled) {
    const float height = labelled ? band.bottom - band.top - 3 : em(0.25f);
    for (auto mark = static_cast<std::int64_t>(axis.start / interval);; ++mark) {
        const fb::Time time = fb::seconds(static_cast<double>(mark) * interval);
        const float x = axis.x_of(time);
        if (x > axis.right()) return;
        ImGui::GetWindowDrawList()->AddRectFilled({x, band.bottom - 1 - height}, {x + 1, band.bottom - 1},
                                                  with_alpha(colors::dim, 110));
        if (labelled) label_at({x + 4, band.top}, decimal(milliseconds(time), 0), colors::dim);
    }
}

void scrub_to_pointer(Editor& editor) {
    const int step = pointed_step(editor);
    const fb::Time time = editor.timeline.axis.time_at(pointer().x);
    editor.viewer.playback.show_step(step, time - editor.selection.times.start(step));
}

} // namespace

fb::Time playhead_time(const Editor& editor) {
    const Playback& playback = editor.viewer.playback;
    const UnrolledAnimation& animation = playback.animation();
    const int position = playback.position();
    const Segment segment = animation[position];
    const fb::Time offset = std::min(playback.time() - segment.start, segment.duration);
    const fb::Order order = animation.source().order;
    const bool runs_backwards = !playback.paused && order != fb::Order::forward &&
                                (order == fb::Order::reverse || animation[position + 1].step < segment.step);
    return editor.selection.times.start(segment.step) + (runs_backwards ? segment.duration - offset : offset);
}

void ruler_band(Editor& editor, const TimelineBand& band) {
    const TimeAxis& axis = editor.timeline.axis;
    const double tick = 1 / editor.timeline.tick_rate;
    if (tick * axis.pixels_per_second >= 4) draw_ruler_marks(axis, band, tick, false);
    const float label = text_width(decimal(milliseconds(axis.time_at(axis.right())), 0)) + em(3);
    draw_ruler_marks(axis, band, round_interval(1000 * static_cast<double>(label) / axis.pixels_per_second) / 1000,
                     true);
    map_area("ruler", {axis.left, band.top}, {axis.right(), band.bottom}, decimal(axis.pixels_per_second, 3));
    if (!band.hovered) return;
    ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    timeline_tip(editor, "Drag to scrub. The wheel zooms");
    if (band.pressed())
        start_drag(editor, {.cursor = ImGuiMouseCursor_ResizeEW, .move = scrub_to_pointer, .has_moved = true});
}

void number_band(Editor& editor, const TimelineBand& band) {
    const fb::Steps selected = selected_steps(editor);
    const fb::Steps in_view = steps_in_view(editor);
    const TimeAxis& axis = editor.timeline.axis;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    float written_until = -1e6f;
    for (int step = in_view.first; step <= in_view.last; ++step) {
        const glm::vec2 least(step_x(editor, step), band.top);
        const glm::vec2 greatest(step_x(editor, step + 1), band.bottom - 1);
        if (least.x == greatest.x) continue;
        const float gap = greatest.x - least.x > 3 ? 1 : 0;
        list.AddRectFilled(to_imgui(least), {greatest.x - gap, greatest.y},
                           selected.contains(step) ? colors::selected : IM_COL32(68, 74, 100, 255));
        if (mapping_widgets()) map_area(text("number ", step), least, greatest, selected.contains(step) ? "on" : "off");
    }
    for (int step = in_view.first; step <= in_view.last; ++step) {
        const float x = std::max(step_x(editor, step), axis.left) + 5;
        if (x < written_until) continue;
        const bool starts_loop = step > 0 && step == shown_animation(editor).loop_from;
        const std::string words = text(step, starts_loop ? "  loop" : "");
        label_at({x, band.top + 1}, words, colors::bright);
        const bool is_crowded = step_x(editor, step + 1) - step_x(editor, step) < em(0.7f);
        written_until = x + text_width(words) + em(is_crowded ? 2 : 0.3f);
    }
    if (!band.hovered) return;
    timeline_tip(editor, "Drag along here to select a range of steps");
    if (band.right_clicked()) open_step_menu(editor);
    if (!band.pressed()) return;
    const int anchor = ImGui::GetIO().KeyShift ? editor.selection.step : pointed_step(editor);
    editor.viewer.playback.show_step(anchor);
    const auto extend = [anchor, shape = selected_shape(editor)](Editor& now) {
        pick_steps(now, anchor, pointed_step(now));
        now.selection.picked.shape = shape;
        now.drag->readout = steps_text(selected_steps(now));
    };
    start_drag(editor, {.move = extend, .has_moved = true});
}

} // namespace tool
