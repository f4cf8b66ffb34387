// The window of `flipbook play`.
#pragma once
#include "../animations/animation_list.hpp"
#include "../loading/source.hpp"

namespace tool {

/// Opens the viewer, and returns when its window is closed. A file that does not load is shown there as an error.
/// Throws `Failure` only if there can be no window.
void run_viewer(const Source& source, const Choice& choice);

} // namespace tool
