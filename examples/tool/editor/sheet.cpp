#include "sheet.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <glm/common.hpp>

#include "../common/text.hpp"
#include "../editing/sheet_commands.hpp"
#include "../viewer/grid_fields.hpp"
#include "editor.hpp"

namespace tool {

namespace {

void page_chooser(SheetCamera& camera, const fb::Asset& asset) {
    const int pages = count_of(asset.sheet.pages());
    std::vector<std::string> names;
    names.reserve(asset.sheet.pages().size());
    for (int page = 0; page < pages; ++page)
        names.push_back(text(at(asset.page_sources, page).file.filename(), " (page ", page, ")"));
    int page = camera.page;
    if (button("<##page before", "The page before")) page += pages - 1;
    ImGui::SameLine(0, 2);
    ImGui::SetNextItemWidth(std::min(em(16), ImGui::GetContentRegionAvail().x - em(2)));
    page = choice_field("##page", at(names, camera.page), names).value_or(page);
    ImGui::SameLine(0, 2);
    if (button(">##next page", "The next page")) ++page;
    if (page == camera.page) return;
    camera.page = page % pages;
    camera.scale.reset();
}

void sheet_toolbar(SheetEditor& state, const fb::Asset& asset, bool has_grid) {
    SheetCamera& camera = state.camera;
    if (button("-##zoom out", "Zoom out (the wheel)", true, em(1.6f))) camera.zoom(-1, camera.room / 2.0f);
    ImGui::SameLine(0, 2);
    if (button(text(decimal(static_cast<double>(camera.scale.value_or(1)) * 100, 0), "%###fit").c_str(),
               "Show the whole page. Drag with the right or middle button to pan", true, em(3.6f)))
        camera.fit(at(asset.sheet.pages(), camera.page));
    ImGui::SameLine(0, 2);
    if (button("+##zoom in", "Zoom in (the wheel)", true, em(1.6f))) camera.zoom(1, camera.room / 2.0f);
    same_line_if_room(em(5.5f));
    checkbox("numbers", state.numbers, "Show each cell's number");
    same_line_if_room(em(5));
    checkbox("names", state.names, "Show each frame's name");
    if (has_grid) {
        same_line_if_room(em(4));
        checkbox("grid", *state.grid_shown, "Change how the image is cut");
    }
    if (asset.sheet.pages().size() > 1) {
        same_line_if_room(em(16));
        page_chooser(camera, asset);
    }
}

void sheet_grid_fields(Editor& editor, fb::ImageGrid grid, glm::ivec2 image) {
    const float width = em(7.4f);
    const glm::ivec2 span = image - grid.margin + grid.spacing;
    const glm::ivec2 before = glm::max(span / glm::max(grid.frame + grid.spacing, 1), 1);
    glm::ivec2 cells = before;
    bool changed = pair_field("cells", cells, 1, width, "The number of columns and rows");
    for (int axis = 0; axis < 2; ++axis)
        if (cells[axis] != before[axis]) grid.frame[axis] = std::max(span[axis] / cells[axis] - grid.spacing[axis], 1);
    next_grid_field(width);
    changed = grid_fields(grid, width, true) || changed;
    if (changed && editor.apply(editing::set_grid(grid))) editor.sheet.picked.clear();

    next_grid_field(width);
    SheetEditor& state = editor.sheet;
    if (editor.document.color_key()) {
        if (button("Restore the colour", "Show the colour that is made clear"))
            editor.apply(editing::set_color_key({}));
    } else if (toggle_button("Clear a colour", state.picking_color, "Then click the background")) {
        state.picking_color = !state.picking_color;
        editor.say(state.picking_color ? "Click the colour that should be clear." : "");
    }
    const std::optional<fb::Layout> layout = suggested_layout(grid.frame, before);
    if (!layout || grid.layout != fb::Layout::rows) return;
    same_line_if_room(em(7));
    grid.layout = *layout;
    if (button(text("Try ", at(layout_names, static_cast<int>(*layout))).c_str(),
               "The sheet has the shape of this layout, which names its animations and facings"))
        editor.apply(editing::set_grid(grid));
}

/// Returns the colour at a place on a page, if that is on it.
std::optional<fb::Rgba> color_under(const fb::Image& image, glm::vec2 place) {
    const glm::ivec2 pixel(glm::floor(place));
    if (pixel.x < 0 || pixel.y < 0 || pixel.x >= image.size.x || pixel.y >= image.size.y) return std::nullopt;
    return image.at(pixel.x, pixel.y);
}

/// Outlines the cell under the pointer, and describes it and the pixel.
std::string point_at_cell(const Contents& contents, const PageView& view, glm::vec2 place, fb::Rgba color) {
    const glm::ivec2 pixel(glm::floor(place));
    std::array<char, 16> hex{};
    std::snprintf(hex.data(), hex.size(), color.a == 255 ? "#%02x%02x%02x" : "#%02x%02x%02x%02x", color.r, color.g,
                  color.b, color.a);
    if (view.scale >= 6) outline(view.to_screen(pixel), view.to_screen(pixel + 1), colors::bright);
    std::string words = text("pixel ", pixel.x, ", ", pixel.y, "  ", color.a == 0 ? "clear" : hex.data());

    const fb::Sheet& sheet = contents.asset.sheet;
    const std::optional<int> index = frame_under(sheet, view.page, place);
    if (!index) return words;
    const fb::Frame& frame = sheet[*index];
    outline(view.least(frame.rect), view.greatest(frame.rect) + 1.0f, colors::bright);
    const std::string& name = at(contents.asset.frame_names, *index);
    words += text("   frame ", *index, name == text(*index) ? "" : " " + in_quotes(name));
    if (frame.rotation == 0)
        words += text(" at ", pixel.x - frame.rect.x + frame.offset.x, ", ", pixel.y - frame.rect.y + frame.offset.y);
    if (sheet.columns() > 0) words += text("   row ", *index / sheet.columns(), ", column ", *index % sheet.columns());
    return words;
}

/// Draws the page and takes the mouse. Returns a line about what is under the pointer, or about the page.
std::string sheet_canvas(Editor& editor, const Contents& contents, glm::vec2 room) {
    SheetEditor& state = editor.sheet;
    const glm::vec2 least = to_glm(ImGui::GetCursorScreenPos());
    ImGui::InvisibleButton("canvas", to_imgui(room),
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                               ImGuiButtonFlags_MouseButtonMiddle);
    map_item("canvas");
    const PageView view = steer_camera(state.camera, editor.viewer);
    const glm::vec2 pointer = view.to_page(to_glm(ImGui::GetIO().MousePos));
    const std::optional<fb::Rgba> color =
        ImGui::IsItemHovered() ? color_under(at(contents.art.images, view.page), pointer) : std::nullopt;
    const bool takes_color = state.picking_color && ImGui::IsItemClicked();
    const std::vector<int> picked = state.picking_color ? state.picked : pick_frames(editor, view);
    if (takes_color && color && color->a > 0) editor.apply(editing::set_color_key(color));
    if (takes_color) state.picking_color = false;

    ImDrawList& list = *ImGui::GetWindowDrawList();
    ImGui::PushClipRect(to_imgui(least), to_imgui(least + room), true);
    list.AddRectFilled(to_imgui(least), to_imgui(least + room), ImGui::GetColorU32(ImGuiCol_FrameBg));
    draw_page(editor.viewer, view);
    draw_cells(state, contents.asset, view);
    mark_animation(editor.viewer.playback, view);
    draw_picked(picked, contents.asset.sheet, view);
    std::string words = color ? point_at_cell(contents, view, pointer, *color)
                              : text(at(contents.asset.sheet.pages(), view.page), " pixels; the sheet has ",
                                     counted(contents.asset.sheet.size(), "frame"));
    ImGui::PopClipRect();
    return words;
}

} // namespace

void sheet_editor(Editor& editor) {
    SheetEditor& state = editor.sheet;
    const Contents& contents = *editor.viewer.playback.contents();
    const fb::Sheet& sheet = contents.asset.sheet;
    if (sheet.pages().empty()) return;
    // An edit or a reload may have taken frames or pages away.
    std::erase_if(state.picked, [&sheet](int index) { return index >= sheet.size(); });
    if (state.camera.page >= count_of(sheet.pages())) state.camera = {};
    if (!state.grid_shown) state.grid_shown = !editor.document.is_on_disk();

    const std::optional<fb::ImageGrid> grid = editor.document.grid();
    sheet_toolbar(state, contents.asset, grid.has_value());
    if (grid && *state.grid_shown) sheet_grid_fields(editor, *grid, sheet.pages().front());

    const float below = ImGui::GetTextLineHeightWithSpacing() + ImGui::GetFrameHeightWithSpacing();
    const float bar = ImGui::GetStyle().ScrollbarSize;
    const glm::vec2 least = to_glm(ImGui::GetCursorScreenPos());
    const glm::vec2 room = glm::max(to_glm(ImGui::GetContentRegionAvail()) - glm::vec2(0, below) - bar, 1.0f);
    const std::string words = sheet_canvas(editor, contents, room);
    camera_scrollbars(state.camera, at(sheet.pages(), state.camera.page), least, bar);
    ImGui::SetCursorScreenPos({least.x, least.y + room.y + bar});
    label_at(to_glm(ImGui::GetCursorScreenPos()), words, colors::dim);
    ImGui::Dummy({room.x, em()});
    map_item("pointer", words);
    picked_frames_row(editor);
}

} // namespace tool
