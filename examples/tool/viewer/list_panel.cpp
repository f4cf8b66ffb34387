// The left column: the facings, the animations and, for a plain image, its grid.
#include <algorithm>
#include <array>
#include <utility>

#include "../text.hpp"
#include "panels.hpp"

namespace tool {

namespace {

void facing_pad(Playback& playback) {
    using enum fb::Facing;
    constexpr std::array ways{up_left, up, up_right, left, down, right, down_left, down, down_right};
    const std::vector<fb::Entry<>>& entries = playback.contents()->entries;
    const ImVec2 size((ImGui::GetContentRegionAvail().x - 2 * ImGui::GetStyle().ItemSpacing.x) / 3, 0);
    for (int cell = 0; cell < count_of(ways); ++cell) {
        if (cell % 3 != 0) ImGui::SameLine();
        if (cell == 4) {
            ImGui::BeginDisabled();
            ImGui::PushStyleColor(ImGuiCol_Button, 0U);
            ImGui::Button(playback.reel().mirrored ? "mirrored###middle" : "###middle", size);
            ImGui::PopStyleColor();
            ImGui::EndDisabled();
            continue;
        }
        const fb::Facing way = at(ways, cell);
        const bool drawn = std::any_of(entries.begin(), entries.end(), [&](const fb::Entry<>& entry) {
            return entry.animation.facing == way && entry.id == playback.reel().name;
        });
        const bool chosen = way == playback.reel().facing;
        ImGui::PushStyleColor(ImGuiCol_Button, ImGui::GetColorU32(chosen ? ImGuiCol_ButtonActive : ImGuiCol_Button,
                                                                  drawn || chosen ? 1.0f : 0.25f));
        ImGui::PushStyleColor(ImGuiCol_Text, drawn || chosen ? ink::bright : ink::dim);
        if (ImGui::Button(std::string(fb::name_of(way)).c_str(), size)) playback.choose({.facing = way});
        ImGui::PopStyleColor(2);
        hint(drawn ? "Drawn (F turns)" : "Not drawn: the nearest art is shown (F turns)");
    }
}

bool has_findings(const Contents& contents, const std::string& name) {
    return contents.findings && std::any_of(contents.findings->begin(), contents.findings->end(),
                                            [&](const fb::Finding& finding) { return finding.animation == name; });
}

void animation_list(Viewer& viewer, const Contents& contents) {
    const std::string current = viewer.playback.reel().name;
    const float line = ImGui::GetTextLineHeightWithSpacing();
    if (std::exchange(viewer.listed, current) != current) {
        const auto index = std::find(contents.names.begin(), contents.names.end(), current) - contents.names.begin();
        const float top = static_cast<float>(index) * line;
        ImGui::SetScrollY(std::min(std::max(ImGui::GetScrollY(), top + line - ImGui::GetWindowHeight()), top));
    }
    ImGuiListClipper clipper;
    clipper.Begin(count_of(contents.names), line);
    while (clipper.Step()) {
        for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
            const std::string& name = at(contents.names, index);
            const glm::vec2 corner = vec(ImGui::GetCursorScreenPos());
            const float width = ImGui::GetContentRegionAvail().x;
            ImGui::PushID(index);
            if (ImGui::Selectable("##animation", name == current)) viewer.playback.choose({name});
            ImGui::PopID();
            const std::string shown = fb::detail::printable(name, 80);
            const fb::Time length = contents.set.length(name, viewer.playback.reel().facing);
            const std::string time = decimal(milliseconds(length), 0) + " ms";
            const float time_starts = width - ImGui::CalcTextSize(time.c_str()).x - em(0.3f);
            label_at(corner + glm::vec2(em(0.3f), 0), shown, has_findings(contents, name) ? ink::accent : ink::bright);
            if (ImGui::CalcTextSize(shown.c_str()).x + em() < time_starts)
                label_at(corner + glm::vec2(time_starts, 0), time, ink::dim);
        }
    }
}

/// It starts from the cells as loaded, so that a wrong guess can be put right.
void grid_editor(Document& document, const fb::Sheet& sheet) {
    fb::ImageGrid grid = document.source().options.grid;
    if (grid.frame == glm::ivec2(0, 0)) {
        const fb::PixelRect first = sheet[0].rect;
        grid.frame = {first.width, first.height};
        grid.margin = {first.x, first.y};
        if (sheet.columns() > 1) grid.spacing.x = sheet[1].rect.x - first.x - first.width;
        if (sheet.rows() > 1) grid.spacing.y = sheet[sheet.columns()].rect.y - first.y - first.height;
    }
    ImGui::Separator();
    ImGui::PushItemWidth(em(12));
    int layout = static_cast<int>(grid.layout);
    bool changed = false;
    for (const auto& [name, size] :
         {std::pair{"frame", &grid.frame}, {"margin", &grid.margin}, {"spacing", &grid.spacing}}) {
        changed = ImGui::InputInt2(name, &size->x, ImGuiInputTextFlags_EnterReturnsTrue) || changed;
        hint("Type a number and press Enter");
    }
    changed = ImGui::Combo("layout", &layout, "rows\0rpgmaker\0lpc\0") || changed;
    ImGui::PopItemWidth();
    grid.layout = static_cast<fb::Layout>(layout);
    if (changed) document.set_grid(grid);
}

} // namespace

void list_panel(Viewer& viewer) {
    const Contents& contents = *viewer.playback.contents();
    const bool has_grid = is_plain_image(contents.asset);
    facing_pad(viewer.playback);
    ImGui::Separator();
    ImGui::BeginChild("animations", {0, has_grid ? -4.3f * ImGui::GetFrameHeightWithSpacing() : 0});
    animation_list(viewer, contents);
    ImGui::EndChild();
    if (has_grid) grid_editor(viewer.document, contents.asset.sheet);
}

} // namespace tool
