#include "stage_actions.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "../common/text.hpp"
#include "editor.hpp"
#include "timeline_actions.hpp"

namespace tool {

namespace {

/// Lists a few of the names that the sprite's boxes, or its points, have.
std::vector<std::string> shape_names_in_use(const Editor& editor, bool points) {
    std::set<std::string> names;
    for (const fb::Entry<>& entry : editor.selection.contents->asset.animations)
        for (const Shape& shape : shapes_of(entry.animation))
            if (shape.is_point == points && names.size() < 8) names.insert(shape.name);
    return {names.begin(), names.end()};
}

void copy_to_other_facings(Editor& editor, const Shape& shape) {
    editor.apply(put_shape_command({editor.selection.name}, shape));
}

} // namespace

editing::Command shapes_command(const Editor& editor, std::string label, std::vector<Shape> shapes) {
    return editing::change_animation(
        std::move(label), shown_target(editor),
        [all = std::move(shapes)](fb::Animation<>& animation) { store_shapes(animation, all); });
}

editing::Command put_shape_command(const editing::Target& target, const Shape& shape) {
    if (shape.is_point) return editing::set_point(target, {shape.name, shape.steps, {shape.rect.x, shape.rect.y}});
    return editing::set_box(target, {shape.name, shape.steps, shape.rect});
}

fb::Steps steps_to_change(const Editor& editor, const Shape& shape) {
    const fb::Steps selected = selected_steps(editor);
    const int shown = editor.selection.step;
    if (editor.selection.picked.steps && selected.contains(shown)) return selected;
    return editor.stage.this_step_only ? fb::Steps{shown, shown} : shape.steps;
}

std::string shape_text(const Shape& shape, fb::Steps steps) {
    const auto number = [](float value) { return decimal(static_cast<double>(value), 2); };
    const fb::Rect& rect = shape.rect;
    return text(printable(shape.name, 40), ": ", number(rect.x), ", ", number(rect.y),
                shape.is_point ? "" : text(", ", number(rect.width), "x", number(rect.height)), " on ",
                steps_text(steps));
}

Shape new_shape(const Editor& editor, bool is_point, const fb::Rect& rect) {
    Shape shape{is_point, is_point ? editor.stage.point_name : editor.stage.box_name, selected_steps(editor), rect};
    shape.name = free_shape_name(editor.selection.shapes, shape);
    return shape;
}

void add_and_name_shape(Editor& editor, const Shape& shape) {
    choose_tool(editor, StageTool::select);
    if (!editor.accept(editor.document.preview(put_shape_command(shown_target(editor), shape)))) return;
    pick_shape(editor, shape);
    const fb::Rect place = editor.stage.frame.to_screen(shape.rect);
    editor.prompt = {.title = text("Name of the ", shape.noun()),
                     .words = shape.name,
                     .place = glm::vec2(place.x + place.width, place.y) + em(),
                     .suggestions = shape_names_in_use(editor, shape.is_point),
                     .take = [shape](Editor& now, const std::string& name) {
                         Shape named = shape;
                         named.name = name;
                         const bool replaces =
                             name != shape.name && free_shape_name(now.selection.shapes, named) != name;
                         if (!now.accept(now.document.preview(put_shape_command(shown_target(now), named)))) return;
                         if (replaces) now.say(text("It replaces ", in_quotes(name), " on ", steps_text(shape.steps)));
                         (shape.is_point ? now.stage.point_name : now.stage.box_name) = name;
                         now.selection.picked.shape = named;
                     }};
}

void reshape(Editor& editor, const Shape& shape, const fb::Rect& rect, bool is_nudge) {
    const editing::Command command =
        shapes_command(editor, text(is_nudge ? "Nudge " : "Change ", in_quotes(shape.name)),
                       reshaped(editor.selection.shapes, shape, steps_to_change(editor, shape), rect));
    if (editor.accept(is_nudge ? editor.document.amend(command) : editor.document.apply(command)))
        editor.selection.picked.shape = {shape.is_point, shape.name, shape.steps, rect};
}

void delete_shape(Editor& editor, const Shape& shape) {
    editor.apply(
        shapes_command(editor, text("Delete a ", shape.noun()),
                       reshaped(editor.selection.shapes, shape, steps_to_change(editor, shape), std::nullopt)));
}

void ask_shape_name(Editor& editor, const Shape& shape, glm::vec2 place) {
    editor.prompt = {.title = text("Name of the ", shape.noun()),
                     .words = shape.name,
                     .place = place,
                     .suggestions = shape_names_in_use(editor, shape.is_point),
                     .take = [shape](Editor& now, const std::string& name) { rename_shape(now, shape, name); }};
}

void rename_shape(Editor& editor, const Shape& shape, const std::string& name) {
    // A game asks for a shape by one name, whichever way the character faces.
    const auto rename = shape.is_point ? editing::rename_point : editing::rename_box;
    if (editor.apply(rename(steps_target(editor), shape.name, name)))
        editor.selection.picked.shape = {shape.is_point, name, shape.steps, shape.rect};
}

void shape_menu_items(Editor& editor, const Shape& shape) {
    const auto put_on = [&](fb::Steps steps) {
        editor.apply(put_shape_command(shown_target(editor), {shape.is_point, shape.name, steps, shape.rect}));
    };
    const fb::Steps selected = selected_steps(editor);
    const fb::Steps all{0, editor.selection.times.count() - 1};
    if (menu_item("Rename", "F2")) ask_shape_name(editor, shape, to_glm(ImGui::GetWindowPos()));
    if (menu_item("Copy", "Ctrl+C")) copy_selection(editor);
    ImGui::Separator();
    if (menu_item("Put on all steps", nullptr, shape.steps != all)) put_on(all);
    if (menu_item("Put on the selected steps", nullptr, editor.selection.picked.steps.has_value())) put_on(selected);
    if (menu_item("Put on the other facings", nullptr, facings_match(editor))) copy_to_other_facings(editor, shape);
    ImGui::Separator();
    if (menu_item(text("Take off ", steps_text(selected), "###take off").c_str()))
        editor.apply(shapes_command(editor, text("Delete a ", shape.noun()),
                                    reshaped(editor.selection.shapes, shape, selected, std::nullopt)));
    if (menu_item("Delete", "Delete")) delete_shape(editor, shape);
}

} // namespace tool
