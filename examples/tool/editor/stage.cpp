#include "stage.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

#include "../common/text.hpp"
#include "editor.hpp"
#include "parts.hpp"

namespace tool {

namespace {

/// The sprite is placed by its pivot, so moving the pivot would move the art. This pans by as much, so that the art
/// stays and the cross moves.
void keep_art_in_place(Editor& editor) {
    StageState& stage = editor.stage;
    const fb::Animator<>& animator = editor.viewer.playback.animator();
    const glm::vec2 pivot = animator.frame().pivot_pixels();
    if (stage.tool == StageTool::pivot && stage.frame_index == animator.frame_index() && stage.pivot != pivot)
        pan_stage(editor.viewer, stage.view,
                  glm::floor(0.5f - stage.pivot * stage.frame.scale) - glm::floor(0.5f - pivot * stage.frame.scale));
    stage.frame_index = animator.frame_index();
    stage.pivot = pivot;
}

/// Outlines the untrimmed frame and, if its pixels are large, draws the lines between them.
void draw_frame_grid(const StageState& stage, glm::ivec2 size) {
    const fb::Rect rect = stage.frame.to_screen(fb::Rect{0, 0, static_cast<float>(size.x), static_cast<float>(size.y)});
    const glm::vec2 least(rect.x, rect.y);
    const glm::vec2 greatest = least + glm::vec2(rect.width, rect.height);
    outline(least - 1.0f, greatest + 1.0f, with_alpha(colors::bright, 70));
    map_area("frame", least, greatest, text(size));
    const float scale = stage.view.scale();
    if (scale < 8) return;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const glm::ivec2 first(glm::max((stage.view.least - least) / scale, 1.0f));
    const glm::ivec2 end = glm::min(glm::ivec2((stage.view.least + stage.view.room - least) / scale) + 1, size);
    const ImU32 color = with_alpha(colors::background, 24);
    for (int column = first.x; column < end.x; ++column) {
        const float x = least.x + static_cast<float>(column) * scale;
        list.AddRectFilled({x, least.y}, {x + 1, greatest.y}, color);
    }
    for (int row = first.y; row < end.y; ++row) {
        const float y = least.y + static_cast<float>(row) * scale;
        list.AddRectFilled({least.x, y}, {greatest.x, y + 1}, color);
    }
}

/// Shows faintly where the boxes and points were on the steps of the onion skin.
void draw_ghost_shapes(const Editor& editor, const fb::Placement& placement) {
    const Viewer& viewer = editor.viewer;
    for (int age = viewer.overlays.onion ? viewer.overlays.ghosts : 0; age > 0; --age) {
        const std::optional<Segment> segment = viewer.playback.animation().earlier(viewer.playback.position(), age);
        if (!segment) continue;
        const auto frame = FrameOnScreen::of(editor.selection.contents->asset.sheet[segment->frame_index], placement);
        const auto opacity = static_cast<ImU32>(300 * ghost_opacity(age, viewer.overlays.ghosts));
        for (const Shape& shape : editor.selection.shapes) {
            if (!shape.steps.contains(segment->step) || shape.steps.contains(editor.selection.step)) continue;
            const fb::Rect rect = frame.to_screen(shape.rect);
            if (shape.is_point && viewer.overlays.points)
                draw_point({rect.x, rect.y}, with_alpha(colors::point, opacity));
            if (!shape.is_point && viewer.overlays.boxes) draw_box(rect, with_alpha(colors::box, opacity));
        }
    }
}

void draw_handles(const fb::Rect& rect) {
    const float half = std::floor(em(0.22f));
    for (int y = 0; y <= 2; ++y) {
        for (int x = 0; x <= 2; x += y == 1 ? 2 : 1) {
            const glm::vec2 centre = glm::floor(glm::vec2(rect.x, rect.y) + glm::vec2(rect.width, rect.height) *
                                                                                glm::vec2(glm::ivec2(x, y)) / 2.0f);
            ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(centre - half), to_imgui(centre + half), colors::bright);
            outline(centre - half - 1.0f, centre + half + 1.0f, colors::background);
        }
    }
}

void draw_editable_shapes(const Editor& editor) {
    std::vector<ShapeOnScreen> shown;
    for (const Shape& shape : editor.selection.shapes) {
        if (!is_on_stage(editor, shape)) continue;
        const fb::Rect rect = editor.stage.frame.to_screen(shape.rect);
        shown.push_back({shape.is_point, shape.name, rect});
        const glm::vec2 corner(rect.x, rect.y);
        const float reach = shape.is_point ? em(0.4f) : 0;
        map_area(text(shape.noun(), " ", shape.name), corner - reach,
                 corner + glm::vec2(rect.width, rect.height) + reach);
    }
    draw_named_shapes(shown);
    const std::optional<Shape> selected = selected_shape(editor);
    if (!selected || !is_on_stage(editor, *selected)) return;
    const fb::Rect rect = editor.stage.frame.to_screen(selected->rect);
    if (selected->is_point) {
        ImGui::GetWindowDrawList()->AddCircle({rect.x, rect.y}, em(0.6f), colors::bright);
    } else {
        draw_handles(rect);
    }
}

void draw_stage_picture(Editor& editor, const fb::Placement& as_shown) {
    Viewer& viewer = editor.viewer;
    const StageView& view = editor.stage.view;
    const fb::Animator<>& animator = viewer.playback.animator();
    draw_backdrop(viewer, view);
    draw_ghosts(viewer, [&](int frame) { return editor.selection.contents->asset.sheet[frame].quad(as_shown); });
    if (!draw_dressed(editor, view.placement)) viewer.painter.draw(animator.quad(view.placement));
    draw_frame_grid(editor.stage, animator.frame().size);
    draw_ghost_shapes(editor, as_shown);
    draw_editable_shapes(editor);

    const glm::vec2 pivot = view.placement.position;
    if (editor.stage.tool == StageTool::pivot) {
        ImDrawList& list = *ImGui::GetWindowDrawList();
        const ImU32 guide = with_alpha(colors::accent, 110);
        list.AddRectFilled({view.least.x, pivot.y}, {view.least.x + view.room.x, pivot.y + 1}, guide);
        list.AddRectFilled({pivot.x, view.least.y}, {pivot.x + 1, view.least.y + view.room.y}, guide);
    }
    if (viewer.overlays.pivot || editor.stage.tool == StageTool::pivot) draw_pivot(pivot);
    map_area("pivot cross", pivot - 4.0f, pivot + 4.0f);
    if (viewer.playback.animation().mirrored())
        draw_tag({view.least.x + em(3), view.least.y + em(1.6f)},
                 text("mirrored: edits go to \"", fb::name_of(editor.selection.facing), "\""), colors::bright);
}

/// A grid has one pivot for all its cells. An atlas's frames have their own, which one click should not wipe out.
PivotScope usual_pivot_scope(const fb::Sheet& sheet) {
    const auto is_like_first = [&](const fb::Frame& frame) {
        return frame.size == sheet[0].size && frame.pivot == sheet[0].pivot;
    };
    return std::all_of(sheet.frames().begin(), sheet.frames().end(), is_like_first) ? PivotScope::sheet
                                                                                    : PivotScope::animation;
}

} // namespace

