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

fb::Rect tag_patch(glm::vec2 bottom_left, std::string_view words) {
    const float height = std::floor(em()) + 2;
    return {std::floor(bottom_left.x), std::floor(bottom_left.y) - height, text_width(printable(words, 40)) + 6,
            height};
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

    const fb::PixelRect area = playback.area();
    const glm::vec2 corner = view.placement.position + glm::vec2(glm::ivec2(area.x, area.y)) * view.scale();
    const glm::vec2 size = glm::vec2(glm::ivec2(area.width, area.height)) * view.scale();
    constexpr std::string_view advice = "The sprite is out of view: press fit";
    if (viewer.zoom &&
        !fb::Rect{corner.x, corner.y, size.x, size.y}.overlaps({view.least.x, view.least.y, view.room.x, view.room.y}))
        draw_tag(view.least + (view.room - glm::vec2(text_width(advice), 0)) / 2.0f, advice, colors::bright);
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
    const fb::Rect patch = tag_patch(bottom_left, words);
    ImGui::GetWindowDrawList()->AddRectFilled({patch.x, patch.y}, {patch.x + patch.width, patch.y + patch.height},
                                              with_alpha(colors::background, 200));
    label_at({patch.x + 3, patch.y + 1}, printable(words, 40), color);
}

void draw_box(const fb::Rect& rect, ImU32 color) {
    const glm::vec2 corner(rect.x, rect.y);
    const glm::vec2 opposite = corner + glm::vec2(rect.width, rect.height);
    const ImU32 opacity = color >> IM_COL32_A_SHIFT & 255;
    ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(corner), to_imgui(opposite), with_alpha(color, opacity / 7));
    outline(corner, opposite, color);
}

void draw_point(glm::vec2 place, ImU32 color) {
    draw_cross(place, std::floor(em(0.4f)), color);
}

void draw_pivot(glm::vec2 place, ImU32 color) {
    draw_cross(place, std::floor(em(0.7f)), color);
}

void draw_named_shapes(const std::vector<ShapeOnScreen>& shapes) {
    constexpr std::size_t most_names = 64; // more would hide the art, and take long to place
    for (const ShapeOnScreen& shape : shapes)
        shape.is_point ? draw_point({shape.rect.x, shape.rect.y}) : draw_box(shape.rect);
    std::vector<fb::Rect> taken;
    for (const ShapeOnScreen& shape : shapes) {
        if (taken.size() == most_names) return;
        const glm::vec2 corner(shape.rect.x, shape.rect.y);
        fb::Rect patch = tag_patch(shape.is_point ? corner + glm::vec2(6, -4) : corner, shape.name);
        while (std::any_of(taken.begin(), taken.end(), [&](const fb::Rect& other) { return other.overlaps(patch); }))
            patch.y += patch.height + 1;
        taken.push_back(patch);
        draw_tag({patch.x, patch.y + patch.height}, shape.name, shape.is_point ? colors::point : colors::box);
    }
}

void draw_shapes(const fb::Animator<>& animator, const fb::Animation<>& animation, const fb::Placement& placement,
                 const Overlays& overlays) {
    std::vector<ShapeOnScreen> shapes;
    if (overlays.boxes)
        for (const fb::PlacedBox& box : animator.boxes(placement)) shapes.push_back({false, box.name, box.rect});
    for (const fb::Point& point : animation.points) {
        if (!overlays.points || !point.steps.contains(animator.step())) continue;
        const glm::vec2 place = animator.point(point.name, placement).value_or(placement.position);
        shapes.push_back({true, point.name, {place.x, place.y, 0, 0}});
    }
    draw_named_shapes(shapes);
    if (overlays.pivot) draw_pivot(placement.position);
}

} // namespace tool
