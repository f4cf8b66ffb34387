// Gives Dear ImGui the system's fonts, and loads the letters of other scripts as names need them.
#pragma once
#include <string_view>

namespace tool {

/// Asks for the letters of some UTF-8 text. Those that are not loaded yet are there from the next frame.
void need_glyphs(std::string_view words);

/// Returns true if `need_glyphs` has met letters that `update_fonts` has yet to look for.
[[nodiscard]] bool glyphs_are_wanted();

/// Loads the fonts again, and returns true, if letters are wanted or the arguments have changed. Call it between
/// frames. `scale` enlarges the text, and `density` is the number of real pixels in a unit of the window.
bool update_fonts(float scale, float density);

} // namespace tool
