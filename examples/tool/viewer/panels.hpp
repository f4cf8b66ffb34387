// The parts of the viewer's window, and the state that they share. Each fills the current ImGui child window.
#pragma once
#include <imgui.h>

#include <glm/vec2.hpp>
#include <optional>
#include <set>
#include <string>

#include "document.hpp"
#include "input.hpp"
#include "playback.hpp"
#include "sprite_painter.hpp"
#include "widgets.hpp"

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

/// The state that the windows of `play` and `edit` share.
struct Viewer {
    /// This frame's keys and characters. It has none while a text field, a menu or a question has the keyboard.
    ViewerInput input{};
    Playback playback{};
    SpritePainter painter{};
    Overlays overlays{};
    /// The zoom level. From 1 up it is the scale; 0 is a half, -1 a third, and so on. By default it is `fitting_zoom`.
    std::optional<int> zoom{};
    /// The place in the middle of the stage, in pixels of art from the pivot. It counts only while `zoom` is set.
    std::optional<glm::vec2> stage_centre{};
    /// The zoom level at which the art fits the stage.
    int fitting_zoom = 1;
    /// The name that the list last scrolled to.
    std::string scrolled_to{};
    /// What lint found. It is null until lint has run.
    std::shared_ptr<const Findings> findings{};
    std::set<std::string, std::less<>> names_with_findings{};
    /// The window sleeps unless there is input or `playback` is running. A panel sets this to get one more frame.
    bool animating = false;
    /// The time since the last frame.
    fb::Time dt{};

    /// Each of these takes up a new version, and returns false if it has that one already.
    bool show(const std::shared_ptr<const Contents>& contents);
    bool show(const std::shared_ptr<const Findings>& found);
    void zoom_by(int levels);
};

void list_panel(Viewer& viewer, Document& document);
void stage_panel(Viewer& viewer);
void timeline_panel(Viewer& viewer);
void sheet_panel(Viewer& viewer);
void notes_panel(Viewer& viewer);

} // namespace tool
