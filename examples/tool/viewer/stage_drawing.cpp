#include "stage_drawing.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

#include "../common/text.hpp"

namespace tool {

namespace {

/// Returns how far back to draw a pattern that repeats every `period`, when the ground has scrolled by `distance`.
float scroll_offset(double distance, float period) {
    const auto span = static_cast<double>(period);
    return std::round(static_cast<float>(std::floor(distance / span) * span - distance));
}

void draw_ground(ImDrawList& list, float left, float right, float level, double scrolled, float scale) {
    constexpr ImU32 grass = IM_COL32(140, 220, 130, 255);
    const float spacing = std::max(8 * scale, 16.0f);
    list.AddRectFilled({left, level}, {right, level + 2}, grass);
    for (int tick = 0; static_cast<float>(tick - 1) * spacing < right - left; ++tick) {
        const float x = left + scroll_offset(scrolled, spacing) + static_cast<float>(tick) * spacing;
        list.AddRectFilled({x, level}, {x + 2, level + 10}, grass);
    }
}

void draw_cross(glm::vec2 centre, float arm, ImU32 color) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (const glm::vec2 half : {glm::vec2(arm, 1), glm::vec2(1, arm)})
        list.AddRectFilled(to_imgui(centre - half - 1.0f), to_imgui(centre + half + 1.0f), IM_COL32(0, 0, 0, 160));
    for (const glm::vec2 half : {glm::vec2(arm, 1), glm::vec2(1, arm)})
        list.AddRectFilled(to_imgui(centre - half), to_imgui(centre + half), color);
}

} // namespace

void draw_checkerboard(const StageView& view, glm::dvec2 scrolled) {
    constexpr float square = 32;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const glm::vec2 greatest = view.least + view.room;
    list.AddRectFilled(to_imgui(view.least), to_imgui(greatest), IM_COL32(88, 94, 122, 255));
    const glm::vec2 start =
        view.least + glm::vec2(scroll_offset(scrolled.x, 2 * square), scroll_offset(scrolled.y, 2 * square));
    const glm::ivec2 squares((greatest - start) / square + 1.0f);
    for (int y = 0; y < squares.y; ++y) {
        for (int x = y % 2; x < squares.x; x += 2) {
            const glm::vec2 corner = start + glm::vec2(glm::ivec2(x, y)) * square;
            list.AddRectFilled(to_imgui(corner), to_imgui(corner + square), IM_COL32(95, 101, 130, 255));
        }
    }
}

void draw_backdrop(const Viewer& viewer, const StageView& view) {
    const Playback& playback = viewer.playback;
    const glm::dvec2 scrolled = playback.travelled() * static_cast<double>(viewer.overlays.ground ? view.scale() : 0);
    draw_checkerboard(view, scrolled);
    if (viewer.overlays.ground)
        draw_ground(*ImGui::GetWindowDrawList(), view.least.x, view.least.x + view.room.x,
                    view.placement.position.y + playback.ground_level() * view.scale(), scrolled.x, view.scale());
    label_at(view.least + std::floor(em(0.5f)), view.zoom >= 1 ? text(view.zoom, "x") : text("1/", 2 - view.zoom, "x"),
             colors::bright);
}

void draw_ghosts(Viewer& viewer, const std::function<fb::Quad(int)>& quad_of) {
    if (!viewer.overlays.onion) return;
    for (int age = viewer.overlays.ghosts; age > 0; --age)
        if (const std::optional<Segment> segment = viewer.playback.animation().earlier(viewer.playback.position(), age))
            viewer.painter.draw(quad_of(segment->frame_index),
                                {.tint = {1.0f, 1.0f, 1.0f, ghost_opacity(age, viewer.overlays.ghosts)},
                                 .flash = {0.5f, 0.85f, 1.0f, 0.5f}});
}

void draw_tag(glm::vec2 bottom_left, std::string_view words, ImU32 color) {
    if (words.empty()) return;
    const std::string shown = printable(words, 40);
    const glm::vec2 size(text_width(shown) + 6, em() + 2);
    const glm::vec2 corner = glm::floor(glm::vec2(bottom_left.x, bottom_left.y - size.y));
    ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(corner), to_imgui(corner + size),
                                              with_alpha(colors::background, 200));
    label_at(corner + glm::vec2(3, 1), shown, color);
}

void draw_box(const fb::Rect& rect, std::string_view name, ImU32 color) {
    const glm::vec2 corner(rect.x, rect.y);
    const glm::vec2 opposite = corner + glm::vec2(rect.width, rect.height);
    const ImU32 opacity = color >> IM_COL32_A_SHIFT & 255;
    ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(corner), to_imgui(opposite), with_alpha(color, opacity / 7));
    outline(corner, opposite, color);
    draw_tag(corner, name, color);
}

void draw_point(glm::vec2 place, std::string_view name, ImU32 color) {
    draw_cross(place, std::floor(em(0.4f)), color);
    draw_tag(place + glm::vec2(6, -4), name, color);
}

void draw_pivot(glm::vec2 place, ImU32 color) {
    draw_cross(place, std::floor(em(0.7f)), color);
}

void draw_shapes(const fb::Animator<>& animator, const fb::Animation<>& animation, const fb::Placement& placement,
                 const Overlays& overlays) {
    if (overlays.boxes)
        for (const fb::PlacedBox& box : animator.boxes(placement)) draw_box(box.rect, box.name);
    if (overlays.points)
        for (const fb::Point& point : animation.points)
            if (point.steps.contains(animator.step()))
                draw_point(animator.point(point.name, placement).value_or(placement.position), point.name);
    if (overlays.pivot) draw_pivot(placement.position);
}

} // namespace tool
