// A drag on the stage or the timeline. All of it is one step of undo, and Escape cancels it.
#pragma once
#include <imgui.h>

#include <functional>
#include <glm/vec2.hpp>
#include <optional>
#include <string>
#include <vector>

#include "animation_selection.hpp"

namespace tool {

/// Says what the left button does from now until it is let go. Any of the functions may be empty.
struct PointerDrag {
    ImGuiMouseCursor cursor = ImGuiMouseCursor_Arrow;
    /// Is called on each frame once the pointer has left the place where the button went down.
    std::function<void(Editor&)> move{};
    /// Is called when the button is let go after moving. What `move` previewed has been kept by then.
    std::function<void(Editor&)> drop{};
    /// Is called when the button is let go without moving.
    std::function<void(Editor&)> click{};

    /// What is shown beside the pointer.
    std::string readout{};
    bool has_moved = false;
    /// The edit that is still to be made when the drag ends.
    std::optional<editing::Command> deferred{};
    /// What Escape goes back to.
    Picked picked_before{};
};

[[nodiscard]] inline glm::vec2 pointer() {
    return {ImGui::GetIO().MousePos.x, ImGui::GetIO().MousePos.y};
}

/// Returns true if the pointer is in a rectangle of the screen.
[[nodiscard]] inline bool pointer_in(glm::vec2 least, glm::vec2 greatest) {
    return pointer().x >= least.x && pointer().x < greatest.x && pointer().y >= least.y && pointer().y < greatest.y;
}

void start_drag(Editor& editor, PointerDrag drag);
/// Moves or ends the drag, if there is one. The panel that started it calls this on each frame.
void continue_drag(Editor& editor);
/// These end the drag, which must be there, at once. The first keeps what it has done so far.
void commit_drag(Editor& editor);
void cancel_drag(Editor& editor);

/// Shows what the drag has done so far. `readout` says it in words, and the command is carried out only when they
/// change, since each one loads the text again.
void preview_drag(Editor& editor, const std::string& readout, const editing::Command& command);

/// These also put the result in `editor.selection`, from which the panels draw. If the file is so large that loading it
/// would hold up the pointer, the command can then wait until the drag ends.
void preview_drag(Editor& editor, const std::string& readout, const editing::Command& command, StepTimes times);
void preview_drag(Editor& editor, const std::string& readout, const editing::Command& command,
                  std::vector<Shape> shapes);

/// Shows words beside the pointer, for something that is drawn by hand.
void pointer_tip(const std::string& words);

} // namespace tool
