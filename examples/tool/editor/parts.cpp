#include "parts.hpp"

#include <glm/common.hpp>

#include "../common/text.hpp"
#include "../pictures/painting.hpp"
#include "editor.hpp"

namespace tool {

namespace {

/// Returns a character that is on the step that is shown, and wears what the user has tried on.
fb::Result<fb::Character> posed_character(Editor& editor, const fb::Project& project) {
    fb::Result<fb::Character> character = project.spawn(editor.document.sprite_name());
    if (!character) return character;
    const fb::Animator<>& shown = editor.viewer.playback.animator();
    character->face(shown.facing());
    if (!character->enter(shown.current())) return fb::Error{"parts cannot be shown on this animation"};
    // During a drag the project has the old durations, so the step's time must come from the project.
    fb::Animator<> player = character->player();
    player.seek_step(shown.step());
    character->update(player.time());
    dress(editor, *character);
    return character;
}

/// Returns the area that holds every frame of a sheet, relative to the pivot.
fb::PixelRect area_of_sheet(const fb::Sheet& sheet) {
    fb::PixelRect area;
    for (const fb::Frame& frame : sheet.frames()) {
        const glm::ivec2 pivot(frame.pivot * glm::vec2(frame.size));
        area = united(area, {-pivot.x, -pivot.y, frame.size.x, frame.size.y});
    }
    return area;
}

/// Is a button that shows the character in one option of a part, with the option's name under it.
bool option_button(Editor& editor, fb::Character character, const std::string& part, const std::string& option,
                   bool worn) {
    const glm::vec2 size = glm::floor(glm::vec2(em(7), em(8.2f)));
    same_line_if_room(size.x);
    const glm::vec2 least = to_glm(ImGui::GetCursorScreenPos());
    const bool clicked = ImGui::InvisibleButton("option", to_imgui(size));
    if (!ImGui::IsItemVisible()) return false;
    const std::string name = option.empty() ? "(none)" : option;
    map_item(text(part, " ", name), worn ? "on" : "off");
    ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(least), to_imgui(least + size),
                                              worn ? colors::selected : colors::surface, 3);
    if (ImGui::IsItemHovered()) outline(least, least + size, colors::dim);
    const std::string shown = fitted_name(name, size.x - 4);
    if (shown != name) tooltip(printable(name, 200));
    label_at(glm::floor(least + glm::vec2((size.x - text_width(shown)) / 2, size.x)), shown, colors::bright);
    character.wear(part, option);
    ImGui::PushClipRect(to_imgui(least), to_imgui(least + size.x), true);
    editor.viewer.painter.draw(
        character.quads(fitted_view(least, glm::vec2(size.x), editor.viewer.playback.area()).placement));
    ImGui::PopClipRect();
    return clicked;
}

void part_options(Editor& editor, const fb::Character& character, const fb::PartInfo& part) {
    paragraph(printable(part.name, 80));
    ImGui::Dummy({0, 0}); // starts the line that the buttons join
    for (int index = -1; index < count_of(part.options); ++index) {
        const std::string option = index < 0 ? "" : at(part.options, index);
        ImGui::PushID(index);
        if (option_button(editor, character, part.name, option, character.worn(part.name) == option))
            editor.parts.worn[part.name] = option;
        ImGui::PopID();
    }
}

void drawing_order(const fb::Character& character) {
    const fb::CharacterQuads quads = character.quads();
    std::string names;
    for (std::size_t index = 0; index < quads.size(); ++index)
        names.append(index == 0 ? "" : ", ")
            .append(quads.part(index).empty() ? "the body" : printable(quads.part(index), 40));
    // One line, so that the options stay in their places as it changes.
    paragraph(fitted_name("From back to front: " + names, ImGui::GetContentRegionAvail().x), colors::dim);
    map_item("drawing order", names);
}

} // namespace

void parts_panel(Editor& editor) {
    if (!editor.document.has_parts())
        return paragraph("This sprite has no parts. List hair, clothes or weapons under \"parts\" in its file, and try "
                         "them on here.",
                         colors::dim);
    const auto& project = editor.document.project_without_graph();
    if (!project) return paragraph(printable(project.error().message), colors::error);
    if (editor.parts.listed_from != *project) {
        const fb::Result<fb::SpriteInfo> info = (*project)->info(editor.document.sprite_name());
        editor.parts.list = info ? info->parts : std::vector<fb::PartInfo>();
        editor.parts.listed_from = *project;
    }
    const fb::Result<fb::Character> character = posed_character(editor, **project);
    if (!character) return paragraph(printable(character.error().message), colors::error);
    if (button("Reset", "Wear each part's initial option. What you try on is never saved", !editor.parts.worn.empty()))
        editor.parts.worn.clear();
    ImGui::SameLine();
    drawing_order(*character);
    editor.viewer.painter.upload(*project);
    for (const fb::PartInfo& part : editor.parts.list) {
        ImGui::PushID(&part);
        part_options(editor, *character, part);
        ImGui::PopID();
    }
}

void dress(const Editor& editor, fb::Character& character) {
    for (const auto& [part, option] : editor.parts.worn) character.wear(part, option);
}

bool draw_dressed(Editor& editor, const fb::Placement& placement) {
    if (!editor.document.has_parts()) return false;
    const auto& project = editor.document.project_without_graph();
    if (!project) return false;
    const fb::Result<fb::Character> character = posed_character(editor, **project);
    if (!character) return false;
    // During a drag the project has the old pivot, too.
    const fb::Animator<>& shown = editor.viewer.playback.animator();
    fb::Placement placed = placement;
    placed.position += (character->player().frame().pivot_pixels() - shown.frame().pivot_pixels()) * placement.scale *
                       glm::vec2(shown.mirrored() ? -1 : 1, 1);
    editor.viewer.painter.upload(*project);
    editor.viewer.painter.draw(character->quads(placed));
    return true;
}

void draw_character(Viewer& viewer, const std::shared_ptr<const fb::Project>& project, const fb::Character& character,
                    glm::vec2 least, glm::vec2 room) {
    const Contents& contents = *viewer.playback.contents();
    const StageView view = fitted_view(least, room, area_of_sheet(contents.asset.sheet));
    ImGui::PushClipRect(to_imgui(least), to_imgui(least + room), true);
    draw_checkerboard(view);
    viewer.painter.upload(project);
    viewer.painter.draw(character.quads(view.placement));
    const fb::Animator<> player = character.player();
    const fb::Facing drawn = player.mirrored() ? fb::mirror_of(player.shown_facing()) : player.shown_facing();
    if (contents.animations.set().contains(player.current()))
        if (const fb::Animation<>* animation = contents.animations.find(player.current(), drawn))
            draw_shapes(player, *animation, view.placement, viewer.overlays);
    ImGui::PopClipRect();
}

} // namespace tool
