#include "grid_fields.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "../common/text.hpp"
#include "../loading/source.hpp"
#include "widgets.hpp"

namespace tool {

namespace {

constexpr int greatest_length = 65535;

/// Draws an arrow above another, and returns 1 or -1 when one is clicked.
int spin_arrows(const std::string& name, float width) {
    const glm::vec2 corner = to_glm(ImGui::GetCursorScreenPos());
    const glm::vec2 half(width, ImGui::GetFrameHeight() / 2);
    const bool clicked = ImGui::InvisibleButton(text(name, " arrows").c_str(), {half.x, 2 * half.y});
    const int pointed = !ImGui::IsItemHovered() ? 0 : ImGui::GetIO().MousePos.y < corner.y + half.y ? 1 : -1;
    for (const int way : {1, -1}) {
        const glm::vec2 least = corner + glm::vec2(0, way > 0 ? 0 : half.y);
        const glm::vec2 centre = least + half / 2.0f + glm::vec2(0, em(0.05f) * static_cast<float>(way));
        const float side = em(0.24f) * static_cast<float>(way);
        const float rise = side * 0.6f;
        ImGui::GetWindowDrawList()->AddTriangleFilled({centre.x - side, centre.y + rise}, {centre.x, centre.y - rise},
                                                      {centre.x + side, centre.y + rise},
                                                      pointed == way ? colors::bright : colors::dim);
        map_area(text(name, way > 0 ? " more" : " less"), least, least + half);
    }
    return clicked ? pointed : 0;
}

bool spin_field(const std::string& name, int& number, int least, float width, const char* tip) {
    const int before = number;
    const float arrows = std::floor(em(0.85f));
    ImGui::SetNextItemWidth(width - arrows);
    number = int_field(text("##", name).c_str(), number, least, greatest_length).value_or(number);
    tooltip(tip);
    const float wheel = ImGui::IsItemHovered() && !ImGui::IsItemActive() ? ImGui::GetIO().MouseWheel : 0.0f;
    ImGui::SameLine(0, 0);
    const int change = spin_arrows(name, arrows) + (wheel > 0 ? 1 : 0) - (wheel < 0 ? 1 : 0);
    if (change != 0) number = std::clamp(number + change, least, greatest_length);
    return number != before;
}

} // namespace

bool pair_field(const char* label, glm::ivec2& pair, int least, float width, const char* tip) {
    const float gap = ImGui::GetStyle().ItemInnerSpacing.x;
    const float each = std::floor((width - gap) / 2);
    const bool x_changed = spin_field(text(label, " x"), pair.x, least, each, tip);
    ImGui::SameLine(0, gap);
    const bool y_changed = spin_field(text(label, " y"), pair.y, least, each, tip);
    ImGui::SameLine(0, gap);
    ImGui::TextUnformatted(label);
    return x_changed || y_changed;
}

void next_grid_field(float width) {
    const float column = width + em(4.4f);
    const float used = ImGui::GetItemRectMax().x - ImGui::GetWindowPos().x;
    const float start = std::ceil(used / column) * column;
    if (start + column - em(0.5f) <= ImGui::GetWindowWidth()) ImGui::SameLine(std::floor(start));
}

bool grid_fields(fb::ImageGrid& grid, float width, bool in_a_row) {
    const auto next = [&] {
        if (in_a_row) next_grid_field(width);
    };
    bool changed = pair_field("frame", grid.frame, 1, width, "The width and height of a cell");
    next();
    changed = pair_field("margin", grid.margin, 0, width, "The gap at the image's left and top") || changed;
    next();
    changed = pair_field("spacing", grid.spacing, 0, width, "The gap between cells") || changed;
    next();
    const std::vector<std::string> layouts(layout_names.begin(), layout_names.end());
    ImGui::SetNextItemWidth(width);
    const std::optional<int> layout = choice_field("layout", at(layouts, static_cast<int>(grid.layout)), layouts);
    tooltip("Which cells make animations by themselves. With none, there are no row0, row1 and so on");
    if (layout) grid.layout = static_cast<fb::Layout>(*layout);
    return changed || layout.has_value();
}

} // namespace tool
