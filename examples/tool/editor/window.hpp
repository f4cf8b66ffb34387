// The window of `flipbook edit`.
#pragma once
#include "../animations/animation_list.hpp"
#include "../loading/inputs.hpp"

namespace tool {

/// Opens the editor on `inputs.first`, and returns when its window is closed. A file that does not load is shown there
/// as an error. Throws `Failure` only if there can be no window.
void run_editor(const Inputs& inputs, const Choice& choice);

} // namespace tool
