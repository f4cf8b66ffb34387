// The editor's timeline: an animation's steps drawn to scale, with its markers above and its boxes and points below.
#pragma once
#include <imgui.h>

#include <glm/vec2.hpp>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "../viewer/input.hpp"
#include "../viewer/timeline_axis.hpp"
#include "animation_selection.hpp"

namespace tool {

namespace colors {
/// The background of the timeline's bands.
inline constexpr ImU32 band = IM_COL32(38, 41, 56, 255);
} // namespace colors

/// What Ctrl+C took: a shape, or else steps.
struct Copied {
    std::optional<Shape> shape{};
    std::vector<int> frames{};
    std::vector<fb::Time> durations{};
};

struct TimelineState {
    TimeAxis axis{};
    /// False once the user has zoomed, until they ask for a fit or choose another animation.
    bool fits_itself = true;
    /// The animation that the axis was last fitted to. Emptying it asks for a fit.
    std::optional<std::string> fitted_to{};
    /// How many ticks a second durations snap to. At 1,000 they are whole milliseconds.
    double tick_rate = 60;
    Copied copied{};
    /// The name that the next marker is offered.
    std::string marker_name = "hit";

    /// The step that was last scrolled into view.
    int revealed = -1;
    /// When the pointer last moved or was pressed, by ImGui's clock.
    double pointer_used_at = 0;
    /// Where the labels of markers start on the screen.
    float markers_top = 0;

    /// The part of the frames that thumbnails show, relative to the pivot, and the animation that it was found for.
    fb::Rect thumbnail_area{};
    const fb::Animation<>* thumbnails_of = nullptr;
    std::shared_ptr<const Contents> thumbnails_from{};
    /// The `opaque_area` of the frames that have been looked at, by index.
    std::map<int, fb::PixelRect> opaque_areas{};
};

/// Fills the current child window. There must be an animation.
void timeline_editor(Editor& editor);

/// These offer a key, or a character that was typed, to the stage and the timeline. They return true if it was used.
bool stage_and_timeline_key(Editor& editor, KeyPress press);
bool stage_and_timeline_character(Editor& editor, unsigned int code);

// The timeline's own parts.

/// One band of the timeline, across its whole width.
struct TimelineBand {
    float top = 0;
    float bottom = 0;
    /// True if the pointer is on it and nothing is being dragged.
    bool hovered = false;

    [[nodiscard]] bool pressed() const;
    /// Returns true if the user asks for a menu.
    [[nodiscard]] bool right_clicked() const;
};

/// Draws the widgets above the timeline.
void timeline_bar(Editor& editor);

/// Fits the axis to an animation that has just been chosen, and follows the playhead. After an edit the scale stays, so
/// that an edge stays where it was dropped, unless the steps have outgrown the view or shrunk to a corner of it.
void update_time_axis(Editor& editor);
/// Answers the wheel and the middle button, and scrolls while a drag is beyond either end. The bands must be the last
/// item.
void scroll_and_zoom_time(Editor& editor, bool hovered);
void time_scroll_bar(Editor& editor);

// Each of these draws a band and answers the pointer on it.
void ruler_band(Editor& editor, const TimelineBand& band);
void marker_band(Editor& editor, const TimelineBand& band);
void number_band(Editor& editor, const TimelineBand& band);
void step_band(Editor& editor, const TimelineBand& band);
void shape_band(Editor& editor, const TimelineBand& band, const std::vector<int>& row);

/// Explains what is under the pointer once it has come to rest, so that no tip hides the steps while it passes over.
void timeline_tip(const Editor& editor, const std::string& words);

/// Returns the step that is at the pointer's x, or the nearest one.
[[nodiscard]] int pointed_step(const Editor& editor);
/// Returns the x at which a step starts. `step` may be the number of steps.
[[nodiscard]] float step_x(const Editor& editor, int step);
/// Returns the steps that are in view.
[[nodiscard]] fb::Steps steps_in_view(const Editor& editor);
/// Returns where the playhead is among the steps.
[[nodiscard]] fb::Time playhead_time(const Editor& editor);

/// Draws a step's frame as large as fits between two corners.
void draw_thumbnail(Editor& editor, int step, glm::vec2 least, glm::vec2 greatest, float opacity = 1);

} // namespace tool
