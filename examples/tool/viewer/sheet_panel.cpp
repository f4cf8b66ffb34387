// The right column: the page that the current frame is on, with the animation's frames marked.
#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <set>

#include "../common/text.hpp"
#include "panels.hpp"

namespace tool {

void sheet_panel(Viewer& viewer) {
    const Playback& playback = viewer.playback;
    const fb::Sheet& sheet = playback.contents()->asset.sheet;
    const fb::Frame current = playback.animator().frame();
    const glm::ivec2 page = at(sheet.pages(), current.page);
    paragraph(text("page ", current.page, " of ", count_of(sheet.pages()), ": ", page), colors::dim);

    // The page fills the width. If it is then too tall, the view is centred on the animation's frames.
    const glm::vec2 least = to_glm(ImGui::GetCursorScreenPos());
    const glm::vec2 room = glm::max(to_glm(ImGui::GetContentRegionAvail()), glm::vec2(1, 1));
    const float fit = room.x / static_cast<float>(page.x);
    const float scale = fit >= 1 ? std::min(std::floor(fit), 4.0f) : fit;
    const glm::vec2 size = glm::vec2(page) * scale;
    std::set<int> frames;
    int top = current.rect.y;
    int bottom = top;
    for (const int index : playback.animation().source().frames) {
        if (sheet[index].page != current.page) continue;
        frames.insert(index);
        top = std::min(top, sheet[index].rect.y);
        bottom = std::max(bottom, sheet[index].rect.y + sheet[index].rect.height);
    }
    const bool all_fit = static_cast<float>(bottom - top) * scale <= room.y;
    const float focus =
        static_cast<float>(all_fit ? top + bottom : 2 * current.rect.y + current.rect.height) / 2 * scale;
    const glm::vec2 corner(least.x,
                           least.y - std::floor(std::max(0.0f, std::min(focus - room.y / 2, size.y - room.y))));

    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRect(to_imgui(least), to_imgui(least + room), true);
    list.AddRectFilled(to_imgui(corner), to_imgui(corner + size), IM_COL32(56, 61, 84, 255));
    const fb::Frame whole{.rect = {0, 0, page.x, page.y}, .page = current.page, .uv = {{0.0f, 0.0f}, {1.0f, 1.0f}}};
    viewer.painter.draw(whole.quad({.position = corner, .scale = {scale, scale}}));
    const auto outline = [&](const fb::PixelRect& rect, ImU32 color, float inset) {
        const auto place = [&](int x, int y) { return glm::floor(corner + glm::vec2(glm::ivec2(x, y)) * scale); };
        list.AddRect(to_imgui(place(rect.x, rect.y) + inset),
                     to_imgui(place(rect.x + rect.width, rect.y + rect.height) - inset), color);
    };
    for (const int index : frames) outline(sheet[index].rect, colors::dim, 0);
    // Two thin outlines make a thick one. Versions of ImGui disagree on which argument is the thickness.
    for (const float inset : {-1.0f, 0.0f}) outline(current.rect, colors::accent, inset);
    list.PopClipRect();
}

} // namespace tool
