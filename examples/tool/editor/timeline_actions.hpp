// The edits of steps and markers, which the mouse, the buttons, the menus and the keys all lead to.
#pragma once
#include <glm/vec2.hpp>
#include <string>
#include <vector>

#include "animation_selection.hpp"

namespace tool {

/// Makes the command that gives the steps from `first` on these durations.
[[nodiscard]] editing::Command durations_command(const Editor& editor, int first, std::vector<fb::Time> durations);
/// Gives steps the duration that the user typed, or says why it is none.
void set_typed_duration(Editor& editor, fb::Steps steps, const std::string& words);
/// Asks for the duration of the selected steps.
void ask_duration(Editor& editor, glm::vec2 place);

/// Moves the selected steps so that the first becomes step `to`, if there is room for them there.
void move_selected_steps(Editor& editor, int to);
void repeat_selected_steps(Editor& editor);
void delete_selected_steps(Editor& editor);
/// Adds frames of the sheet as steps before step `before`. Without durations they last as long as their neighbour.
void insert_frames(Editor& editor, int before, const std::vector<int>& frames,
                   const std::vector<fb::Time>& durations = {});

/// Asks for the name of a marker to add to the step that is shown.
void ask_new_marker(Editor& editor);
void ask_marker_name(Editor& editor, const fb::Marker& marker);
void delete_marker(Editor& editor, const fb::Marker& marker);

/// Copies the selected shape, or else the selected steps.
void copy_selection(Editor& editor);
[[nodiscard]] bool can_paste(const Editor& editor);
/// Puts a copied shape on the selected steps, or copied steps after them.
void paste(Editor& editor);

/// Selects the step under the pointer, unless it is selected already, and opens the menu of steps.
void open_step_menu(Editor& editor);
/// Draws whichever of the timeline's menus is open.
void timeline_menu(Editor& editor);

} // namespace tool
