// Zooms and pans a stage, and switches its overlays. stage_drawing.hpp declares these.
#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

#include "stage_drawing.hpp"

namespace tool {

namespace {

constexpr int least_zoom = -14;
constexpr int greatest_zoom = 64;

float scale_of(int zoom) {
    return zoom >= 1 ? static_cast<float>(zoom) : 1.0f / static_cast<float>(2 - zoom);
}

StageView view_at(glm::vec2 least, glm::vec2 room, int zoom, glm::vec2 centre) {
    const float scale = scale_of(zoom);
    // A centre that came from `StageView::centre` must give the same pixel again, whichever way it was rounded.
    const glm::vec2 position = glm::floor(least + room / 2.0f - centre * scale + 0.01f);
    return {least, room, zoom, {.position = position, .scale = {scale, scale}, .snap = true}};
}

glm::vec2 middle_of(const fb::PixelRect& area) {
    return glm::vec2(glm::ivec2(area.x, area.y)) + glm::vec2(glm::ivec2(area.width, area.height)) / 2.0f;
}

} // namespace

void Viewer::zoom_by(int levels) {
    zoom = std::clamp(zoom.value_or(fitting_zoom) + levels, least_zoom, greatest_zoom);
}

StageView fitted_view(glm::vec2 least, glm::vec2 room, const fb::PixelRect& area, float margin) {
    const glm::vec2 art = glm::max(glm::vec2(glm::ivec2(area.width, area.height)), 1.0f);
    const glm::vec2 fits = glm::max(room - 2 * margin, 1.0f) / art;
    const float fit = std::min(fits.x, fits.y);
    const float zoom = fit >= 1 ? std::floor(fit) : 2 - std::ceil(1 / fit);
    return view_at(least, room, static_cast<int>(std::clamp<float>(zoom, least_zoom, 16)), middle_of(area));
}

StageView stage_item(Viewer& viewer, glm::vec2 size, float margin) {
    const glm::vec2 least = to_glm(ImGui::GetCursorScreenPos());
    const glm::vec2 room = glm::max(size, 1.0f);
    ImGui::InvisibleButton("stage", to_imgui(room),
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonMiddle);
    viewer.fitting_zoom = fitted_view(least, room, viewer.playback.area(), margin).zoom;
    if (!viewer.zoom) viewer.stage_centre.reset();
    const auto view = [&] {
        return view_at(least, room, viewer.zoom.value_or(viewer.fitting_zoom),
                       viewer.stage_centre.value_or(middle_of(viewer.playback.area())));
    };

    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
        const glm::vec2 pointed = (to_glm(io.MousePos) - view().placement.position) / view().scale();
        viewer.zoom_by(io.MouseWheel > 0 ? 1 : -1);
        viewer.stage_centre = pointed - (to_glm(io.MousePos) - least - room / 2.0f) / view().scale();
    }
    if (ImGui::IsItemActive() && !ImGui::IsItemActivated() && ImGui::IsMouseDown(ImGuiMouseButton_Middle))
        pan_stage(viewer, view(), to_glm(io.MouseDelta));
    map_item("canvas", std::to_string(view().zoom));
    return view();
}

void pan_stage(Viewer& viewer, const StageView& view, glm::vec2 by) {
    viewer.zoom = view.zoom;
    viewer.stage_centre = view.centre() - by / view.scale();
}

void zoom_buttons(Viewer& viewer) {
    if (button("-##zoom out", "Zoom out (-, or the wheel)", true, em(1.6f))) viewer.zoom_by(-1);
    ImGui::SameLine(0, 2);
    if (button("fit", "Show the whole sprite (0). Drag with the middle button to pan")) viewer.zoom.reset();
    ImGui::SameLine(0, 2);
    if (button("+##zoom in", "Zoom in (+, or the wheel)", true, em(1.6f))) viewer.zoom_by(1);
}

void overlay_switches(Viewer& viewer, Lines lines) {
    const auto next = [lines](float width) {
        if (lines == Lines::one) same_line_if_room(width);
    };
    Overlays& overlays = viewer.overlays;
    checkbox("pivot", overlays.pivot, "P");
    next(em(4.5f));
    checkbox("boxes", overlays.boxes, "B");
    next(em(4.5f));
    checkbox("points", overlays.points, "T");
    next(em(8));
    checkbox("onion", overlays.onion, "O");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(em(3));
    ImGui::SliderInt("##ghosts", &overlays.ghosts, 1, 8, "%d", ImGuiSliderFlags_AlwaysClamp);
    tooltip("How many earlier steps show through");
    next(em(11));
    checkbox("ground", overlays.ground, "G");
    ImGui::SameLine();
    if (viewer.playback.animation().source().motion.empty()) {
        ImGui::SetNextItemWidth(em(5));
        ImGui::DragFloat("##ground speed", &viewer.playback.ground_speed, 0.5f, 0, 2000, "%.0f px/s",
                         ImGuiSliderFlags_AlwaysClamp);
        tooltip("Drag until the planted foot keeps to the ground");
    } else {
        ImGui::TextDisabled("by its motion");
    }
}

} // namespace tool
