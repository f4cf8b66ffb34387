// What the pointer does on the stage with each tool. stage.hpp declares `point_at_stage`.
#include <GLFW/glfw3.h>

#include <glm/common.hpp>

#include "../common/text.hpp"
#include "editor.hpp"
#include "stage_actions.hpp"

namespace tool {

namespace {

struct HeldShape {
    Shape shape;
    /// The part that is held, as it is seen on the screen.
    Grip grip{0, 0};
};

glm::vec2 pointed_pixel(const Editor& editor) {
    return editor.stage.frame.to_frame(pointer());
}

/// Finds what a press would take hold of: first the selected box's handles, then points, then edges, and then the
/// smallest box, so that one inside another can be reached.
std::optional<HeldShape> shape_under_pointer(const Editor& editor) {
    const std::optional<Shape> selected = selected_shape(editor);
    std::optional<HeldShape> best;
    std::pair<int, float> best_rank;
    for (const Shape& shape : editor.selection.shapes) {
        if (!is_on_stage(editor, shape)) continue;
        const fb::Rect rect = editor.stage.frame.to_screen(shape.rect);
        std::optional<Grip> grip = grip_at(rect, pointer(), em(shape.is_point ? 0.6f : 0.35f));
        if (!grip) continue;
        if (shape.is_point) grip = Grip(0, 0);
        const bool on_edge = *grip != Grip(0, 0);
        const int order = shape == selected && (on_edge || shape.is_point) ? 0 : shape.is_point ? 1 : on_edge ? 2 : 3;
        const std::pair rank(order, rect.width * rect.height - (shape == selected ? 1.0f : 0.0f));
        if (best && rank >= best_rank) continue;
        best = {shape, *grip};
        best_rank = rank;
    }
    return best;
}

ImGuiMouseCursor cursor_for(Grip grip) {
    if (grip == Grip(0, 0)) return ImGuiMouseCursor_Hand;
    if (grip.y == 0) return ImGuiMouseCursor_ResizeEW;
    if (grip.x == 0) return ImGuiMouseCursor_ResizeNS;
#ifdef GLFW_RESIZE_NWSE_CURSOR
    return grip.x == grip.y ? ImGuiMouseCursor_ResizeNWSE : ImGuiMouseCursor_ResizeNESW;
#else // GLFW 3.3 has no diagonal cursors
    return ImGuiMouseCursor_ResizeEW;
#endif
}

/// Thickens the edges that a press would move.
void light_grip(const fb::Rect& rect, Grip grip) {
    const glm::vec2 least(rect.x, rect.y);
    const glm::vec2 greatest = least + glm::vec2(rect.width, rect.height);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float x = grip.x < 0 ? least.x : greatest.x;
    const float y = grip.y < 0 ? least.y : greatest.y;
    if (grip == Grip(0, 0)) outline(least, greatest, colors::box, 2);
    if (grip.x != 0) list.AddRectFilled({x - 1, least.y}, {x + 1, greatest.y}, colors::bright);
    if (grip.y != 0) list.AddRectFilled({least.x, y - 1}, {greatest.x, y + 1}, colors::bright);
}

void drag_shape(Editor& editor, const HeldShape& held) {
    const Grip grip = editor.stage.frame.turned(held.grip);
    const auto move = [grip, shape = held.shape, shapes = editor.selection.shapes, start = pointed_pixel(editor),
                       steps = steps_to_change(editor, held.shape)](Editor& now) {
        glm::vec2 by = pointed_pixel(now) - start;
        if (ImGui::GetIO().KeyShift && grip == Grip(0, 0)) (std::abs(by.x) < std::abs(by.y) ? by.x : by.y) = 0;
        Shape moved = shape;
        moved.rect = dragged_rect(shape.rect, grip, by);
        now.selection.picked.shape = moved;
        const std::vector<Shape> changed = reshaped(shapes, shape, steps, moved.rect);
        const std::string label = text(grip == Grip(0, 0) ? "Move a " : "Resize a ", shape.noun());
        preview_drag(now, shape_text(moved, steps), shapes_command(now, label, changed), changed);
    };
    start_drag(editor, {.cursor = cursor_for(held.grip), .move = move});
}

void point_to_select(Editor& editor, const std::optional<HeldShape>& held, bool pressed) {
    if (!held) {
        if (!pressed) return;
        const auto pan = [from = pointer() - editor.stage.view.placement.position](Editor& now) {
            pan_stage(now.viewer, now.stage.view, pointer() - from - now.stage.view.placement.position);
        };
        const auto unpick = [](Editor& now) { now.selection.picked = {.steps = now.selection.picked.steps}; };
        start_drag(editor, {.cursor = ImGuiMouseCursor_Hand, .move = pan, .click = unpick});
        return;
    }
    ImGui::SetMouseCursor(cursor_for(held->grip));
    if (!held->shape.is_point) light_grip(editor.stage.frame.to_screen(held->shape.rect), held->grip);
    if (!pressed) return;
    pick_shape(editor, held->shape);
    drag_shape(editor, *held);
    if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left))
        editor.drag->click = [shape = held->shape](Editor& now) { ask_shape_name(now, shape, pointer()); };
}

