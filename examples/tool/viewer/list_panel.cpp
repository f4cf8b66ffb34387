// The left column: the facings, the animations and, for a plain image, its grid.
#include <algorithm>
#include <array>
#include <utility>

#include "../animations/animation_text.hpp"
#include "panels.hpp"

namespace tool {

namespace {

/// Draws a button for each facing, around a label that says whether the art is mirrored.
void facing_pad(Playback& playback) {
    using enum fb::Facing;
    constexpr std::array ways{up_left, up, up_right, left, down, right, down_left, down, down_right};
    const ImVec2 size((ImGui::GetContentRegionAvail().x - 2 * ImGui::GetStyle().ItemSpacing.x) / 3, 0);
    for (int cell = 0; cell < count_of(ways); ++cell) {
        if (cell % 3 != 0) ImGui::SameLine();
        if (cell == 4) {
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
        if (ImGui::Button(std::string(fb::name_of(way)).c_str(), size)) playback.choose({.facing = way});
        ImGui::PopStyleColor(2);
        tooltip(drawn ? "Drawn (F turns)" : "Not drawn: the nearest art is shown (F turns)");
    }
}

void animation_list(Viewer& viewer, const Contents& contents) {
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
            ImGui::PushID(index);
            if (ImGui::Selectable("##animation", name == current)) viewer.playback.choose({name});
            ImGui::PopID();
            const std::string shown = fitted_name(name, width - em(0.6f));
            if (shown != name) tooltip(printable(name, 200).c_str());
            const fb::Time length = contents.animations.set().length(name, viewer.playback.animation().facing());
            const std::string time = decimal(milliseconds(length), 0) + " ms";
            const float time_starts = width - ImGui::CalcTextSize(time.c_str()).x - em(0.3f);
            const bool has_findings = viewer.names_with_findings.contains(name);
            label_at(corner + glm::vec2(em(0.3f), 0), shown, has_findings ? colors::accent : colors::bright);
            if (ImGui::CalcTextSize(shown.c_str()).x + em() < time_starts)
                label_at(corner + glm::vec2(time_starts, 0), time, colors::dim);
        }
    }
}

/// Edits the grid of a plain image. It starts from the cells as they were loaded, so that a wrong guess can be put
/// right.
void grid_editor(Document& document, const fb::Sheet& sheet) {
    fb::ImageGrid grid = grid_as_loaded(document.source().options.grid, sheet);
    ImGui::Separator();
    ImGui::PushItemWidth(em(12));
    int layout = static_cast<int>(grid.layout);
    bool changed = false;
    for (const auto& [name, size] :
         {std::pair{"frame", &grid.frame}, {"margin", &grid.margin}, {"spacing", &grid.spacing}}) {
        ImGui::InputInt2(name, &size->x);
        changed = changed || ImGui::IsItemDeactivatedAfterEdit(); // and not at each digit: "1" may become "16"
        tooltip("Type a number and press Enter");
    }
    changed = ImGui::Combo("layout", &layout, "rows\0rpgmaker\0lpc\0none\0") || changed;
    ImGui::PopItemWidth();
    grid.layout = static_cast<fb::Layout>(layout);
    if (changed) document.set_grid(grid);
}

} // namespace

void list_panel(Viewer& viewer, Document& document) {
    const Contents& contents = *viewer.playback.contents();
    const bool has_grid = is_plain_image(contents.asset);
    if (viewer.playback.playing_anything()) facing_pad(viewer.playback);
    ImGui::Separator();
    ImGui::BeginChild("animations", {0, has_grid ? -4.3f * ImGui::GetFrameHeightWithSpacing() : 0});
    if (viewer.playback.playing_anything()) animation_list(viewer, contents);
    ImGui::EndChild();
    if (has_grid) grid_editor(document, contents.asset.sheet);
}

} // namespace tool
