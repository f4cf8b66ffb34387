// The lines of widgets above and under the stage, and its menu. stage.hpp declares these.
#include <array>

#include "../common/text.hpp"
#include "editor.hpp"
#include "stage_actions.hpp"
#include "timeline_actions.hpp"

namespace tool {

namespace {

/// Is a narrow field with its name before it, and returns a new number of pixels.
std::optional<float> pixel_field(const char* name, float current, double least) {
    same_line_if_room(em(3.6f));
    ImGui::AlignTextToFramePadding();
    ImGui::TextDisabled("%s", name);
    ImGui::SameLine(0, em(0.25f));
    ImGui::SetNextItemWidth(em(2.6f));
    const std::optional<double> typed =
        number_field(text("##", name).c_str(), static_cast<double>(current), least, 1e6);
    return typed ? std::optional(static_cast<float>(*typed)) : std::nullopt;
}

void shape_numbers(Editor& editor, const Shape& shape) {
    // A number that is being typed must not pass to another shape.
    ImGui::PushID(text(shape.noun(), shape.steps.first).c_str());
    ImGui::PushID(shape.name.data(), shape.name.data() + shape.name.size());
    ImGui::SetNextItemWidth(em(6.5f));
    if (const std::optional<std::string> name = name_field("##name", shape.name)) rename_shape(editor, shape, *name);
    tooltip(text("The name by which the game asks for this ", shape.noun()));
    fb::Rect rect = shape.rect;
    rect.x = pixel_field("x", rect.x, -1e6).value_or(rect.x);
    rect.y = pixel_field("y", rect.y, -1e6).value_or(rect.y);
    if (!shape.is_point) {
        rect.width = pixel_field("w", rect.width, 0).value_or(rect.width);
        rect.height = pixel_field("h", rect.height, 0).value_or(rect.height);
    }
    if (rect != shape.rect) reshape(editor, shape, rect);
    ImGui::PopID();
    ImGui::PopID();
    same_line_if_room(em(7.5f));
    if (editor.selection.picked.steps) {
        ImGui::TextDisabled("%s", text("on ", steps_text(steps_to_change(editor, shape))).c_str());
    } else {
        checkbox("this step only", editor.stage.this_step_only,
                 text("Change it only on the step that is shown. Otherwise it changes on ", steps_text(shape.steps),
                      ", or on the steps that you select in the timeline"));
    }
}

void pivot_numbers(Editor& editor) {
    const std::vector<std::string> scopes{"the selected steps", "this facing", "this animation", "every frame"};
    ImGui::TextDisabled("pivot of");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(em(10));
    if (const auto scope = choice_field("##pivot of", at(scopes, static_cast<int>(editor.stage.pivot_scope)), scopes)) {
        editor.stage.pivot_scope = static_cast<PivotScope>(*scope);
        editor.stage.pivot_scope_is_chosen = true;
    }
    tooltip("Which frames a change is made in. A frame has one pivot, in all the animations that show it");
    glm::vec2 pivot = editor.stage.pivot;
    pivot.x = pixel_field("x", pivot.x, -1e6).value_or(pivot.x);
    pivot.y = pixel_field("y", pivot.y, -1e6).value_or(pivot.y);
    if (pivot != editor.stage.pivot) editor.apply(pivot_mover(editor)(pivot));
    same_line_if_room(em(6.5f));
    if (button("centre", "Put it in the middle of the frame")) editor.apply(pivot_command(editor, {0.5f, 0.5f}));
    ImGui::SameLine();
    if (button("feet", "Put it under the lowest pixel of this frame's art")) {
        const Contents& contents = *editor.selection.contents;
        const fb::PixelRect art = opaque_area(contents.art, editor.stage.frame_index);
        editor.apply(pivot_mover(editor)({pivot.x, static_cast<float>(art.y + art.height)}));
    }
}

} // namespace

void stage_tool_bar(Editor& editor) {
    constexpr std::array<std::pair<const char*, const char*>, 4> tools{{
        {"select", "Move and resize boxes and points, or drag the picture (Q)"},
        {"+ box##box", "Draw a box, such as a hit box, on the selected steps (W)"},
        {"+ point##point", "Put a point, such as a hand, on the selected steps (E)"},
        {"pivot##move pivot", "Move the point by which the sprite is placed (R)"},
    }};
    for (int index = 0; index < count_of(tools); ++index) {
        const auto tool = static_cast<StageTool>(index);
        if (toggle_button(at(tools, index).first, editor.stage.tool == tool, at(tools, index).second))
            choose_tool(editor, tool);
        ImGui::SameLine(0, index + 1 < count_of(tools) ? 2 : em(0.6f));
    }
    checkbox("onion", editor.viewer.overlays.onion, "Let the earlier steps show through (O)");
    same_line_if_room(em(3.5f));
    if (button("show", "Choose what else is drawn: the pivot, boxes, points and the ground")) ImGui::OpenPopup("show");
    if (begin_menu(editor, "show")) {
        overlay_switches(editor.viewer, Lines::several);
        ImGui::EndPopup();
    }
    same_line_if_room(em(6));
    zoom_buttons(editor.viewer);
}

void stage_number_bar(Editor& editor) {
    ImGui::AlignTextToFramePadding();
    const std::string steps = steps_text(selected_steps(editor));
    if (editor.stage.tool == StageTool::pivot) {
        pivot_numbers(editor);
    } else if (editor.stage.tool == StageTool::box) {
        paragraph(text("Drag to draw a box on ", steps, ", or first select other steps."), colors::dim);
    } else if (editor.stage.tool == StageTool::point) {
        paragraph(text("Click to put a point on ", steps, ", or first select other steps."), colors::dim);
    } else if (const std::optional<Shape> shape = selected_shape(editor)) {
        shape_numbers(editor, *shape);
    } else {
        paragraph("Click a box or a point to change it. Right-click for a menu.", colors::dim);
    }
}

void stage_menu(Editor& editor) {
    if (!begin_menu(editor, "stage menu")) return;
    if (const std::optional<Shape> shape = selected_shape(editor)) {
        shape_menu_items(editor, *shape);
        ImGui::Separator();
    }
    const glm::vec2 pixel = editor.stage.menu_pixel;
    if (menu_item("Draw a box", "W")) choose_tool(editor, StageTool::box);
    if (menu_item("Box around the art")) {
        const fb::PixelRect art = opaque_area(editor.selection.contents->art, editor.stage.frame_index);
        const glm::vec4 sides(glm::ivec4(art.x, art.y, art.width, art.height));
        add_and_name_shape(editor, new_shape(editor, false, {sides.x, sides.y, sides.z, sides.w}));
    }
    if (menu_item("Put a point here")) add_and_name_shape(editor, new_shape(editor, true, {pixel.x, pixel.y, 0, 0}));
    if (menu_item("Put the pivot here")) {
        choose_tool(editor, StageTool::pivot);
        editor.apply(pivot_mover(editor)(pixel));
    }
    if (menu_item("Paste", "Ctrl+V", can_paste(editor))) paste(editor);
    ImGui::EndPopup();
}

} // namespace tool
