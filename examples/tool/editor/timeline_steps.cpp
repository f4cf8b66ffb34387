// The timeline's band of steps, where they are retimed and reordered.
#include <algorithm>
#include <cmath>
#include <cstring>

#include "../animations/animation_text.hpp"
#include "../viewer/timeline_drawing.hpp"
#include "editor.hpp"
#include "timeline_actions.hpp"

namespace tool {

namespace {

void draw_step_block(Editor& editor, const TimelineBand& band, int step) {
    const glm::vec2 least(step_x(editor, step), band.top);
    const glm::vec2 greatest(step_x(editor, step + 1), band.bottom - 1);
    const float width = greatest.x - least.x;
    if (width == 0) return;
    const bool lit = selected_steps(editor).contains(step);
    ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(least), {greatest.x - (width > 3 ? 1 : 0), greatest.y},
                                              step_color(shown_animation(editor), step, lit));
    const std::string duration = decimal(milliseconds(editor.selection.times.duration(step)));
    if (mapping_widgets()) map_area(text("step ", step), least, greatest, duration);
    if (width < em(0.9f)) return;
    // A long step keeps its picture and its duration in view.
    const TimeAxis& axis = editor.timeline.axis;
    const float left = width > em(8) ? std::min(std::max(least.x, axis.left), greatest.x - em(8)) : least.x;
    const float right = width > em(8) ? std::max(std::min(greatest.x, axis.right()), left + em(8)) : greatest.x;
    const float line = greatest.y - std::floor(em(1.15f));
    draw_thumbnail(editor, step, {left + 2, least.y + 2}, {right - 3, line});
    for (const std::string& words : {duration + " ms", duration}) {
        const float x = std::floor(std::max((left + right - text_width(words)) / 2, left + 1));
        if (label_if_room({x, line}, right, words, lit ? colors::bright : colors::dim)) return;
    }
}

/// Returns the step whose right edge the pointer is on, if it is on one.
std::optional<int> step_ending_at_pointer(const Editor& editor) {
    const int edge = editor.selection.times.edge_near(editor.timeline.axis.time_at(pointer().x));
    const int step = pointed_step(editor);
    const bool is_past_end = pointer().x >= step_x(editor, editor.selection.times.count());
    const float width = step_x(editor, step + 1) - step_x(editor, step);
    const float reach = is_past_end ? em(0.8f) : std::min(em(0.4f), width / 4);
    if (edge == 0 || reach < 1 || std::abs(pointer().x - step_x(editor, edge)) > reach) return std::nullopt;
    return edge - 1;
}

std::string durations_text(const std::vector<fb::Time>& durations, double rate) {
    const auto one = [rate](fb::Time time) {
        const double ticks = time.seconds() * rate;
        return text(decimal(milliseconds(time)), " ms",
                    rate < 1000 ? text(" (", decimal(ticks), decimal(ticks) == "1" ? " tick)" : " ticks)") : "");
    };
    if (durations.size() <= 2)
        return one(durations.front()) + (durations.size() == 2 ? ", " + one(durations.back()) : "");
    fb::Time sum;
    for (const fb::Time duration : durations) sum += duration;
    return text(one(sum), " for ", count_of(durations), " steps");
}

void drag_step_edge(Editor& editor, int step) {
    const fb::Steps selected = selected_steps(editor);
    const fb::Steps steps = selected.contains(step) && editor.selection.picked.steps ? selected : fb::Steps{step, step};
    const StepTimes& times = editor.selection.times;
    const fb::Time slip = times.start(step + 1) - editor.timeline.axis.time_at(pointer().x);
    const auto move = [step, steps, times, slip](Editor& now) {
        const ImGuiIO& io = ImGui::GetIO();
        const double rate = io.KeyCtrl ? 1000 : now.timeline.tick_rate;
        const fb::Time end = now.timeline.axis.time_at(pointer().x) + slip;
        const bool rolls = io.KeyShift && step + 1 < times.count();
        const std::vector<fb::Time> durations =
            rolls ? rolled(times, step, end, rate) : stretched(times, steps, step, end, rate);
        const int first = rolls ? step : steps.first;
        preview_drag(now, durations_text(durations, rate), durations_command(now, first, durations),
                     times.with(first, durations));
    };
    start_drag(editor, {.cursor = ImGuiMouseCursor_ResizeEW, .move = move});
}

/// Draws where steps would go if they were dropped, and returns the step that they would come before.
int show_drop_place(const Editor& editor, const TimelineBand& band) {
    const int edge = editor.selection.times.edge_near(editor.timeline.axis.time_at(pointer().x));
    const float x = step_x(editor, edge);
    ImGui::GetWindowDrawList()->AddRectFilled({x - 2, band.top}, {x + 2, band.bottom}, colors::accent);
    return edge;
}

void press_step(Editor& editor, const TimelineBand& band, int step) {
    Playback& playback = editor.viewer.playback;
    if (ImGui::GetIO().KeyShift) {
        playback.paused = true;
        pick_steps(editor, editor.selection.step, step);
        return;
    }
    Picked& picked = editor.selection.picked;
    if (!selected_steps(editor).contains(step)) picked.steps.reset();
    picked.marker.reset();
    playback.show_step(step);
    const fb::Steps steps = selected_steps(editor);
    const auto move = [band, steps, step](Editor& now) {
        show_drop_place(now, band);
        const float half = (band.bottom - band.top) / 2;
        draw_thumbnail(now, step, {pointer().x - half, band.top}, {pointer().x + half, band.bottom - em()}, 0.75f);
        now.drag->readout = "Move " + steps_text(steps);
    };
    const auto drop = [band, steps](Editor& now) {
        const int edge = show_drop_place(now, band);
        if (edge < steps.first) move_selected_steps(now, edge);
        if (edge > steps.last + 1) move_selected_steps(now, edge - (steps.last + 1 - steps.first));
    };
    const auto click = [twice = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)](Editor& now) {
        now.selection.picked = {};
        if (twice) ask_duration(now, pointer());
    };
    start_drag(editor, {.cursor = ImGuiMouseCursor_Hand, .move = move, .drop = drop, .click = click});
}

