// The timeline's rows that show on which steps each box and point is.
#include <algorithm>
#include <cmath>

#include "../common/text.hpp"
#include "../viewer/timeline_drawing.hpp"
#include "editor.hpp"
#include "stage_actions.hpp"
#include "timeline_actions.hpp"

namespace tool {

namespace {

fb::Rect bar_of(const Editor& editor, const TimelineBand& band, const Shape& shape) {
    const float left = step_x(editor, shape.steps.first);
    return {left, band.top + 1, std::max(step_x(editor, shape.steps.last + 1) - 1 - left, 1.0f),
            band.bottom - band.top - 3};
}

void draw_bar(const Editor& editor, const TimelineBand& band, const Shape& shape, bool lit) {
    const fb::Rect bar = bar_of(editor, band, shape);
    const glm::vec2 least(bar.x, bar.y);
    const glm::vec2 greatest = least + glm::vec2(bar.width, bar.height);
    const ImU32 color = shape.is_point ? colors::point : colors::box;
    ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(least), to_imgui(greatest), with_alpha(color, lit ? 235 : 120),
                                              bar.width > 8 ? 3 : 0);
    if (mapping_widgets())
        map_area(text("bar ", shape.name, " ", shape.steps.first), least, greatest, steps_text(shape.steps));
    if (bar.width > em(2))
        label_if_room({std::max(least.x, editor.timeline.axis.left) + 6, least.y}, greatest.x,
                      printable(shape.name, 40), lit ? colors::background : colors::bright);
}

/// Drags one end of a bar, or with a `side` of 0 all of it. It stops at the bars beside it in its row.
void drag_bar(Editor& editor, const std::vector<int>& row, int place, int side) {
    const std::vector<Shape>& shapes = editor.selection.shapes;
    const fb::Steps room{place > 0 ? at(shapes, at(row, place - 1)).steps.last + 1 : 0,
                         place + 1 < count_of(row) ? at(shapes, at(row, place + 1)).steps.first - 1
                                                   : editor.selection.times.count() - 1};
    const auto move = [shapes, room, side, index = at(row, place), start = pointed_step(editor)](Editor& now) {
        std::vector<Shape> changed = shapes;
        Shape& shape = at(changed, index);
        fb::Steps& steps = shape.steps;
        const int edge = now.selection.times.edge_near(now.timeline.axis.time_at(pointer().x));
        const int by = std::clamp(pointed_step(now) - start, room.first - steps.first, room.last - steps.last);
        if (side < 0) steps.first = std::clamp(edge, room.first, steps.last);
        if (side > 0) steps.last = std::clamp(edge - 1, steps.first, room.last);
        if (side == 0) steps = {steps.first + by, steps.last + by};
        now.viewer.playback.show_step(side < 0 ? steps.first : side > 0 ? steps.last : start + by);
        now.selection.picked.shape = shape;
        const std::string readout = text(printable(shape.name, 40), " on ", steps_text(steps));
        const std::string label = text("Change the steps of a ", shape.noun());
        preview_drag(now, readout, shapes_command(now, label, changed), changed);
    };
    start_drag(editor, {.cursor = side == 0 ? ImGuiMouseCursor_Hand : ImGuiMouseCursor_ResizeEW, .move = move});
}

void point_at_bar(Editor& editor, const TimelineBand& band, const std::vector<int>& row, int place, int side) {
    const Shape& shape = at(editor.selection.shapes, at(row, place));
    ImGui::SetMouseCursor(side == 0 ? ImGuiMouseCursor_Hand : ImGuiMouseCursor_ResizeEW);
    timeline_tip(editor, shape_text(shape, shape.steps) + "\nDrag it, or one of its ends, to other steps");
    if (!band.pressed() && !band.right_clicked()) return;
    editor.viewer.playback.show_step(std::clamp(pointed_step(editor), shape.steps.first, shape.steps.last));
    choose_tool(editor, StageTool::select);
    pick_shape(editor, shape);
    if (band.right_clicked()) {
        ImGui::OpenPopup("shape menu");
        return;
    }
    editor.selection.picked.steps.reset();
    drag_bar(editor, row, place, side);
    if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left))
        editor.drag->click = [shape](Editor& now) { ask_shape_name(now, shape, pointer()); };
}

/// A double click on a step without the shape puts a copy of the one before there, or of the row's first.
void point_at_gap(Editor& editor, const TimelineBand& band, const std::vector<int>& row) {
    const int step = pointed_step(editor);
    Shape copy = at(editor.selection.shapes, row.front());
    for (const int index : row)
        if (at(editor.selection.shapes, index).steps.first <= step) copy = at(editor.selection.shapes, index);
    if (copy.steps.contains(step)) return; // the pointer is past the last step
    copy.steps = {step, step};
    timeline_tip(editor, text("Double-click to put ", in_quotes(copy.name), " on step ", step));
    if (band.right_clicked()) open_step_menu(editor);
    if (!band.pressed()) return;
    editor.selection.picked = {};
    editor.viewer.playback.show_step(step);
    editor.selection.step = step;
    if (!ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) return;
    std::vector<Shape> shapes = editor.selection.shapes;
    shapes.push_back(copy);
    if (editor.apply(shapes_command(editor, text("Copy a ", copy.noun()), shapes))) pick_shape(editor, copy);
}

} // namespace

void shape_band(Editor& editor, const TimelineBand& band, const std::vector<int>& row) {
    const std::optional<Shape> selected = selected_shape(editor);
    const fb::Steps in_view = steps_in_view(editor);
    std::optional<std::pair<int, int>> pointed; // a place in the row, and the side of that bar
    for (int place = 0; place < count_of(row); ++place) {
        const Shape& shape = at(editor.selection.shapes, at(row, place));
        if (shape.steps.last < in_view.first || shape.steps.first > in_view.last) continue;
        draw_bar(editor, band, shape, shape == selected);
        const fb::Rect bar = bar_of(editor, band, shape);
        const std::optional<Grip> grip = grip_at(bar, {pointer().x, bar.y}, em(0.4f));
        const bool is_inside = pointer().x >= bar.x && pointer().x <= bar.x + bar.width;
        if (band.hovered && grip && (is_inside || !pointed)) pointed = {place, grip->x};
    }
    if (pointed) {
        point_at_bar(editor, band, row, pointed->first, pointed->second);
    } else if (band.hovered) {
        point_at_gap(editor, band, row);
    }
}

} // namespace tool
