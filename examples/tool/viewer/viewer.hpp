// The window of `flipbook play`.
#pragma once
#include "../loading/source.hpp"
#include "../pictures/reel.hpp"

namespace tool {

/// Returns when the window is closed. A file that does not load is shown as an error; only the lack of a window throws.
void run_viewer(const Source& source, const Choice& choice);

} // namespace tool