/// Takes the cells that are dragged from the sheet. The timeline must be the last item.
void accept_frames(Editor& editor, const TimelineBand& band) {
    if (!ImGui::BeginDragDropTarget()) return;
    constexpr auto flags = ImGuiDragDropFlags_AcceptBeforeDelivery | ImGuiDragDropFlags_AcceptNoDrawDefaultRect;
    if (const ImGuiPayload* payload = ImGui::AcceptDragDropPayload("frames", flags)) {
        const int edge = show_drop_place(editor, band);
        std::vector<int> frames(static_cast<std::size_t>(payload->DataSize) / sizeof(int));
        if (!frames.empty()) std::memcpy(frames.data(), payload->Data, frames.size() * sizeof(int));
        if (payload->IsDelivery() && !frames.empty()) insert_frames(editor, edge, frames);
    }
    ImGui::EndDragDropTarget();
}

} // namespace

void step_band(Editor& editor, const TimelineBand& band) {
    const fb::Steps in_view = steps_in_view(editor);
    for (int step = in_view.first; step <= in_view.last; ++step) draw_step_block(editor, band, step);
    accept_frames(editor, band);
    if (!band.hovered) return;
    if (band.right_clicked()) open_step_menu(editor);
    if (const std::optional<int> step = step_ending_at_pointer(editor)) {
        const float x = step_x(editor, *step + 1);
        ImGui::GetWindowDrawList()->AddRectFilled({x - 2, band.top}, {x + 1, band.bottom - 1}, colors::accent);
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
        timeline_tip(editor, text("Drag to retime step ", *step,
                                  "\nShift: take the time from the next step\nCtrl: do not snap"));
        if (band.pressed()) drag_step_edge(editor, *step);
    } else if (pointer().x < step_x(editor, editor.selection.times.count())) {
        timeline_tip(editor,
                     step_text(editor.selection.contents->asset, shown_animation(editor), pointed_step(editor)) +
                         "\nDrag to reorder, or double-click to type a duration");
        if (band.pressed()) press_step(editor, band, pointed_step(editor));
    } else if (band.pressed()) {
        editor.selection.picked = {};
    }
}

} // namespace tool
