// Chooses Dear ImGui's pixel font, in every version of Dear ImGui.
#pragma once
#include <imgui.h>

namespace tool {

/// Adds the font whose letters are 7x13 pixels. `Atlas` is `ImFontAtlas`: a template can test which functions it has.
template <class Atlas>
ImFont* add_pixel_font(Atlas& atlas, const ImFontConfig* config = nullptr) {
    // From version 1.92.6, the default font may be a smooth one.
    if constexpr (requires { atlas.AddFontDefaultBitmap(config); }) {
        return atlas.AddFontDefaultBitmap(config);
    } else {
        return atlas.AddFontDefault(config);
    }
}

} // namespace tool
