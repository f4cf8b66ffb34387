// The editor's stage: the animation, with boxes, points and a pivot that can be dragged.
#pragma once
#include <cstdint>
#include <optional>
#include <string>

#include "../viewer/stage_drawing.hpp"
#include "stage_geometry.hpp"
#include "stage_shapes.hpp"

namespace tool {

struct Editor;

/// What the left button does on the stage.
enum class StageTool : std::uint8_t { select, box, point, pivot };

/// Which frames a change of the pivot is made in.
enum class PivotScope : std::uint8_t { steps, facing, animation, sheet };

struct StageState {
    StageTool tool = StageTool::select;
    PivotScope pivot_scope = PivotScope::sheet;
    /// False until the user chooses a scope. Until then it suits the sheet.
    bool pivot_scope_is_chosen = false;
    /// Whether a change to a shape is made only on the step that is shown, when no range of steps is picked.
    bool this_step_only = false;
    /// The names that the next box and the next point are offered.
    std::string box_name = "box";
    std::string point_name = "point";

    /// Where things were last drawn.
    StageView view{};
    FrameOnScreen frame{};
    int frame_index = -1;
    glm::vec2 pivot{0, 0};
    /// The pixel on which the menu was opened.
    glm::vec2 menu_pixel{0, 0};
    bool owns_drag = false;
};

/// Fills the current child window. There must be an animation.
void stage_editor(Editor& editor);

// The stage's own parts.

/// Draws the tools and the switches above the picture.
void stage_tool_bar(Editor& editor);
/// Draws the line under the picture: the numbers of what is picked, or a hint.
void stage_number_bar(Editor& editor);
/// Answers the pointer while it is over the picture and nothing is being dragged.
void point_at_stage(Editor& editor);
/// Draws the menu that the right button opens.
void stage_menu(Editor& editor);
void choose_tool(Editor& editor, StageTool tool);
/// Returns true if a shape is on the step that is shown, and its kind is switched on.
[[nodiscard]] bool is_on_stage(const Editor& editor, const Shape& shape);

} // namespace tool
