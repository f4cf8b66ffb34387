// The middle: the animation itself, with its overlays and their switches.
#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

#include "../text.hpp"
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
        hint(key);
        ImGui::SameLine();
    };
    toggle("pivot", overlays.pivot, "P");
    toggle("boxes", overlays.boxes, "B");
    toggle("points", overlays.points, "T");
    toggle("onion", overlays.onion, "O");
    ImGui::SetNextItemWidth(em(4));
    ImGui::SliderInt("##ghosts", &overlays.ghosts, 1, 8, "%d", ImGuiSliderFlags_AlwaysClamp);
    hint("How many earlier steps show through");
    ImGui::SameLine();
    toggle("ground", overlays.ground, "G");
    if (viewer.playback.reel().animation->motion.empty()) {
        ImGui::SetNextItemWidth(em(6));
        ImGui::DragFloat("##ground speed", &viewer.playback.ground_speed, 0.5f, 0, 2000, "%.0f px/s",
                         ImGuiSliderFlags_AlwaysClamp);
        hint("Drag until the planted foot keeps to the ground");
    } else {
        ImGui::TextDisabled("by its motion");
    }
}

/// How far a pattern that repeats every `period` has slid back after a journey of `distance`.
float slide(double distance, float period) {
    const auto span = static_cast<double>(period);
    return std::round(static_cast<float>(std::floor(distance / span) * span - distance));
}

void checkerboard(ImDrawList& list, glm::vec2 least, glm::vec2 greatest, glm::dvec2 scrolled) {
    constexpr float square = 32;
    list.AddRectFilled(im(least), im(greatest), IM_COL32(88, 94, 122, 255));
    const glm::vec2 start = least + glm::vec2(slide(scrolled.x, 2 * square), slide(scrolled.y, 2 * square));
    const glm::ivec2 squares((greatest - start) / square + 1.0f);
    for (int y = 0; y < squares.y; ++y) {
        for (int x = y % 2; x < squares.x; x += 2) {
            const glm::vec2 corner = start + glm::vec2(glm::ivec2(x, y)) * square;
            list.AddRectFilled(im(corner), im(corner + square), IM_COL32(95, 101, 130, 255));
        }
    }
}

void ground_line(ImDrawList& list, float left, float right, float level, double scrolled, float scale) {
    constexpr ImU32 grass = IM_COL32(140, 220, 130, 255);
    const float spacing = std::max(8 * scale, 16.0f);
    list.AddRectFilled({left, level}, {right, level + 2}, grass);
    for (int tick = 0; static_cast<float>(tick - 1) * spacing < right - left; ++tick) {
        const float x = left + slide(scrolled, spacing) + static_cast<float>(tick) * spacing;
        list.AddRectFilled({x, level}, {x + 2, level + 10}, grass);
    }
}

void ghosts(Viewer& viewer, fb::Placement placement) {
    const Reel& reel = viewer.playback.reel();
    placement.flip_x = reel.mirrored;
    for (int age = viewer.overlays.ghosts; age > 0; --age)
        if (const Showing* showing = showing_at(reel, viewer.playback.position() - age))
            viewer.painter.draw(viewer.playback.contents()->asset.sheet[showing->frame].quad(placement),
                                {.tint = {1.0f, 1.0f, 1.0f, ghost_opacity(age, viewer.overlays.ghosts)},
                                 .flash = {0.5f, 0.85f, 1.0f, 0.5f}});
}

void cross(ImDrawList& list, glm::vec2 centre, float arm, ImU32 color) {
    for (const glm::vec2 half : {glm::vec2(arm, 1), glm::vec2(1, arm)})
        list.AddRectFilled(im(centre - half - 1.0f), im(centre + half + 1.0f), IM_COL32(0, 0, 0, 160));
    for (const glm::vec2 half : {glm::vec2(arm, 1), glm::vec2(1, arm)})
        list.AddRectFilled(im(centre - half), im(centre + half), color);
}

/// A name that can be read over any art.
void name_tag(ImDrawList& list, glm::vec2 bottom_left, std::string_view name, ImU32 color) {
    const std::string shown = fb::detail::printable(name, 40);
    const glm::vec2 size = vec(ImGui::CalcTextSize(shown.c_str())) + glm::vec2(6, 2);
    const glm::vec2 corner(bottom_left.x, bottom_left.y - size.y);
    list.AddRectFilled(im(corner), im(corner + size), IM_COL32(30, 32, 44, 200));
    label_at(corner + glm::vec2(3, 1), shown, color);
}

void shapes(ImDrawList& list, const Viewer& viewer, const fb::Placement& placement) {
    const fb::Animator<>& animator = viewer.playback.animator();
    if (viewer.overlays.boxes) {
        for (const fb::PlacedBox& box : animator.boxes(placement)) {
            const glm::vec2 corner(box.rect.x, box.rect.y);
            const glm::vec2 opposite = corner + glm::vec2(box.rect.width, box.rect.height);
            list.AddRectFilled(im(corner), im(opposite), IM_COL32(255, 90, 90, 40));
            list.AddRect(im(corner), im(opposite), ink::error);
            name_tag(list, corner, box.name, ink::error);
        }
    }
    if (viewer.overlays.points) {
        constexpr ImU32 sky = IM_COL32(110, 230, 255, 255);
        for (const fb::Point& point : viewer.playback.reel().animation->points) {
            if (!point.steps.contains(animator.step())) continue;
            const glm::vec2 place = animator.point(point.name, placement).value_or(placement.position);
            cross(list, place, 5, sky);
            name_tag(list, place + glm::vec2(6, -4), point.name, sky);
        }
    }
    if (viewer.overlays.pivot) cross(list, placement.position, 9, ink::accent);
}

} // namespace

void Viewer::zoom_by(int levels) {
    zoom = std::clamp(zoom.value_or(fitting_zoom) + levels, least_zoom, greatest_zoom);
}

void stage_panel(Viewer& viewer) {
    overlay_switches(viewer);
    const Playback& playback = viewer.playback;
    const glm::vec2 least = vec(ImGui::GetCursorScreenPos());
    const glm::vec2 room = glm::max(vec(ImGui::GetContentRegionAvail()), glm::vec2(1, 1));
    ImGui::InvisibleButton("stage", im(room));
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
    list.PushClipRect(im(least), im(least + room), true);
    checkerboard(list, least, least + room, scrolled);
    if (viewer.overlays.ground)
        ground_line(list, least.x, least.x + room.x, placement.position.y + playback.ground_level() * scale, scrolled.x,
                    scale);
    if (viewer.overlays.onion) ghosts(viewer, placement);
    viewer.painter.draw(playback.animator().quad(placement));
    shapes(list, viewer, placement);
    label_at(least + em(0.5f), zoom >= 1 ? text(zoom, "x") : text("1/", 2 - zoom, "x"), ink::bright);
    list.PopClipRect();
}

} // namespace tool