/// Draws a box from the pixel that was pressed to the one under the pointer, or puts a point on the nearest corner.
void point_to_draw(Editor& editor, bool is_point, bool pressed) {
    const auto drawn = [is_point, start = pointed_pixel(editor), blank = new_shape(editor, is_point, {})](Editor& now) {
        const glm::vec2 corner = glm::round(pointed_pixel(now)) + 0.0f;
        Shape shape = blank;
        shape.rect = is_point ? fb::Rect{corner.x, corner.y, 0, 0} : rect_between(start, pointed_pixel(now));
        return shape;
    };
    const auto show = [drawn](Editor& now) {
        const Shape shape = drawn(now);
        const fb::Rect rect = now.stage.frame.to_screen(shape.rect);
        shape.is_point ? draw_point({rect.x, rect.y}) : draw_box(rect);
        if (now.drag) now.drag->readout = shape_text(shape, shape.steps);
    };
    show(editor);
    if (!pressed) return;
    editor.viewer.playback.paused = true;
    const auto add = [drawn](Editor& now) { add_and_name_shape(now, drawn(now)); };
    const auto click = [is_point, add](Editor& now) {
        is_point ? add(now) : now.say("Drag from one corner of the box to the other");
    };
    start_drag(editor, {.move = show, .drop = add, .click = click});
}

void point_to_pivot(Editor& editor, bool pressed) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    if (!pressed) return;
    editor.viewer.playback.paused = true;
    start_drag(editor, {.cursor = ImGuiMouseCursor_Hand,
                        .move =
                            [command_for = pivot_mover(editor)](Editor& now) {
                                const float parts = ImGui::GetIO().KeyShift ? 2 : 1;
                                const glm::vec2 pixel = glm::round(pointed_pixel(now) * parts) / parts + 0.0f;
                                const glm::dvec2 shown(pixel);
                                preview_drag(now, text("pivot: ", decimal(shown.x), ", ", decimal(shown.y)),
                                             command_for(pixel));
                            },
                        .has_moved = true});
}

} // namespace

void point_at_stage(Editor& editor) {
    // A press that ends the typing of a shape's number must not also pick another shape, or the number would be lost.
    const bool is_typing = ImGui::GetIO().WantTextInput && selected_shape(editor);
    const bool pressed = ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !is_typing;
    const std::optional<HeldShape> held = shape_under_pointer(editor);
    switch (editor.stage.tool) {
    case StageTool::select: point_to_select(editor, held, pressed); break;
    case StageTool::box: point_to_draw(editor, false, pressed); break;
    case StageTool::point: point_to_draw(editor, true, pressed); break;
    case StageTool::pivot: point_to_pivot(editor, pressed); break;
    }
    if (!ImGui::IsMouseReleased(ImGuiMouseButton_Right)) return;
    editor.viewer.playback.paused = true;
    editor.selection.picked.shape.reset();
    if (held) pick_shape(editor, held->shape);
    editor.stage.menu_pixel = glm::round(pointed_pixel(editor)) + 0.0f;
    ImGui::OpenPopup("stage menu");
}

} // namespace tool
