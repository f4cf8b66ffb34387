// The left column: the facings and the animations.
#include <algorithm>
#include <array>
#include <utility>

#include "../animations/animation_text.hpp"
#include "panels.hpp"

namespace tool {

void facing_pad(Playback& playback) {
    using enum fb::Facing;
    constexpr std::array ways{up_left, up, up_right, left, down, right, down_left, down, down_right};
    const ImVec2 size((ImGui::GetContentRegionAvail().x - 2 * ImGui::GetStyle().ItemSpacing.x) / 3, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
    for (int cell = 0; cell < count_of(ways); ++cell) {
        if (cell % 3 != 0) ImGui::SameLine();
        if (cell == 4) { // the middle says whether the art is mirrored
            ImGui::BeginDisabled();
            ImGui::PushStyleColor(ImGuiCol_Button, 0U);
            ImGui::Button(playback.animation().mirrored() ? "mirrored###middle" : "###middle", size);
            ImGui::PopStyleColor();
            ImGui::EndDisabled();
            continue;
        }
        const fb::Facing way = at(ways, cell);
        const bool drawn = playback.contents()->animations.find(playback.animation().name(), way) != nullptr;
        const bool chosen = way == playback.animation().facing();
        ImGui::PushStyleColor(ImGuiCol_Button, ImGui::GetColorU32(chosen ? ImGuiCol_ButtonActive : ImGuiCol_Button,
                                                                  drawn || chosen ? 1.0f : 0.25f));
        ImGui::PushStyleColor(ImGuiCol_Text, drawn || chosen ? colors::bright : colors::dim);
        if (button(std::string(fb::name_of(way)).c_str(), "", true, size.x)) playback.choose({.facing = way});
        ImGui::PopStyleColor(2);
        tooltip(drawn ? "Drawn (F turns)" : "Not drawn: the nearest art is shown (F turns)");
    }
    ImGui::PopStyleVar();
}

std::optional<fb::Facing> facing_field(const char* label, fb::Facing current) {
    using enum fb::Facing;
    constexpr std::array ways{right, left, down, up, down_right, down_left, up_right, up_left};
    std::vector<std::string> names;
    names.reserve(ways.size());
    for (const fb::Facing way : ways) names.emplace_back(fb::name_of(way));
    const std::optional<int> chosen = choice_field(label, fb::name_of(current), names);
    return chosen ? std::optional(at(ways, *chosen)) : std::nullopt;
}

void animation_list(Viewer& viewer) {
    if (!viewer.playback.playing_anything()) return;
    const Contents& contents = *viewer.playback.contents();
    const std::string current = viewer.playback.animation().name();
    const std::vector<std::string_view>& names = contents.animations.names();
    const float line = ImGui::GetTextLineHeightWithSpacing();
    if (std::exchange(viewer.scrolled_to, current) != current) {
        const auto index = std::find(names.begin(), names.end(), current) - names.begin();
        const float top = static_cast<float>(index) * line;
        ImGui::SetScrollY(std::min(std::max(ImGui::GetScrollY(), top + line - ImGui::GetWindowHeight()), top));
    }
    ImGuiListClipper clipper;
    clipper.Begin(count_of(names), line);
    while (clipper.Step()) {
        for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
            const std::string name(at(names, index));
            const glm::vec2 corner = to_glm(ImGui::GetCursorScreenPos());
            const float width = ImGui::GetContentRegionAvail().x;
            if (list_row("animation", name, name == current)) viewer.playback.choose({name});
            if (viewer.names_with_findings.contains(name))
                ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(corner), to_imgui(corner + glm::vec2(2, em())),
                                                          colors::accent);
            const fb::Time length = contents.animations.set().length(name, viewer.playback.animation().facing());
            const std::string time = decimal(milliseconds(length), 0) + " ms";
            const float time_starts = width - text_width(time) - em(0.3f);
            if (text_width(printable(name, 200)) + em() < time_starts)
                label_at(corner + glm::vec2(time_starts, 0), time, colors::dim);
        }
    }
}

} // namespace tool
