// The edits of boxes, points and pivots, which the mouse, the menus and the keys all lead to.
#pragma once
#include <functional>
#include <string>
#include <vector>

#include "../editing/animation_commands.hpp"
#include "stage_shapes.hpp"

namespace tool {

struct Editor;

/// Makes the command that gives the facing that is shown these boxes and points.
[[nodiscard]] editing::Command shapes_command(const Editor& editor, std::string label, std::vector<Shape> shapes);
/// Makes the command that puts a shape on its steps, in place of any of its name there.
[[nodiscard]] editing::Command put_shape_command(const editing::Target& target, const Shape& shape);

/// Returns the steps on which a change to a shape is made: those that are picked, the one shown, or all its own.
[[nodiscard]] fb::Steps steps_to_change(const Editor& editor, const Shape& shape);
/// Returns a line such as `blade: 28, 6, 18x27 on step 1`.
[[nodiscard]] std::string shape_text(const Shape& shape, fb::Steps steps);

/// Returns a new box or point on the selected steps, with a name that is free there.
[[nodiscard]] Shape new_shape(const Editor& editor, bool is_point, const fb::Rect& rect);
/// Adds a new shape and asks for its name. Both are one step of undo.
void add_and_name_shape(Editor& editor, const Shape& shape);
/// Moves or resizes a shape. Nudges that follow each other are one step of undo.
void reshape(Editor& editor, const Shape& shape, const fb::Rect& rect, bool is_nudge = false);
/// Takes a shape off the steps that `steps_to_change` gives.
void delete_shape(Editor& editor, const Shape& shape);
/// Asks for another name for all the shapes that have this one's.
void ask_shape_name(Editor& editor, const Shape& shape, glm::vec2 place);
void rename_shape(Editor& editor, const Shape& shape, const std::string& name);
/// Draws the lines of a menu for a shape.
void shape_menu_items(Editor& editor, const Shape& shape);

/// Returns a function that makes the command which moves the shown frame's pivot to a pixel. Other frames in the
/// stage's scope move theirs as far; with the whole sheet, they all get the same fraction. It keeps the frames as they
/// are now, so that it serves for a whole drag.
[[nodiscard]] std::function<editing::Command(glm::vec2)> pivot_mover(const Editor& editor);
/// Makes the command that gives every frame in the stage's scope this pivot, as a fraction of its size.
[[nodiscard]] editing::Command pivot_command(const Editor& editor, glm::vec2 fraction);

} // namespace tool
