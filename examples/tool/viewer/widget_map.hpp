// Tells another program where the window's widgets are, as an accessibility tree would, so that a test or a recording
// can work the window under any font and layout.
//
// If the environment variable FLIPBOOK_WIDGET_MAP names a file, that file is replaced after each frame. Otherwise these
// functions do nothing. tests/tool/widget_map.py reads it. `window/caught up` counts the taps of the Pause key, so a
// program that taps it after other input can tell when all of that has been handled.
#pragma once
#include <glm/vec2.hpp>
#include <string_view>

namespace tool {

/// Returns true if the map is being written. Test it before building names for very many things.
[[nodiscard]] bool mapping_widgets();

/// Enters the last ImGui item as `PANEL/name`, if it is in view. `value` is what it shows.
void map_item(std::string_view name, std::string_view value = {});

/// Enters something that is drawn by hand, such as a step or a handle, by its corners on the screen.
void map_area(std::string_view name, glm::vec2 least, glm::vec2 greatest, std::string_view value = {});

/// Sets the `PANEL` of the names that follow.
void map_panel(std::string_view panel);

/// Writes the frame's map, and starts the next.
void write_widget_map();

} // namespace tool
