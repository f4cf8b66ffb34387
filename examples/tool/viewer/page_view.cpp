#include "page_view.hpp"

#include "../common/index.hpp"

namespace tool {

void draw_page(Viewer& viewer, const PageView& view) {
    const glm::ivec2 size = at(viewer.playback.contents()->asset.sheet.pages(), view.page);
    ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(view.corner), to_imgui(view.to_screen(size)), colors::surface);
    const fb::Frame whole{.rect = {0, 0, size.x, size.y}, .page = view.page, .uv = {{0.0f, 0.0f}, {1.0f, 1.0f}}};
    viewer.painter.draw(whole.quad({.position = view.corner, .scale = {view.scale, view.scale}}));
}

void mark_animation(const Playback& playback, const PageView& view) {
    if (!playback.playing_anything()) return;
    const fb::Sheet& sheet = playback.contents()->asset.sheet;
    for (const int index : playback.animation().source().frames) {
        const glm::vec2 least = view.least(sheet[index].rect);
        const glm::vec2 greatest = view.greatest(sheet[index].rect);
        const bool has_room = greatest.x - least.x >= 6 || greatest.y - least.y >= 6; // or lines would hide the art
        if (sheet[index].page == view.page && has_room && ImGui::IsRectVisible(to_imgui(least), to_imgui(greatest)))
            outline(least, greatest, colors::dim);
    }
    const fb::Frame current = playback.animator().frame();
    if (current.page == view.page)
        outline(view.least(current.rect) - 1.0f, view.greatest(current.rect) + 1.0f, colors::accent, 2);
}

} // namespace tool