bool is_on_stage(const Editor& editor, const Shape& shape) {
    const Overlays& overlays = editor.viewer.overlays;
    return shape.steps.contains(editor.selection.step) && (shape.is_point ? overlays.points : overlays.boxes);
}

void choose_tool(Editor& editor, StageTool tool) {
    editor.stage.tool = tool;
    if (tool == StageTool::select) return;
    if (!editor.stage.pivot_scope_is_chosen)
        editor.stage.pivot_scope = usual_pivot_scope(editor.selection.contents->asset.sheet);
    editor.viewer.playback.paused = true;
    editor.selection.picked.shape.reset();
    editor.selection.picked.marker.reset();
}

void stage_editor(Editor& editor) {
    update_selection(editor);
    StageState& stage = editor.stage;
    const Playback& playback = editor.viewer.playback;
    stage_tool_bar(editor);

    keep_art_in_place(editor);
    // The room for the numbers does not depend on what is picked, so that a click never moves the picture.
    glm::vec2 room = to_glm(ImGui::GetContentRegionAvail());
    room.y -= ImGui::GetFrameHeightWithSpacing() * (room.x < em(31) ? 2.0f : 1.0f);
    stage.view = stage_item(editor.viewer, room, em(0.7f));
    const bool hovered = ImGui::IsItemHovered();
    fb::Placement as_shown = stage.view.placement;
    as_shown.flip_x = playback.animation().mirrored();
    stage.frame = FrameOnScreen::of(playback.animator().frame(), as_shown);

    ImGui::PushClipRect(to_imgui(stage.view.least), to_imgui(stage.view.least + stage.view.room), true);
    draw_stage_picture(editor, as_shown);
    if (hovered) {
        const glm::ivec2 pixel(glm::floor(stage.frame.to_frame(pointer())));
        draw_tag(stage.view.least + glm::vec2(0, stage.view.room.y), text(pixel.x, ", ", pixel.y), colors::dim);
    }
    if (!editor.drag) {
        if (hovered) point_at_stage(editor);
        stage.owns_drag = editor.drag.has_value();
    }
    if (stage.owns_drag) continue_drag(editor);
    ImGui::PopClipRect();
    stage_menu(editor);
    stage_number_bar(editor);
}

} // namespace tool
