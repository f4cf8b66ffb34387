// What the timelines of the viewer and the editor both draw.
#pragma once
#include <string>
#include <vector>

#include "panels.hpp"

namespace tool {

/// Draws the buttons that step, pause and set the speed, on one line.
void playback_buttons(Playback& playback);

/// Returns the colour of a step's block.
[[nodiscard]] ImU32 step_color(const fb::Animation<>& animation, int step, bool lit);

/// Writes a line in a block, if it fits between `corner` and `right`. Returns true if it did.
bool label_if_room(glm::vec2 corner, float right, const std::string& words, ImU32 color);

/// Draws the line that marks the time being shown.
void draw_playhead(float x, float top, float bottom);

/// One showing of a marker on a timeline.
struct MarkerFlag {
    /// Its index in the animation's markers.
    int marker = 0;
    /// Where its step starts.
    float x = 0;
    /// The corners of its label, which `draw_marker_flags` sets. A label for which there is no room has no width.
    glm::vec2 least{0, 0};
    glm::vec2 greatest{0, 0};
};

/// Returns the height that `draw_marker_flags` needs for this many lines of labels.
[[nodiscard]] float marker_flags_height(int lines = 2);

/// Draws markers as flags that stand on the bottom of an area, and lights the one whose index is `lit`. The flags must
/// be sorted by `x`. No label prints over another.
void draw_marker_flags(const std::vector<fb::Marker>& markers, std::vector<MarkerFlag>& flags, glm::vec2 least,
                       glm::vec2 greatest, int lit = -1);

/// Returns the names of a step's markers, with commas between them.
[[nodiscard]] std::string marker_names(const fb::Animation<>& animation, int step);

/// Returns a line such as `step 1 is frame 105 for 50 ms`.
[[nodiscard]] std::string step_text(const fb::Asset& asset, const fb::Animation<>& animation, int step);

} // namespace tool
