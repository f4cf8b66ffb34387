// Zooms and pans the sheet.
#include <algorithm>
#include <array>
#include <cmath>
#include <glm/common.hpp>
#include <utility>

#include "../common/text.hpp"
#include "sheet.hpp"

namespace tool {

namespace {

constexpr std::array<float, 22> sheet_scales{0.015625f, 0.03125f, 0.0625f, 0.09375f, 0.125f, 0.1875f, 0.25f, 0.375f,
                                             0.5f,      0.75f,    1,       1.5f,     2,      3,       4,     6,
                                             8,         12,       16,      24,       32,     48};

/// Pixel art looks best at a whole scale, but below 2 that would waste too much room.
float tidy_scale(float scale) {
    return std::clamp(scale >= 2   ? std::floor(scale)
                      : scale >= 1 ? std::floor(scale * 4) / 4
                                   : scale,
                      sheet_scales.front(), 12.0f);
}

/// Shows the whole page, unless its cells would be too small to tell apart. A long sheet then starts at its top.
void choose_first_view(SheetCamera& camera, const fb::Sheet& sheet) {
    const glm::ivec2 page = at(sheet.pages(), camera.page);
    camera.fit(page);
    if (sheet.size() == 0) return;
    const auto cell = static_cast<float>(std::max({sheet[0].rect.width, sheet[0].rect.height, 1}));
    const float legible = std::clamp(camera.room.x / static_cast<float>(page.x), em(2) / cell, em(5) / cell);
    camera.scale = std::max(*camera.scale, tidy_scale(legible));
    camera.origin = {0, 0};
}

/// Brings an animation into view when it is chosen.
void follow_animation(SheetCamera& camera, const Playback& playback) {
    if (!playback.playing_anything()) return;
    const fb::Animation<>& animation = playback.animation().source();
    const std::string chosen = text(playback.animation().name(), " ", fb::name_of(animation.facing));
    if (std::exchange(camera.followed, chosen) == chosen) return;
    const fb::Sheet& sheet = playback.contents()->asset.sheet;
    const fb::Frame& first = sheet[animation.frames.front()];
    if (std::exchange(camera.page, first.page) != first.page) choose_first_view(camera, sheet);
    const glm::vec2 least(glm::ivec2(first.rect.x, first.rect.y));
    const glm::vec2 size(glm::ivec2(first.rect.width, first.rect.height));
    const glm::vec2 seen = camera.room / *camera.scale;
    for (int axis = 0; axis < 2; ++axis)
        if (least[axis] < camera.origin[axis] || least[axis] + size[axis] > camera.origin[axis] + seen[axis])
            camera.origin[axis] = least[axis] - (seen[axis] - size[axis]) / 2;
}

/// Centres the page along an axis where it fits, and otherwise keeps the canvas on it.
void keep_on_page(SheetCamera& camera, glm::vec2 page) {
    const glm::vec2 spare = page - camera.room / *camera.scale;
    for (int axis = 0; axis < 2; ++axis)
        camera.origin[axis] = spare[axis] <= 0 ? spare[axis] / 2 : std::clamp(camera.origin[axis], 0.0f, spare[axis]);
}

} // namespace

void SheetCamera::zoom(int way, glm::vec2 fixed) {
    if (!scale) return;
    const auto above = std::upper_bound(sheet_scales.begin(), sheet_scales.end() - 1, *scale);
    const auto below = std::lower_bound(sheet_scales.begin() + 1, sheet_scales.end(), *scale) - 1;
    const float next = way > 0 ? *above : *below;
    origin += fixed / *scale - fixed / next;
    scale = next;
}

void SheetCamera::fit(glm::ivec2 page_size) {
    const glm::vec2 fits = room / glm::vec2(page_size);
    scale = tidy_scale(std::min(fits.x, fits.y));
}

PageView steer_camera(SheetCamera& camera, Viewer& viewer) {
    const fb::Sheet& sheet = viewer.playback.contents()->asset.sheet;
    const glm::vec2 least = to_glm(ImGui::GetItemRectMin());
    camera.room = to_glm(ImGui::GetItemRectSize());
    if (!camera.scale) choose_first_view(camera, sheet);
    follow_animation(camera, viewer.playback);

    const ImGuiIO& io = ImGui::GetIO();
    const glm::vec2 pointer = to_glm(io.MousePos) - least;
    if (ImGui::IsItemHovered()) {
        if (io.MouseWheel != 0 && !io.KeyShift) camera.zoom(io.MouseWheel > 0 ? 1 : -1, pointer);
        camera.origin -= glm::vec2(io.MouseWheelH, io.KeyShift ? io.MouseWheel : 0.0f) * em(4) / *camera.scale;
    }
    if (ImGui::IsItemActive() && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        camera.origin -= to_glm(io.MouseDelta) / *camera.scale;
    } else if (ImGui::IsItemActive() && ImGui::GetDragDropPayload() == nullptr && ImGui::IsMousePosValid()) {
        const glm::vec2 beyond = pointer - glm::clamp(pointer, glm::vec2(0, 0), camera.room); // a drag scrolls there
        camera.origin += beyond * (8 * static_cast<float>(viewer.dt.seconds()) / *camera.scale);
        viewer.animating = viewer.animating || beyond != glm::vec2(0, 0);
    }
    keep_on_page(camera, glm::vec2(at(sheet.pages(), camera.page)));
    return {camera.page, glm::floor(least - camera.origin * *camera.scale), *camera.scale};
}

void camera_scrollbars(SheetCamera& camera, glm::ivec2 page_size, glm::vec2 least, float thickness) {
    const glm::vec2 page(page_size);
    const glm::vec2 seen = camera.room / camera.scale.value_or(1);
    for (int axis = 0; axis < 2; ++axis) {
        if (seen[axis] >= page[axis]) continue;
        const char* name = axis == 0 ? "scroll across" : "scroll down";
        glm::vec2 corner = least;
        glm::vec2 size = camera.room;
        corner[1 - axis] += camera.room[1 - axis];
        size[1 - axis] = thickness;
        ImGui::SetCursorScreenPos(to_imgui(corner));
        ImGui::InvisibleButton(name, to_imgui(size));
        map_item(name);

        const float handle = std::min(std::max(size[axis] * seen[axis] / page[axis], em()), size[axis] - 1);
        const float pixels_per_move = (page[axis] - seen[axis]) / (size[axis] - handle);
        const float start = camera.origin[axis] / pixels_per_move;
        const float from_handle = to_glm(ImGui::GetIO().MousePos)[axis] - corner[axis] - start - handle / 2;
        if (ImGui::IsItemClicked() && std::abs(from_handle) > handle / 2)
            camera.origin[axis] += from_handle * pixels_per_move;
        if (ImGui::IsItemActive()) camera.origin[axis] += to_glm(ImGui::GetIO().MouseDelta)[axis] * pixels_per_move;
        corner[axis] += start;
        size[axis] = handle;
        const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
        ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(corner + 2.0f), to_imgui(corner + size - 2.0f),
                                                  lit ? colors::selected : ImGui::GetColorU32(ImGuiCol_ScrollbarGrab),
                                                  thickness);
    }
}

} // namespace tool
