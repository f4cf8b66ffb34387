// Draws what lies over the page: borders, numbers, names and picked frames. Only what is in view and large enough to
// see is drawn, so the cost follows the size of the canvas and not of the sheet.
#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "../common/text.hpp"
#include "../viewer/fonts.hpp"
#include "sheet.hpp"

namespace tool {

namespace {

bool is_in_view(const fb::Frame& frame, const PageView& view) {
    return frame.page == view.page &&
           ImGui::IsRectVisible(to_imgui(view.least(frame.rect)), to_imgui(view.greatest(frame.rect)));
}

constexpr ImU32 border_color = IM_COL32(92, 99, 130, 255);

bool is_too_small(const fb::Frame& frame, const PageView& view) {
    return static_cast<float>(std::max(frame.rect.width, frame.rect.height)) * view.scale < 8;
}

/// Outlines whole columns and rows, which are far fewer than their cells.
void draw_grid_lines(const fb::Sheet& sheet, const PageView& view) {
    if (sheet[0].page != view.page || is_too_small(sheet[0], view)) return;
    const auto outline_cells = [&](int first, int last) {
        outline(view.least(sheet[first].rect), view.greatest(sheet[last].rect) + 1.0f, border_color);
    };
    for (int column = 0; column < sheet.columns(); ++column)
        outline_cells(column, sheet.cell(column, sheet.rows() - 1));
    for (int row = 0; row < sheet.rows(); ++row)
        outline_cells(sheet.cell(0, row), sheet.cell(sheet.columns() - 1, row));
}

/// Labels are smaller than other text, to hide less of the art.
constexpr float label_scale = 0.8f;

glm::vec2 label_size(const std::string& words) {
    return glm::ceil(glm::vec2(text_width(words), em()) * label_scale) + glm::vec2(3, 0);
}

/// Writes on a patch, so that the text can be read over any art.
void cell_label(glm::vec2 corner, const std::string& words, ImU32 color, ImU32 patch) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    need_glyphs(words);
    list.AddRectFilled(to_imgui(corner), to_imgui(corner + label_size(words)), patch);
    list.AddText(ImGui::GetFont(), em(label_scale), to_imgui(corner + glm::vec2(1, 0)), color, words.c_str());
}

} // namespace

void draw_cells(const SheetEditor& state, const fb::Asset& asset, const PageView& view) {
    constexpr ImU32 patch = with_alpha(colors::background, 130);
    const float number_width = label_size(text(asset.sheet.size() - 1)).x + 2;
    const int grid_cells = asset.sheet.columns() * asset.sheet.rows();
    if (grid_cells > 0) draw_grid_lines(asset.sheet, view);
    std::set<std::pair<int, int>> drawn; // a packer gives equal frames one place
    for (int index = 0; index < asset.sheet.size(); ++index) {
        const fb::Frame& frame = asset.sheet[index];
        if (is_too_small(frame, view) || !is_in_view(frame, view)) continue;
        const glm::vec2 least = view.least(frame.rect);
        const glm::vec2 greatest = view.greatest(frame.rect);
        const glm::vec2 size = greatest - least;
        if (index >= grid_cells) {
            if (!drawn.emplace(frame.rect.x, frame.rect.y).second) continue;
            outline(least, greatest + 1.0f, border_color); // neighbours share a line
        }
        if (mapping_widgets()) map_area(text("cell ", index), least, greatest);
        if (state.numbers && size.x >= number_width && size.y >= em(1.5f))
            cell_label(least + 1.0f, text(index), colors::dim, patch);
        if (state.names && size.x >= em(2.5f) && size.y >= em(1.8f))
            cell_label({least.x + 1, greatest.y - em(label_scale)},
                       fitted_name(at(asset.frame_names, index), (size.x - 5) / label_scale), colors::bright, patch);
    }
}

void draw_picked(const std::vector<int>& picked, const fb::Sheet& sheet, const PageView& view) {
    constexpr ImU32 blue = IM_COL32(120, 170, 255, 255);
    std::map<int, std::string> steps_of_frame;
    for (int step = 0; step < count_of(picked); ++step) {
        if (!is_in_view(sheet[at(picked, step)], view)) continue;
        std::string& steps = steps_of_frame[at(picked, step)];
        steps += text(steps.empty() ? "" : ",", step);
    }
    for (const auto& [index, steps] : steps_of_frame) {
        const glm::vec2 least = view.least(sheet[index].rect);
        const glm::vec2 greatest = view.greatest(sheet[index].rect);
        ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(least), to_imgui(greatest), with_alpha(blue, 70));
        if (greatest.x - least.x < 8) continue;
        outline(least, greatest + 1.0f, blue);
        const glm::vec2 corner = greatest - label_size(steps);
        if (corner.x >= least.x && corner.y >= least.y) cell_label(corner, steps, colors::background, blue);
    }
}

} // namespace tool
