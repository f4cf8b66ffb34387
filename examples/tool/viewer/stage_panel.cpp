// The middle of the window: the animation itself, with its overlays and their switches.
#include "stage_drawing.hpp"

namespace tool {

void stage_panel(Viewer& viewer) {
    overlay_switches(viewer);
    const StageView view = stage_item(viewer, to_glm(ImGui::GetContentRegionAvail()));
    if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left))
        pan_stage(viewer, view, to_glm(ImGui::GetIO().MouseDelta));

    const Playback& playback = viewer.playback;
    fb::Placement as_shown = view.placement;
    as_shown.flip_x = playback.animation().mirrored();
    ImGui::PushClipRect(to_imgui(view.least), to_imgui(view.least + view.room), true);
    draw_backdrop(viewer, view);
    draw_ghosts(viewer, [&](int frame) { return playback.contents()->asset.sheet[frame].quad(as_shown); });
    viewer.painter.draw(playback.animator().quad(view.placement));
    draw_shapes(playback.animator(), playback.animation().source(), view.placement, viewer.overlays);
    ImGui::PopClipRect();
}

} // namespace tool
