// The state that the editor's panels share. Each panel is a function that fills the current ImGui child window.
#pragma once
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "../editing/document.hpp"
#include "../viewer/panels.hpp"
#include "animation_selection.hpp"
#include "graph/graph_panel.hpp"
#include "inline_prompt.hpp"
#include "parts.hpp"
#include "pointer_drag.hpp"
#include "sheet.hpp"
#include "stage.hpp"
#include "timeline.hpp"

namespace tool {

enum class Panel : std::uint8_t { animations, sheet, parts, stage, timeline, graph };

/// What the window shows beside its left column. The first two share it with the stage and the timeline.
enum class View : std::uint8_t { sheet, parts, graph };

/// The line at the bottom of the window.
struct Status {
    std::string words{};
    bool is_error = false;
};

/// One open sprite. Opening another makes a new `Editor`, so no panel has to forget anything.
struct Editor {
    editing::Document document;
    /// What is shown. `viewer.playback` has the chosen animation, facing and step, and the sprite with its edits. It
    /// takes up an edit between frames, so references into it stay valid while a panel is drawn.
    Viewer viewer{};
    /// This frame's input, even if a text field has the keyboard.
    ViewerInput all_input{};
    View view = View::sheet;
    /// The panel that was last clicked, which gets keys such as Delete.
    Panel focus = Panel::sheet;
    Status status{};
    AnimationSelection selection{};
    std::optional<PointerDrag> drag{};
    std::optional<InlinePrompt> prompt{};
    StageState stage{};
    TimelineState timeline{};
    PartsState parts{};
    graph::PanelState graph{};
    /// The animation to change to once the playback has taken up this frame's edits, as after a rename.
    std::optional<Choice> next_choice{};
    /// Puts the keyboard in the field with the animation's name.
    bool wants_rename = false;
    SheetEditor sheet{};

    /// Returns true if a call to the document succeeded. Otherwise the status line says why it did not.
    bool accept(const fb::Result<void>& result) {
        status = {result.error().message, !result};
        return result.has_value();
    }
    /// Carries out an edit as one step of undo, and returns false if it was refused.
    bool apply(const editing::Command& command) { return accept(document.apply(command)); }

    /// Shows a remark in the status line.
    void say(std::string words) { status = {std::move(words), false}; }
    /// Shows why something was not done.
    void refuse(std::string why) { status = {std::move(why), true}; }
};

} // namespace tool
