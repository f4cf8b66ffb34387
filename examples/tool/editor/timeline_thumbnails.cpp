// Draws the small pictures of steps. timeline.hpp declares `draw_thumbnail`.
#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

#include "../pictures/painting.hpp"
#include "editor.hpp"

namespace tool {

namespace {

/// Finds the area that holds the art of the animation's frames, since many sheets leave most of each cell blank. A long
/// animation is judged by some of its steps, and the rest are clipped to that.
void find_thumbnail_area(TimelineState& timeline, const AnimationSelection& selection) {
    constexpr int most_samples = 48;
    const Contents& contents = *selection.contents;
    if (timeline.thumbnails_from && &timeline.thumbnails_from->art != &contents.art) timeline.opaque_areas.clear();
    timeline.thumbnails_from = selection.contents;
    timeline.thumbnails_of = selection.source;
    std::optional<fb::PixelRect> area;
    const std::vector<int>& frames = selection.source->frames;
    for (int step = 0; step < count_of(frames); step += count_of(frames) / most_samples + 1) {
        const int index = at(frames, step);
        const auto [known, is_new] = timeline.opaque_areas.try_emplace(index);
        if (is_new) known->second = opaque_area(contents.art, index);
        const glm::ivec2 pivot(contents.asset.sheet[index].pivot_pixels());
        const fb::PixelRect& art = known->second;
        const fb::PixelRect placed{art.x - pivot.x, art.y - pivot.y, art.width, art.height};
        area = area ? united(*area, placed) : placed;
    }
    const glm::vec4 sides(glm::ivec4(area->x, area->y, std::max(area->width, 1), std::max(area->height, 1)));
    timeline.thumbnail_area = {sides.x, sides.y, sides.z, sides.w};
}

} // namespace

void draw_thumbnail(Editor& editor, int step, glm::vec2 least, glm::vec2 greatest, float opacity) {
    TimelineState& timeline = editor.timeline;
    const AnimationSelection& selection = editor.selection;
    if (step >= selection.times.count()) return; // the file changed on disk while the step was being dragged
    if (timeline.thumbnails_from != selection.contents || timeline.thumbnails_of != selection.source)
        find_thumbnail_area(timeline, selection);
    const fb::Rect& area = timeline.thumbnail_area;
    const glm::vec2 room = greatest - least;
    // A short step shows the middle of its picture, which says more than the whole of it in a few pixels.
    const float fit = std::min(room.y / area.height, std::max(room.x, room.y) / area.width);
    const float scale = fit >= 1 ? std::floor(fit * 1.15f) : fit; // a larger picture is worth losing its very edge
    const bool mirrored = editor.viewer.playback.animation().mirrored();
    const glm::vec2 middle((area.x + area.width / 2) * (mirrored ? -1.0f : 1.0f), area.y + area.height / 2);
    const fb::Placement placement{
        .position = least + room / 2.0f - middle * scale, .scale = {scale, scale}, .flip_x = mirrored, .snap = true};
    ImGui::PushClipRect(to_imgui(least), to_imgui(greatest), true);
    editor.viewer.painter.draw(selection.contents->asset.sheet[at(selection.source->frames, step)].quad(placement),
                               {.tint = {1.0f, 1.0f, 1.0f, opacity}});
    ImGui::PopClipRect();
}

} // namespace tool
