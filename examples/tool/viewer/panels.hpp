// The parts of the viewer's window, and the state that they share. Each fills the current ImGui child window.
#pragma once
#include <imgui.h>

#include <glm/vec2.hpp>
#include <optional>
#include <string_view>

#include "../loading/document.hpp"
#include "playback.hpp"
#include "sprite_painter.hpp"

namespace tool {

struct Overlays {
    bool onion = false;
    int ghosts = 2;
    bool pivot = false;
    bool boxes = true;
    bool points = true;
    bool ground = false;
};

struct Viewer {
    Document document;
    Playback playback{};
    SpritePainter painter{};
    Overlays overlays{};
    /// From 1 up it is the scale; 0 is a half, -1 a third, and so on. By default the art fits the stage.
    std::optional<int> zoom{};
    int fitting_zoom = 1;
    /// The name that the list last scrolled to.
    std::string listed{};

    void zoom_by(int levels);
};

void list_panel(Viewer& viewer);
void stage_panel(Viewer& viewer);
void timeline_panel(Viewer& viewer);
void sheet_panel(Viewer& viewer);
void notes_panel(Viewer& viewer);

namespace ink {
inline constexpr ImU32 accent = IM_COL32(255, 205, 90, 255);
inline constexpr ImU32 bright = IM_COL32(240, 240, 245, 255);
inline constexpr ImU32 dim = IM_COL32(160, 166, 188, 255);
inline constexpr ImU32 error = IM_COL32(255, 120, 110, 255);
} // namespace ink

[[nodiscard]] inline ImVec2 im(glm::vec2 v) {
    return {v.x, v.y};
}

[[nodiscard]] inline glm::vec2 vec(ImVec2 v) {
    return {v.x, v.y};
}

/// The unit of layout, which follows the screen's density.
[[nodiscard]] inline float em(float count = 1) {
    return ImGui::GetFontSize() * count;
}

// ImGui reads `%` in a format and `##` in a label. Names go through these two, which read neither.

inline void paragraph(std::string_view words, ImU32 color = ink::bright) {
    ImGui::PushStyleColor(ImGuiCol_Text, color);
    ImGui::PushTextWrapPos(0);
    ImGui::TextUnformatted(words.data(), words.data() + words.size());
    ImGui::PopTextWrapPos();
    ImGui::PopStyleColor();
}

inline void label_at(glm::vec2 corner, std::string_view words, ImU32 color) {
    ImGui::GetWindowDrawList()->AddText(im(corner), color, words.data(), words.data() + words.size());
}

/// Explains the last item while the pointer is on it.
inline void hint(const char* words) {
    if (ImGui::IsItemHovered()) ImGui::SetTooltip("%s", words);
}

} // namespace tool
