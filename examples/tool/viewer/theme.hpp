// The look of Dear ImGui's own widgets.
#pragma once

namespace tool {

/// Sets the colours, and the sizes for a screen of this scale. Call it between frames, after the fonts are loaded.
void set_theme(float scale);

} // namespace tool
