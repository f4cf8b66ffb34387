// Under the stage: the transport, and the steps drawn to scale.
#include <algorithm>
#include <cmath>

#include "../text.hpp"
#include "panels.hpp"

namespace tool {

namespace {

void transport(Viewer& viewer) {
    Playback& playback = viewer.playback;
    const auto button = [](const char* name, float width, const char* key) {
        const bool clicked = ImGui::Button(name, {em(width), 0});
        hint(key);
        ImGui::SameLine();
        return clicked;
    };
    if (button("<", 2, "Left: the step before")) playback.step(-1);
    if (button(playback.paused ? "play###pause" : "pause###pause", 4, "Space")) playback.paused = !playback.paused;
    if (button(">", 2, "Right: the next step")) playback.step(1);
    ImGui::SetNextItemWidth(em(9));
    ImGui::SliderFloat("##speed", &playback.speed, 0.0625f, 4, "speed %.2f",
                       ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_AlwaysClamp);
    hint("[ and ] halve and double it; 1 resets it");
    ImGui::SameLine();
    if (button("-", 2, "Zoom out (-, or the wheel)")) viewer.zoom_by(-1);
    if (button("fit", 3, "0")) viewer.zoom.reset();
    if (button("+", 2, "Zoom in (+, or the wheel)")) viewer.zoom_by(1);
    ImGui::Text("%.0f / %.0f ms", milliseconds(playback.animator().time()), milliseconds(playback.reel().length));
}

void draw_showing(ImDrawList& list, const Reel& reel, const Showing& showing, glm::vec2 corner, glm::vec2 opposite,
                  bool current) {
    const bool intro = showing.step < reel.animation->loop_from;
    const ImU32 fill = current ? IM_COL32(86, 122, 196, 255)
                       : intro ? IM_COL32(84, 66, 100, 255)
                               : IM_COL32(56, 61, 84, 255);
    list.AddRectFilled(im(corner), {std::max(opposite.x - 1, corner.x + 1), opposite.y}, fill);
    int line = 0;
    const auto write = [&](const std::string& words, ImU32 color) {
        if (ImGui::CalcTextSize(words.c_str()).x + 4 < opposite.x - corner.x)
            label_at(corner + glm::vec2(3, 2 + em(static_cast<float>(line))), words, color);
        ++line;
    };
    write(text(showing.step), ink::bright);
    write(decimal(milliseconds(showing.duration)) + " ms", current ? ink::bright : ink::dim);
}

void draw_markers(ImDrawList& list, const Reel& reel, int step, glm::vec2 place) {
    std::string names;
    for (const fb::Marker& marker : reel.animation->markers)
        if (marker.step == step) names.append(names.empty() ? "" : ", ").append(marker.name);
    if (names.empty()) return;
    list.AddTriangleFilled(im(place), im(place + glm::vec2(em(0.6f), em(0.5f))), im(place + glm::vec2(0, em())),
                           ink::accent);
    label_at(place + glm::vec2(em(0.8f), 0), fb::detail::printable(names, 40), ink::accent);
}

} // namespace

void timeline_panel(Viewer& viewer) {
    transport(viewer);
    Playback& playback = viewer.playback;
    const Reel& reel = playback.reel();
    const glm::vec2 corner = vec(ImGui::GetCursorScreenPos());
    const glm::vec2 size(std::max(ImGui::GetContentRegionAvail().x, 1.0f), em(4));
    ImGui::InvisibleButton("timeline", im(size));
    if (ImGui::IsItemActive()) playback.scrub(reel.length * ((ImGui::GetIO().MousePos.x - corner.x) / size.x));

    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto x_of = [&](fb::Time time) {
        return std::floor(corner.x + size.x * static_cast<float>(time / reel.length));
    };
    const Showing& current = at(reel.showings, playback.position());
    const float top = corner.y + em(1.3f);
    for (const Showing& showing : reel.showings) {
        const float left = x_of(showing.start);
        const float right = x_of(showing.start + showing.duration);
        if (left == right) continue; // thinner than a pixel
        draw_showing(list, reel, showing, {left, top}, {right, corner.y + size.y}, &showing == &current);
        draw_markers(list, reel, showing.step, {left, corner.y + 1});
    }
    const float playhead = x_of(playback.animator().time());
    list.AddRectFilled({playhead - 1, top - 3}, {playhead + 1, corner.y + size.y + 3}, ink::bright);

    const std::string& frame_name = at(playback.contents()->asset.frame_names, current.frame);
    paragraph(text(course_of(*reel.animation), "; step ", current.step, " is frame ", current.frame,
                   frame_name == text(current.frame) ? "" : " " + in_quotes(frame_name), " for ",
                   decimal(milliseconds(current.duration)), " ms"),
              ink::dim);
}

} // namespace tool
