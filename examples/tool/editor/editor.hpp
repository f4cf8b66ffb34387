// The state that the editor's panels share. Each panel is a function that fills the current ImGui child window.
#pragma once
#include <cstdint>
#include <string>
#include <utility>

#include "../viewer/panels.hpp"

namespace tool {

enum class Panel : std::uint8_t { animations, sheet, parts, stage, timeline, graph };

/// The line at the bottom of the window.
struct Status {
    std::string words{};
    bool is_error = false;
};

/// One open sprite. Opening another makes a new `Editor`, so no panel has to forget anything.
struct Editor {
    /// What is shown. `viewer.playback` has the chosen animation, facing and step, and the sprite with its edits. It
    /// takes up an edit between frames, so references into it stay valid while a panel is drawn.
    Viewer viewer{};
    /// The panel that was last clicked, which gets keys such as Delete.
    Panel focus = Panel::sheet;
    Status status{};

    /// Shows a remark in the status line.
    void say(std::string words) { status = {std::move(words), false}; }
    /// Shows why something was not done.
    void refuse(std::string why) { status = {std::move(why), true}; }
};

} // namespace tool
