// The colours, units and small widgets that every panel uses.
//
// ImGui gives a meaning to `%` in a format and to `##` in a label, and older versions draw only the letters that were
// loaded beforehand. `paragraph`, `label_at`, `tooltip`, `text_field`, `list_row` and `choice_field` allow for both,
// so names from files go through them. Each widget here also enters itself in the widget map.
#pragma once
#include <imgui.h>

#include <functional>
#include <glm/vec2.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "widget_map.hpp"

namespace tool {

namespace colors {
inline constexpr ImU32 accent = IM_COL32(255, 205, 90, 255);
inline constexpr ImU32 bright = IM_COL32(240, 240, 245, 255);
inline constexpr ImU32 dim = IM_COL32(160, 166, 188, 255);
inline constexpr ImU32 error = IM_COL32(255, 120, 110, 255);
/// The fill of whatever is chosen or current.
inline constexpr ImU32 selected = IM_COL32(86, 122, 196, 255);
/// The fill of a step, a state or a page.
inline constexpr ImU32 surface = IM_COL32(56, 61, 84, 255);
inline constexpr ImU32 background = IM_COL32(30, 32, 44, 255);
} // namespace colors

/// Returns a colour with another opacity, from 0 to 255.
[[nodiscard]] constexpr ImU32 with_alpha(ImU32 color, ImU32 alpha) {
    return (color & ~IM_COL32_A_MASK) | alpha << IM_COL32_A_SHIFT;
}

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

/// Writes text that wraps at the panel's edge.
void paragraph(std::string_view words, ImU32 color = colors::bright);
/// Writes a paragraph that stands out, with a bar of its colour beside it.
void notice(std::string_view words, ImU32 color);
/// Draws one line of text at a place on the screen, outside the layout.
void label_at(glm::vec2 corner, std::string_view words, ImU32 color);
/// Returns the width of one line of text.
[[nodiscard]] float text_width(std::string_view words);
/// Makes a name printable, and shortens it from its start until it fits. The names of a pack's animations share their
/// first folders, and differ at the end.
[[nodiscard]] std::string fitted_name(std::string_view name, float width);
/// Explains the last item while the pointer rests on it, even if it is disabled.
void tooltip(std::string_view words);
/// Draws the outline of a rectangle, inside its corners. Versions of ImGui disagree on `AddRect`'s thickness argument.
void outline(glm::vec2 least, glm::vec2 greatest, ImU32 color, float thickness = 1);

/// Puts the next item beside the last, if that leaves it `width`.
void same_line_if_room(float width);

enum class Scrolling { off, on };

/// Makes a child window, and calls `draw` to fill it. A size of 0 or less is what is left, less that much.
void panel(const char* name, glm::vec2 size, Scrolling scrolling, const std::function<void()>& draw);

// Below, a label is ImGui's: `##name` is not shown, and the map has the part after the last `#`.

/// Returns true when it is clicked. A width of 0 fits the label.
bool button(const char* label, std::string_view tip = {}, bool enabled = true, float width = 0);
/// Is a button that stays lit while `on` is true, for a choice of tool or view.
bool toggle_button(const char* label, bool on, std::string_view tip = {});
/// Returns true when it changes `on`.
bool checkbox(const char* label, bool& on, std::string_view tip = {});
/// Is a line of a menu, and returns true when it is chosen.
bool menu_item(const char* label, const char* shortcut = nullptr, bool enabled = true, bool ticked = false);
/// Is a line of a list that shows `name` as it is, and returns true when it is clicked. The map has `KIND NAME`.
bool list_row(std::string_view kind, std::string_view name, bool selected);

/// Edits `words` at each key, and returns true when Enter is pressed or the field is left after a change.
bool text_field(const char* label, std::string& words, const char* hint = "");
/// Does the same, but returns true only for Enter.
bool prompt_field(const char* label, std::string& words, const char* hint = "");
/// Shows `current`, and returns other text once the user has typed it and pressed Enter or left the field.
[[nodiscard]] std::optional<std::string> name_field(const char* label, std::string_view current, const char* hint = "");
/// Does the same for a number, which is then clamped to a range.
[[nodiscard]] std::optional<double> number_field(const char* label, double current, double least, double most);
[[nodiscard]] std::optional<int> int_field(const char* label, int current, int least, int most);
/// Is a drop-down list, and returns the index of a newly chosen option. The map has each as `option NAME`.
[[nodiscard]] std::optional<int> choice_field(const char* label, std::string_view current,
                                              const std::vector<std::string>& options);

} // namespace tool
