// The list of the editor's keys.
#include <GLFW/glfw3.h>

#include <array>

#include "window_parts.hpp"

namespace tool {

namespace {

/// A line with no keys is a heading.
struct HelpLine {
    const char* keys;
    const char* meaning;
};

constexpr std::array help_lines{
    HelpLine{"", "Anywhere"},
    HelpLine{"Ctrl+S, Ctrl+O, Ctrl+Q", "save, open, close"},
    HelpLine{"Ctrl+Z, Ctrl+Y", "undo, redo"},
    HelpLine{"Ctrl+1, Ctrl+2, Ctrl+3", "sheet, parts, graph"},
    HelpLine{"Up, Down, F", "choose an animation, turn"},
    HelpLine{"Space, Left, Right, Home", "pause, step, go to the start"},
    HelpLine{"[, ], 1", "halve, double and reset the speed"},
    HelpLine{"", "Animations"},
    HelpLine{"Ctrl+N, Ctrl+D, F2, Delete", "new, duplicate, rename, delete"},
    HelpLine{"", "Sheet"},
    HelpLine{"Click, drag", "pick cells, then type a name and press Enter"},
    HelpLine{"Shift+click, Ctrl+click", "pick every cell up to this one, pick one again"},
    HelpLine{"Drag picked cells", "put them on the timeline"},
    HelpLine{"Wheel, Shift+wheel, right drag", "zoom, scroll, pan"},
    HelpLine{"", "Stage and timeline"},
    HelpLine{"Q, W, E, R", "select, box, point, pivot"},
    HelpLine{"M", "add a marker"},
    HelpLine{"Comma, full stop", "step"},
    HelpLine{"Arrows", "nudge a box or point: by 8 with Shift, its size with Ctrl"},
    HelpLine{"Shift or Ctrl, Left or Right", "select steps, move them"},
    HelpLine{"Ctrl+A, Ctrl+C, Ctrl+V, Ctrl+D", "select all, copy, paste, repeat"},
    HelpLine{"F2, Delete, Escape", "rename, delete, let go"},
    HelpLine{"O, P, B, T, G", "onion skin, pivot, boxes, points, ground"},
    HelpLine{"", "Graph"},
    HelpLine{"Double-click", "add a state, or play one"},
    HelpLine{"Drag from +, or with Shift", "add a transition"},
    HelpLine{"Space, Home, Delete", "pause, restart, delete"},
};

} // namespace

void help_button(const ViewerInput& input) {
    const bool was_open = ImGui::IsPopupOpen("help");
    if (button("Keys", "F1") || (input.pressed({GLFW_KEY_F1}) && !was_open)) ImGui::OpenPopup("help");
    ImGui::SetNextWindowPos({ImGui::GetItemRectMin().x, ImGui::GetItemRectMax().y + 2});
    if (!ImGui::BeginPopup("help")) return;
    for (const HelpLine& line : help_lines) {
        const bool heading = *line.keys == '\0';
        ImGui::TextColored(ImGui::ColorConvertU32ToFloat4(heading ? colors::accent : colors::bright), "%s",
                           heading ? line.meaning : line.keys);
        if (heading) continue;
        ImGui::SameLine(em(16));
        ImGui::TextColored(ImGui::ColorConvertU32ToFloat4(colors::dim), "%s", line.meaning);
    }
    if (was_open && (input.pressed({GLFW_KEY_ESCAPE}) || input.pressed({GLFW_KEY_F1}))) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

} // namespace tool
