#include "widget_map.hpp"

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string>

#include "../common/text.hpp"
#include "widgets.hpp"

namespace tool {

namespace {

/// The map of the frame that is being drawn. Like ImGui's context, there is one for the program.
struct WidgetMap {
    const char* path = std::getenv("FLIPBOOK_WIDGET_MAP");
    std::string panel;
    /// A line for each widget: its name, left, top, right, bottom and value, with tabs between them.
    std::string lines;
};

WidgetMap& widget_map() {
    static WidgetMap map;
    return map;
}

} // namespace

bool mapping_widgets() {
    return widget_map().path != nullptr;
}

void map_item(std::string_view name, std::string_view value) {
    if (mapping_widgets() && ImGui::IsItemVisible())
        map_area(name, to_glm(ImGui::GetItemRectMin()), to_glm(ImGui::GetItemRectMax()), value);
}

void map_area(std::string_view name, glm::vec2 least, glm::vec2 greatest, std::string_view value) {
    if (!mapping_widgets()) return;
    WidgetMap& map = widget_map();
    map.lines += text(map.panel, "/", printable(name));
    for (const float edge : {least.x, least.y, greatest.x, greatest.y}) map.lines += text("\t", static_cast<int>(edge));
    map.lines += text("\t", printable(value), "\n");
}

void map_panel(std::string_view panel) {
    widget_map().panel = panel;
}

void write_widget_map() {
    if (!mapping_widgets()) return;
    WidgetMap& map = widget_map();
    const std::string temporary = text(map.path, ".new");
    std::ofstream(temporary, std::ios::binary) << map.lines;
    std::error_code ignored; // the reader sees that the map has not changed
    std::filesystem::rename(temporary, map.path, ignored);
    map.lines.clear();
}

} // namespace tool
