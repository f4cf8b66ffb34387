// Under the stage: the playback buttons, and the steps drawn to scale.
#include <algorithm>
#include <cmath>

#include "../animations/animation_text.hpp"
#include "panels.hpp"

namespace tool {

namespace {

void playback_buttons(Viewer& viewer) {
    Playback& playback = viewer.playback;
    const auto button = [](const char* name, float width, const char* key) {
        const bool clicked = ImGui::Button(name, {em(width), 0});
        tooltip(key);
        ImGui::SameLine();
        return clicked;
    };
    if (button("<", 2, "Left: the step before")) playback.step(-1);
    if (button(playback.paused ? "play###pause" : "pause###pause", 4, "Space")) playback.paused = !playback.paused;
    if (button(">", 2, "Right: the next step")) playback.step(1);
    ImGui::SetNextItemWidth(em(9));
    ImGui::SliderFloat("##speed", &playback.speed, 0.0625f, 4, "speed %.2f",
                       ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_AlwaysClamp);
    tooltip("[ and ] halve and double it; 1 resets it");
    ImGui::SameLine();
    if (button("-", 2, "Zoom out (-, or the wheel)")) viewer.zoom_by(-1);
    if (button("fit", 3, "0")) viewer.zoom.reset();
    if (button("+", 2, "Zoom in (+, or the wheel)")) viewer.zoom_by(1);
    ImGui::Text("%.0f / %.0f ms", milliseconds(playback.time()), milliseconds(playback.animation().length()));
}

void draw_segment(ImDrawList& list, const UnrolledAnimation& animation, const Segment& segment, glm::vec2 corner,
                  glm::vec2 opposite, bool current) {
    const bool intro = segment.step < animation.source().loop_from;
    const ImU32 fill = current ? IM_COL32(86, 122, 196, 255)
                       : intro ? IM_COL32(84, 66, 100, 255)
                               : IM_COL32(56, 61, 84, 255);
    list.AddRectFilled(to_imgui(corner), {std::max(opposite.x - 1, corner.x + 1), opposite.y}, fill);
    int line = 0;
    const auto write = [&](const std::string& words, ImU32 color) {
        if (ImGui::CalcTextSize(words.c_str()).x + 4 < opposite.x - corner.x)
            label_at(corner + glm::vec2(3, 2 + em(static_cast<float>(line))), words, color);
        ++line;
    };
    write(text(segment.step), colors::bright);
    write(decimal(milliseconds(segment.duration)) + " ms", current ? colors::bright : colors::dim);
}

void draw_markers(ImDrawList& list, const UnrolledAnimation& animation, int step, glm::vec2 place) {
    std::string names;
    for (const fb::Marker& marker : animation.source().markers)
        if (marker.step == step) names.append(names.empty() ? "" : ", ").append(marker.name);
    if (names.empty()) return;
    list.AddTriangleFilled(to_imgui(place), to_imgui(place + glm::vec2(em(0.6f), em(0.5f))),
                           to_imgui(place + glm::vec2(0, em())), colors::accent);
    label_at(place + glm::vec2(em(0.8f), 0), printable(names, 40), colors::accent);
}

} // namespace

void timeline_panel(Viewer& viewer) {
    playback_buttons(viewer);
    Playback& playback = viewer.playback;
    const UnrolledAnimation& animation = playback.animation();
    const glm::vec2 corner = to_glm(ImGui::GetCursorScreenPos());
    const glm::vec2 size(std::max(ImGui::GetContentRegionAvail().x, 1.0f), em(4));
    ImGui::InvisibleButton("timeline", to_imgui(size));
    if (ImGui::IsItemActive()) playback.scrub(animation.length() * ((ImGui::GetIO().MousePos.x - corner.x) / size.x));

    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto x_of = [&](fb::Time time) {
        return std::floor(corner.x + size.x * static_cast<float>(time / animation.length()));
    };
    const int current_position = playback.position();
    const Segment current = animation[current_position];
    const float top = corner.y + em(1.3f);
    for (int position = 0; position < animation.size(); ++position) {
        const Segment segment = animation[position];
        const float left = x_of(segment.start);
        const float right = x_of(segment.start + segment.duration);
        if (left == right) continue; // thinner than a pixel
        draw_segment(list, animation, segment, {left, top}, {right, corner.y + size.y}, position == current_position);
        draw_markers(list, animation, segment.step, {left, corner.y + 1});
    }
    const float playhead = x_of(playback.time());
    list.AddRectFilled({playhead - 1, top - 3}, {playhead + 1, corner.y + size.y + 3}, colors::bright);

    const std::string& frame_name = at(playback.contents()->asset.frame_names, current.frame_index);
    paragraph(text(repetition_text(animation.source()), "; step ", current.step, " is frame ", current.frame_index,
                   frame_name == text(current.frame_index) ? "" : " " + in_quotes(frame_name), " for ",
                   decimal(milliseconds(current.duration)), " ms"),
              colors::dim);
}

} // namespace tool
