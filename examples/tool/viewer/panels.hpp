// The parts of the viewer's window, and the state that they share. Each fills the current ImGui child window.
#pragma once
#include <imgui.h>

#include <glm/vec2.hpp>
#include <optional>
#include <set>
#include <string>

#include "contents.hpp"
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

    /// Takes a frame's input, and lets its time pass.
    void begin_frame(ViewerInput received, fb::Time passed);
    /// Returns true if the next frame will differ from the last, even with no input.
    [[nodiscard]] bool is_moving() const { return animating || (playback.playing_anything() && !playback.paused); }
    /// Each of these takes up a new version, and returns false if it has that one already.
    bool show(const std::shared_ptr<const Contents>& contents);
    bool show(const std::shared_ptr<const Findings>& found);
    void zoom_by(int levels);
};

/// Draws a button for each facing. There must be an animation.
void facing_pad(Playback& playback);
/// Is a drop-down list of the eight facings, and returns a newly chosen one.
[[nodiscard]] std::optional<fb::Facing> facing_field(const char* label, fb::Facing current);
void animation_list(Viewer& viewer);
void stage_panel(Viewer& viewer);
void timeline_panel(Viewer& viewer);
void sheet_panel(Viewer& viewer);
/// Lists the loader's warnings and lint's findings, and returns the finding that was clicked, or null.
const fb::Finding* notes_panel(const Viewer& viewer);

/// Pauses on the step that a finding is about.
void go_to(Playback& playback, const fb::Finding& finding);
/// Returns the start of the window's title, such as `walk left, paused on step 2 - `.
[[nodiscard]] std::string playback_title(const Playback& playback);

} // namespace tool
