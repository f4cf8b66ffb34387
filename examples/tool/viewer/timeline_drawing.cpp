#include "timeline_drawing.hpp"

#include <algorithm>
#include <cmath>

#include "../animations/animation_text.hpp"
#include "timeline_labels.hpp"

namespace tool {

namespace {

float marker_lane_height() {
    return std::floor(em(1.15f));
}

/// Draws a flag's label, and ends the name with dots if the label is too narrow for it.
void draw_flag_label(const MarkerFlag& flag, std::string_view name, bool lit) {
    const float room = flag.greatest.x - flag.least.x - em(0.5f);
    std::string shown = printable(name, 40);
    for (int kept = std::min(count_of(name), 40); text_width(shown) > room + 1; --kept)
        shown = kept > 0 ? printable(name, kept) : "";
    ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(flag.least), to_imgui(flag.greatest),
                                              lit ? colors::accent : IM_COL32(78, 66, 46, 255), 2);
    label_at({flag.least.x + std::floor(em(0.3f)), flag.least.y}, shown, lit ? colors::background : colors::accent);
    map_area(text("marker ", name), flag.least, flag.greatest, shown);
}

} // namespace

void playback_buttons(Playback& playback) {
    if (button("<##earlier", "The step before (Left or ,)", true, em(2))) playback.step(-1);
    ImGui::SameLine();
    if (button(playback.paused ? "play###pause" : "pause###pause", "Space", true, em(4)))
        playback.paused = !playback.paused;
    ImGui::SameLine();
    if (button(">##later", "The next step (Right or .)", true, em(2))) playback.step(1);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(em(7));
    ImGui::SliderFloat("##speed", &playback.speed, 0.0625f, 4, "speed %.2f",
                       ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_AlwaysClamp);
    tooltip("[ and ] halve and double it; 1 resets it");
}

ImU32 step_color(const fb::Animation<>& animation, int step, bool lit) {
    return lit ? colors::selected : step < animation.loop_from ? IM_COL32(84, 66, 100, 255) : colors::surface;
}

bool label_if_room(glm::vec2 corner, float right, const std::string& words, ImU32 color) {
    if (corner.x + text_width(words) + 1 >= right) return false;
    label_at(corner, words, color);
    return true;
}

void draw_playhead(float x, float top, float bottom) {
    ImGui::GetWindowDrawList()->AddRectFilled({x - 1, top}, {x + 1, bottom}, colors::bright);
}

float marker_flags_height(int lines) {
    return static_cast<float>(lines) * marker_lane_height() + 2;
}

void draw_marker_flags(const std::vector<fb::Marker>& markers, std::vector<MarkerFlag>& flags, glm::vec2 least,
                       glm::vec2 greatest, int lit) {
    const auto width_of = [&](const MarkerFlag& flag) {
        return std::ceil(text_width(printable(at(markers, flag.marker).name, 40)) + em(0.5f)) + 2;
    };
    // The flags of one step stand side by side, and are placed as one label.
    const auto starts_a_step = [&](int index) { return index == 0 || at(flags, index).x != at(flags, index - 1).x; };
    std::vector<TimelineLabel> labels;
    for (int index = 0; index < count_of(flags); ++index) {
        if (starts_a_step(index)) labels.push_back({at(flags, index).x});
        labels.back().width = std::min(labels.back().width + width_of(at(flags, index)), greatest.x - least.x);
    }
    // A label that is too short to read can still be dragged and pointed at, but a whole line of them is only noise.
    const bool is_crowded = static_cast<float>(labels.size()) * em() > greatest.x - least.x;
    place_labels(labels, static_cast<int>((greatest.y - least.y) / marker_lane_height()), greatest.x,
                 em(is_crowded ? 2.4f : 0.6f));

    float pen = 0;
    for (int index = 0, step = -1; index < count_of(flags); ++index) {
        MarkerFlag& flag = at(flags, index);
        if (starts_a_step(index)) pen = at(labels, ++step).left;
        const TimelineLabel& label = at(labels, step);
        const float bottom = greatest.y - 2 - static_cast<float>(label.lane) * marker_lane_height();
        const float end = std::min(pen + width_of(flag), label.left + label.width);
        flag.least = {pen, bottom - marker_lane_height() + 1};
        flag.greatest = {std::max(pen, end - 2), bottom};
        pen = end;
        if (!starts_a_step(index)) continue;
        // A line under the labels ties them to their pole, however far they reach.
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.AddRectFilled({flag.x, label.width > 0 ? bottom : greatest.y - 4}, {flag.x + 2, greatest.y},
                           colors::accent);
        if (label.width > 0)
            list.AddRectFilled({label.left, bottom}, {label.left + label.width - 2, bottom + 1}, colors::accent);
    }
    // The labels come after all the poles, so that a pole passes behind the labels under its own.
    for (const MarkerFlag& flag : flags)
        if (flag.greatest.x > flag.least.x) draw_flag_label(flag, at(markers, flag.marker).name, flag.marker == lit);
}

std::string marker_names(const fb::Animation<>& animation, int step) {
    std::string names;
    for (const fb::Marker& marker : animation.markers)
        if (marker.step == step) names.append(names.empty() ? "" : ", ").append(marker.name);
    return printable(names, 200);
}

std::string step_text(const fb::Asset& asset, const fb::Animation<>& animation, int step) {
    const int frame = at(animation.frames, step);
    const std::string& name = at(asset.frame_names, frame);
    const fb::Time duration = animation.durations.empty() ? animation.each : at(animation.durations, step);
    return text("step ", step, " is frame ", frame, name == text(frame) ? "" : " " + in_quotes(name), " for ",
                decimal(milliseconds(duration)), " ms");
}

} // namespace tool
