// The parts of the viewer's window, and the state that they share. Each fills the current ImGui child window.
#pragma once
#include <imgui.h>

#include <glm/vec2.hpp>
#include <optional>
#include <string_view>

#include "document.hpp"
#include "playback.hpp"
#include "sprite_painter.hpp"

namespace tool {

/// Says what is drawn on the stage besides the sprite.
struct Overlays {
    bool onion = false;
    int ghosts = 2;
    bool pivot = false;
    bool boxes = true;
    bool points = true;
    bool ground = false;
};

/// All the state of the window.
struct Viewer {
    Document document;
    Playback playback{};
    SpritePainter painter{};
    Overlays overlays{};
    /// The zoom level. From 1 up it is the scale; 0 is a half, -1 a third, and so on. By default it is `fitting_zoom`.
    std::optional<int> zoom{};
    /// The zoom level at which the art fits the stage.
    int fitting_zoom = 1;
    /// The name that the list last scrolled to.
    std::string scrolled_to{};
    /// The numbers in the grid's fields, which are kept while the user types. Each load empties it.
    std::optional<fb::ImageGrid> edited_grid{};

    void zoom_by(int levels);
};

void list_panel(Viewer& viewer);
void stage_panel(Viewer& viewer);
void timeline_panel(Viewer& viewer);
void sheet_panel(Viewer& viewer);
void notes_panel(Viewer& viewer);

namespace colors {
inline constexpr ImU32 accent = IM_COL32(255, 205, 90, 255);
inline constexpr ImU32 bright = IM_COL32(240, 240, 245, 255);
inline constexpr ImU32 dim = IM_COL32(160, 166, 188, 255);
inline constexpr ImU32 error = IM_COL32(255, 120, 110, 255);
} // namespace colors

[[nodiscard]] inline ImVec2 to_imgui(glm::vec2 v) {
    return {v.x, v.y};
}

[[nodiscard]] inline glm::vec2 to_glm(ImVec2 v) {
    return {v.x, v.y};
}

/// Returns `count` times the font's height. It is the unit of layout, because it follows the screen's density.
[[nodiscard]] inline float em(float count = 1) {
    return ImGui::GetFontSize() * count;
}

// ImGui gives a meaning to `%` in a format and to `##` in a label. The next two functions draw text exactly as it is,
// so names from files go through them.

inline void paragraph(std::string_view words, ImU32 color = colors::bright) {
    ImGui::PushStyleColor(ImGuiCol_Text, color);
    ImGui::PushTextWrapPos(0);
    ImGui::TextUnformatted(words.data(), words.data() + words.size());
    ImGui::PopTextWrapPos();
    ImGui::PopStyleColor();
}

inline void label_at(glm::vec2 corner, std::string_view words, ImU32 color) {
    ImGui::GetWindowDrawList()->AddText(to_imgui(corner), color, words.data(), words.data() + words.size());
}

/// Explains the last item while the pointer is on it.
inline void tooltip(const char* words) {
    if (ImGui::IsItemHovered()) ImGui::SetTooltip("%s", words);
}

} // namespace tool
