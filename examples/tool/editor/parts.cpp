#include "parts.hpp"

#include <algorithm>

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

void part_row(Editor& editor, const fb::PartInfo& part) {
    const auto tried = editor.parts.worn.find(part.name);
    const std::string worn = tried == editor.parts.worn.end() ? part.initial : tried->second;
    std::vector<std::string> options{"(none)"};
    options.insert(options.end(), part.options.begin(), part.options.end());
    const int index = static_cast<int>(std::find(options.begin() + 1, options.end(), worn) - options.begin());
    const auto wear = [&](int option) { editor.parts.worn[part.name] = option == 0 ? "" : at(options, option); };

    ImGui::PushID(part.name.c_str());
    ImGui::AlignTextToFramePadding();
    paragraph(fitted_name(part.name, em(6.5f)));
    ImGui::SameLine(em(7));
    ImGui::SetNextItemWidth(std::clamp(ImGui::GetContentRegionAvail().x - em(4.5f), em(4), em(16)));
    if (const auto chosen = choice_field(text("##part ", part.name).c_str(), worn.empty() ? options[0] : worn, options))
        wear(*chosen);
    const int count = count_of(options);
    ImGui::SameLine();
    if (button(text("<##before ", part.name).c_str(), "The option before", true, em(1.6f)))
        wear((index + count - 1) % count);
    ImGui::SameLine();
    if (button(text(">##after ", part.name).c_str(), "The next option", true, em(1.6f)))
        wear((index % count + 1) % count);
    ImGui::PopID();
}

void drawing_order(Editor& editor, const fb::Project& project) {
    if (!editor.viewer.playback.playing_anything()) return;
    const fb::Result<fb::Character> character = posed_character(editor, project);
    if (!character) return paragraph(printable(character.error().message), colors::error);
    const fb::CharacterQuads quads = character->quads();
    std::string names;
    for (std::size_t index = 0; index < quads.size(); ++index)
        names.append(index == 0 ? "" : ", ")
            .append(quads.part(index).empty() ? "the body" : printable(quads.part(index), 40));
    paragraph("From back to front on this step: " + names, colors::dim);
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
    for (const fb::PartInfo& part : editor.parts.list) part_row(editor, part);
    if (button("as at the start##reset", "Wear each part's initial option", !editor.parts.worn.empty()))
        editor.parts.worn.clear();
    ImGui::Separator();
    drawing_order(editor, **project);
    paragraph("What you try on is not saved.", colors::dim);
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
