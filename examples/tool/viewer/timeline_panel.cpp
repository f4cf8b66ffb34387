// Under the stage: the playback buttons, and the steps drawn to scale.
#include <algorithm>
#include <map>

#include "../animations/animation_text.hpp"
#include "stage_drawing.hpp"
#include "timeline_axis.hpp"
#include "timeline_drawing.hpp"

namespace tool {

namespace {

void draw_segment(const fb::Animation<>& animation, const Segment& segment, glm::vec2 corner, glm::vec2 opposite,
                  bool current) {
    ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(corner), {std::max(opposite.x - 1, corner.x + 1), opposite.y},
                                              step_color(animation, segment.step, current));
    if (opposite.x - corner.x < em(0.5f)) return;
    const std::string number = text(segment.step);
    label_if_room(corner + glm::vec2(3, 2), opposite.x, number, colors::bright);
    const bool has_two_lines = opposite.y - corner.y >= em(2) + 3;
    const glm::vec2 offset = has_two_lines ? glm::vec2(3, 2 + em()) : glm::vec2(text_width(number) + em(0.7f), 2);
    label_if_room(corner + offset, opposite.x, decimal(milliseconds(segment.duration)) + " ms",
                  current ? colors::bright : colors::dim);
}

} // namespace

void timeline_panel(Viewer& viewer) {
    Playback& playback = viewer.playback;
    const UnrolledAnimation& animation = playback.animation();
    const fb::Animation<>& source = animation.source();
    playback_buttons(playback);
    ImGui::SameLine();
    zoom_buttons(viewer);
    ImGui::SameLine();
    ImGui::Text("%.0f / %.0f ms", milliseconds(playback.time()), milliseconds(animation.length()));

    const glm::vec2 corner = to_glm(ImGui::GetCursorScreenPos());
    TimeAxis axis{corner.x, std::max(ImGui::GetContentRegionAvail().x, 1.0f)};
    axis.fit(animation.length());
    const float top = corner.y + marker_flags_height(source.markers.size() > 1 ? 2 : 1);
    const float room = ImGui::GetContentRegionAvail().y - ImGui::GetTextLineHeightWithSpacing();
    const float bottom = std::max(corner.y + room, top + em());
    ImGui::InvisibleButton("timeline", {axis.width, bottom - corner.y});
    map_item("steps");
    const fb::Time pointed = axis.time_at(ImGui::GetIO().MousePos.x);
    if (ImGui::IsItemActive()) playback.scrub(pointed);
    if (ImGui::IsItemHovered() && ImGui::GetIO().MousePos.y < top) {
        const std::string names = marker_names(source, animation[animation.position_at(pointed)].step);
        if (!names.empty()) tooltip(names);
    }

    std::multimap<int, int> markers_by_step;
    for (int marker = 0; marker < count_of(source.markers); ++marker)
        markers_by_step.emplace(at(source.markers, marker).step, marker);
    std::vector<MarkerFlag> flags;
    const int current = playback.position();
    for (int position = 0; position < animation.size(); ++position) {
        const Segment segment = animation[position];
        const float left = axis.x_of(segment.start);
        const float right = axis.x_of(segment.start + segment.duration);
        if (left < right) draw_segment(source, segment, {left, top}, {right, bottom}, position == current);
        for (auto [marker, end] = markers_by_step.equal_range(segment.step); marker != end; ++marker)
            flags.push_back({marker->second, left});
    }
    draw_marker_flags(source.markers, flags, corner, {axis.right(), top});
    draw_playhead(axis.x_of(playback.time()), top - 2, bottom + 2);
    paragraph(
        text(repetition_text(source), "; ", step_text(playback.contents()->asset, source, animation[current].step)),
        colors::dim);
}

} // namespace tool
