// The keys that steer playback, in both `play` and `edit`.
#pragma once
#include "panels.hpp"

namespace tool {

void playback_key(Viewer& viewer, KeyPress press);

/// Handles the shortcuts that go by the character typed, so that they are the same on every keyboard layout.
void playback_character(Viewer& viewer, unsigned int code);

} // namespace tool
