// The editor's sheet panel, where cells are picked to make animations.
#pragma once
#include <glm/vec2.hpp>
#include <optional>
#include <string>
#include <vector>

#include "../viewer/page_view.hpp"

namespace tool {

struct Editor;

/// Says which part of the sheet is in view.
struct SheetCamera {
    int page = 0;
    /// Screen pixels for each of the page's. With none, the next frame chooses a scale and a place.
    std::optional<float> scale{};
    /// The place on the page that is at the canvas's top left.
    glm::vec2 origin{0.0f, 0.0f};
    /// The size of the canvas on the last frame.
    glm::vec2 room{1.0f, 1.0f};
    /// The animation and facing that it last moved to show.
    std::string followed{};

    /// Changes to the next scale up or down. `fixed`, a place on the canvas, stays over the same pixel.
    void zoom(int way, glm::vec2 fixed);
    void fit(glm::ivec2 page_size);
};

/// The state of the sheet panel.
struct SheetEditor {
    SheetCamera camera{};
    bool numbers = true;
    bool names = false;
    /// Whether the grid's fields are shown. At first they are, for a file that has never been saved.
    std::optional<bool> grid_shown{};
    /// True while the next click chooses the colour that becomes clear.
    bool picking_color = false;

    /// The frames that are picked, in the order in which they would play.
    std::vector<int> picked{};
    /// Where on the page the button went down, while a drag picks more.
    std::optional<glm::vec2> drag_start{};
    /// The name and facing for an animation of those frames.
    std::string name{};
    fb::Facing facing = fb::Facing::right;
    bool focus_name = false;
};

void sheet_editor(Editor& editor);

// The parts of the panel.

/// Moves the camera as the mouse asks, over the last ImGui item, and returns where the page then lies.
[[nodiscard]] PageView steer_camera(SheetCamera& camera, Viewer& viewer);
/// Draws a bar, `thickness` wide, beside each edge of the canvas that the page goes past. `least` is the canvas's
/// corner.
void camera_scrollbars(SheetCamera& camera, glm::ivec2 page_size, glm::vec2 least, float thickness);
/// Picks frames as the mouse asks, over the last ImGui item. Returns the picked frames, with those of a drag so far.
[[nodiscard]] std::vector<int> pick_frames(Editor& editor, const PageView& view);
/// Returns the frame at a place on a page, if there is one.
[[nodiscard]] std::optional<int> frame_under(const fb::Sheet& sheet, int page, glm::vec2 place);
/// Draws the cells' borders, numbers and names.
void draw_cells(const SheetEditor& state, const fb::Asset& asset, const PageView& view);
/// Tints the picked frames, and numbers them in order.
void draw_picked(const std::vector<int>& picked, const fb::Sheet& sheet, const PageView& view);
/// Draws the row that makes the picked frames into an animation, or adds them to one.
void picked_frames_row(Editor& editor);

} // namespace tool
