// The middle of the window: the animation itself, with its overlays and their switches.
#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

#include "../common/text.hpp"
#include "panels.hpp"

namespace tool {

namespace {

constexpr int least_zoom = -14;
constexpr int greatest_zoom = 64;

float scale_of(int zoom) {
    return zoom >= 1 ? static_cast<float>(zoom) : 1.0f / static_cast<float>(2 - zoom);
}

void overlay_switches(Viewer& viewer) {
    Overlays& overlays = viewer.overlays;
    const auto toggle = [](const char* name, bool& on, const char* key) {
        ImGui::Checkbox(name, &on);
        tooltip(key);
        ImGui::SameLine();
    };
    toggle("pivot", overlays.pivot, "P");
    toggle("boxes", overlays.boxes, "B");
    toggle("points", overlays.points, "T");
    toggle("onion", overlays.onion, "O");
    ImGui::SetNextItemWidth(em(4));
    ImGui::SliderInt("##ghosts", &overlays.ghosts, 1, 8, "%d", ImGuiSliderFlags_AlwaysClamp);
    tooltip("How many earlier steps show through");
    ImGui::SameLine();
    toggle("ground", overlays.ground, "G");
    if (viewer.playback.animation().source().motion.empty()) {
        ImGui::SetNextItemWidth(em(6));
        ImGui::DragFloat("##ground speed", &viewer.playback.ground_speed, 0.5f, 0, 2000, "%.0f px/s",
                         ImGuiSliderFlags_AlwaysClamp);
        tooltip("Drag until the planted foot keeps to the ground");
    } else {
        ImGui::TextDisabled("by its motion");
    }
}

/// Returns how far back to draw a pattern that repeats every `period`, when the ground has scrolled by `distance`.
float scroll_offset(double distance, float period) {
    const auto span = static_cast<double>(period);
    return std::round(static_cast<float>(std::floor(distance / span) * span - distance));
}

void draw_checkerboard(ImDrawList& list, glm::vec2 least, glm::vec2 greatest, glm::dvec2 scrolled) {
    constexpr float square = 32;
    list.AddRectFilled(to_imgui(least), to_imgui(greatest), IM_COL32(88, 94, 122, 255));
    const glm::vec2 start =
        least + glm::vec2(scroll_offset(scrolled.x, 2 * square), scroll_offset(scrolled.y, 2 * square));
    const glm::ivec2 squares((greatest - start) / square + 1.0f);
    for (int y = 0; y < squares.y; ++y) {
        for (int x = y % 2; x < squares.x; x += 2) {
            const glm::vec2 corner = start + glm::vec2(glm::ivec2(x, y)) * square;
            list.AddRectFilled(to_imgui(corner), to_imgui(corner + square), IM_COL32(95, 101, 130, 255));
        }
    }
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

void draw_ghosts(Viewer& viewer, fb::Placement placement) {
    const UnrolledAnimation& animation = viewer.playback.animation();
    placement.flip_x = animation.mirrored();
    for (int age = viewer.overlays.ghosts; age > 0; --age)
        if (const std::optional<Segment> segment = animation.earlier(viewer.playback.position(), age))
            viewer.painter.draw(viewer.playback.contents()->asset.sheet[segment->frame_index].quad(placement),
                                {.tint = {1.0f, 1.0f, 1.0f, ghost_opacity(age, viewer.overlays.ghosts)},
                                 .flash = {0.5f, 0.85f, 1.0f, 0.5f}});
}

void draw_cross(ImDrawList& list, glm::vec2 centre, float arm, ImU32 color) {
    for (const glm::vec2 half : {glm::vec2(arm, 1), glm::vec2(1, arm)})
        list.AddRectFilled(to_imgui(centre - half - 1.0f), to_imgui(centre + half + 1.0f), IM_COL32(0, 0, 0, 160));
    for (const glm::vec2 half : {glm::vec2(arm, 1), glm::vec2(1, arm)})
        list.AddRectFilled(to_imgui(centre - half), to_imgui(centre + half), color);
}

/// Draws a name on a dark patch, so that it can be read over any art.
void draw_name_tag(ImDrawList& list, glm::vec2 bottom_left, std::string_view name, ImU32 color) {
    const std::string shown = printable(name, 40);
    const glm::vec2 size = to_glm(ImGui::CalcTextSize(shown.c_str())) + glm::vec2(6, 2);
    const glm::vec2 corner(bottom_left.x, bottom_left.y - size.y);
    list.AddRectFilled(to_imgui(corner), to_imgui(corner + size), IM_COL32(30, 32, 44, 200));
    label_at(corner + glm::vec2(3, 1), shown, color);
}

void draw_boxes_and_points(ImDrawList& list, const Viewer& viewer, const fb::Placement& placement) {
    const fb::Animator<>& animator = viewer.playback.animator();
    if (viewer.overlays.boxes) {
        for (const fb::PlacedBox& box : animator.boxes(placement)) {
            const glm::vec2 corner(box.rect.x, box.rect.y);
            const glm::vec2 opposite = corner + glm::vec2(box.rect.width, box.rect.height);
            list.AddRectFilled(to_imgui(corner), to_imgui(opposite), IM_COL32(255, 90, 90, 40));
            list.AddRect(to_imgui(corner), to_imgui(opposite), colors::error);
            draw_name_tag(list, corner, box.name, colors::error);
        }
    }
    if (viewer.overlays.points) {
        constexpr ImU32 sky = IM_COL32(110, 230, 255, 255);
        for (const fb::Point& point : viewer.playback.animation().source().points) {
            if (!point.steps.contains(animator.step())) continue;
            const glm::vec2 place = animator.point(point.name, placement).value_or(placement.position);
            draw_cross(list, place, 5, sky);
            draw_name_tag(list, place + glm::vec2(6, -4), point.name, sky);
        }
    }
    if (viewer.overlays.pivot) draw_cross(list, placement.position, 9, colors::accent);
}

} // namespace

void Viewer::zoom_by(int levels) {
    zoom = std::clamp(zoom.value_or(fitting_zoom) + levels, least_zoom, greatest_zoom);
}

void stage_panel(Viewer& viewer) {
    overlay_switches(viewer);
    const Playback& playback = viewer.playback;
    const glm::vec2 least = to_glm(ImGui::GetCursorScreenPos());
    const glm::vec2 room = glm::max(to_glm(ImGui::GetContentRegionAvail()), glm::vec2(1, 1));
    ImGui::InvisibleButton("stage", to_imgui(room));
    const float wheel = ImGui::IsItemHovered() ? ImGui::GetIO().MouseWheel : 0.0f;
    if (wheel != 0) viewer.zoom_by(wheel > 0 ? 1 : -1);

    const glm::vec2 art(glm::ivec2(playback.area().width, playback.area().height));
    const float fit = std::min(room.x / art.x, room.y / art.y);
    const float fitting = fit >= 1 ? std::floor(fit) : 2 - std::ceil(1 / fit);
    viewer.fitting_zoom = static_cast<int>(std::clamp<float>(fitting, least_zoom, 16));
    const int zoom = viewer.zoom.value_or(viewer.fitting_zoom);
    const float scale = scale_of(zoom);
    const glm::vec2 middle = glm::vec2(glm::ivec2(playback.area().x, playback.area().y)) + art / 2.0f;
    const fb::Placement placement{
        .position = glm::floor(least + room / 2.0f - middle * scale), .scale = {scale, scale}, .snap = true};
    const glm::dvec2 scrolled = playback.travelled() * (viewer.overlays.ground ? static_cast<double>(scale) : 0.0);

    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRect(to_imgui(least), to_imgui(least + room), true);
    draw_checkerboard(list, least, least + room, scrolled);
    if (viewer.overlays.ground)
        draw_ground(list, least.x, least.x + room.x, placement.position.y + playback.ground_level() * scale, scrolled.x,
                    scale);
    if (viewer.overlays.onion) draw_ghosts(viewer, placement);
    viewer.painter.draw(playback.animator().quad(placement));
    draw_boxes_and_points(list, viewer, placement);
    label_at(least + em(0.5f), zoom >= 1 ? text(zoom, "x") : text("1/", 2 - zoom, "x"), colors::bright);
    list.PopClipRect();
}

} // namespace tool
