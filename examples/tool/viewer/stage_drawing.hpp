// What the stages of the viewer and the editor both draw, and how they are zoomed and panned.
#pragma once
#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "panels.hpp"

namespace tool {

namespace colors {
inline constexpr ImU32 box = error;
inline constexpr ImU32 point = IM_COL32(110, 230, 255, 255);
} // namespace colors

/// Says where on the screen a stage and its sprite are.
struct StageView {
    glm::vec2 least{0, 0};
    glm::vec2 room{1, 1};
    /// The zoom level, as in `Viewer`.
    int zoom = 1;
    /// Where the sprite's pivot is, and its scale.
    fb::Placement placement{};

    [[nodiscard]] float scale() const { return placement.scale.x; }
    /// Returns the place that is in the middle, in pixels of art from the pivot.
    [[nodiscard]] glm::vec2 centre() const { return (least + room / 2.0f - placement.position) / scale(); }
};

/// Returns the view that shows all of `area`, which is relative to the pivot, with `margin` pixels of screen around it.
[[nodiscard]] StageView fitted_view(glm::vec2 least, glm::vec2 room, const fb::PixelRect& area, float margin = 0);

/// Adds an item of this size that takes the mouse, and returns what it shows. The wheel zooms about the pointer, and
/// the middle button pans.
[[nodiscard]] StageView stage_item(Viewer& viewer, glm::vec2 size, float margin = 0);

/// Fixes the zoom, and moves the sprite by some pixels of the screen from where `view` has it.
void pan_stage(Viewer& viewer, const StageView& view, glm::vec2 by);

void zoom_buttons(Viewer& viewer);
enum class Lines : std::uint8_t { one, several };

/// Draws the switches for what `Overlays` has.
void overlay_switches(Viewer& viewer, Lines lines = Lines::one);

/// Draws the background. It moves back by `scrolled` pixels of the screen.
void draw_checkerboard(const StageView& view, glm::dvec2 scrolled = {0.0, 0.0});
/// Draws the background, the zoom and, if it is switched on, the ground.
void draw_backdrop(const Viewer& viewer, const StageView& view);
/// Draws the earlier steps, if the onion skin is on. `quad_of` places a frame, given its index.
void draw_ghosts(Viewer& viewer, const std::function<fb::Quad(int)>& quad_of);

// These take places on the screen.
void draw_box(const fb::Rect& rect, ImU32 color = colors::box);
void draw_point(glm::vec2 place, ImU32 color = colors::point);
void draw_pivot(glm::vec2 place, ImU32 color = colors::accent);
/// Draws words on a dark patch, so that they can be read over any art.
void draw_tag(glm::vec2 bottom_left, std::string_view words, ImU32 color);

/// A box or a point on the screen. A point's `rect` has no size.
struct ShapeOnScreen {
    bool is_point = false;
    std::string_view name{};
    fb::Rect rect{};
};

/// Draws boxes and points with their names. A name that would print over another goes below it.
void draw_named_shapes(const std::vector<ShapeOnScreen>& shapes);

/// Draws those of an animator's boxes, points and pivot that are switched on. `animation` is the one that it shows.
void draw_shapes(const fb::Animator<>& animator, const fb::Animation<>& animation, const fb::Placement& placement,
                 const Overlays& overlays);

} // namespace tool
