// The right column: the page that the current frame is on, with the animation's frames marked.
#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

#include "../common/text.hpp"
#include "page_view.hpp"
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
    int top = current.rect.y;
    int bottom = top;
    for (const int index : playback.animation().source().frames) {
        if (sheet[index].page != current.page) continue;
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
    const PageView view{current.page, corner, scale};
    draw_page(viewer, view);
    mark_animation(playback, view);
    list.PopClipRect();
}

} // namespace tool
