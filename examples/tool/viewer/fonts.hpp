// Gives Dear ImGui the system's fonts, and loads the letters of other scripts as names need them.
#pragma once
#include <string_view>

namespace tool {

/// Asks for the letters of some UTF-8 text. Those that are not loaded yet are there from the next frame.
void need_glyphs(std::string_view words);

/// Loads the fonts at a scale, if that has changed or letters were asked for. Call it between frames.
/// Returns true if it did, and so the window should be drawn again.
bool update_fonts(float scale);

} // namespace tool
