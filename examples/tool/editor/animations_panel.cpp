#include "animations_panel.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <utility>

#include "../animations/animation_text.hpp"
#include "../editing/animation_commands.hpp"
#include "editor.hpp"

namespace tool {

namespace {

/// Starts an animation with one frame, to which the sheet can add more.
void add_new_animation(Editor& editor) {
    const Playback& playback = editor.viewer.playback;
    const std::string name = unused_name(playback.contents()->animations, "animation");
    const int first = playback.playing_anything() ? playback.animation()[playback.position()].frame_index : 0;
    const std::vector<int>& picked = editor.sheet.picked;
    if (!editor.apply(editing::add_animation(name, picked.empty() ? std::vector{first} : picked))) return;
    editor.sheet.picked.clear();
    editor.next_choice = Choice{name};
    editor.wants_rename = true;
}

void copy_animation(Editor& editor, const std::string& name) {
    const std::string copy = unused_name(editor.viewer.playback.contents()->animations, name);
    if (!editor.apply(editing::duplicate_animation(name, copy))) return;
    editor.next_choice = Choice{copy};
    editor.wants_rename = true;
}

void delete_animation(Editor& editor, const std::string& name) {
    const std::vector<std::string_view>& names = editor.viewer.playback.contents()->animations.names();
    if (!editor.apply(editing::remove_animation({name})) || names.size() == 1) return;
    const auto place = std::find(names.begin(), names.end(), name);
    editor.next_choice = Choice{std::string(place + 1 == names.end() ? place[-1] : place[1])};
}

void list_buttons(Editor& editor) {
    const Playback& playback = editor.viewer.playback;
    const ViewerInput& input = editor.viewer.input;
    const bool any = playback.playing_anything();
    const bool has_keys = any && editor.focus == Panel::animations;
    const float width = (ImGui::GetContentRegionAvail().x - 2 * ImGui::GetStyle().ItemSpacing.x) / 3;
    if (button("New", "Make an animation of the picked cells, or of one frame (Ctrl+N)", true, width) ||
        input.pressed({GLFW_KEY_N, true}))
        add_new_animation(editor);
    ImGui::SameLine();
    if (button("Duplicate", "Copy this animation (Ctrl+D)", any, width) ||
        (has_keys && input.pressed({GLFW_KEY_D, true})))
        copy_animation(editor, playback.animation().name());
    ImGui::SameLine();
    if (button("Delete", "Delete this animation with all its facings (Delete)", any, width) ||
        (has_keys && input.pressed({GLFW_KEY_DELETE})))
        delete_animation(editor, playback.animation().name());
    if (has_keys && input.pressed({GLFW_KEY_F2})) editor.wants_rename = true;
}

void name_row(Editor& editor) {
    const std::string& name = editor.viewer.playback.animation().name();
    ImGui::AlignTextToFramePadding();
    ImGui::TextDisabled("name");
    ImGui::SameLine();
    const bool ready = !editor.next_choice && !ImGui::IsAnyMouseDown();
    if (ready && std::exchange(editor.wants_rename, false)) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-1);
    const std::optional<std::string> typed = name_field("##name", name);
    tooltip("The animation's name (F2)");
    if (typed && editor.apply(editing::rename_animation(name, *typed))) editor.next_choice = Choice{*typed};
}

void facing_row(Editor& editor) {
    const Playback& playback = editor.viewer.playback;
    const std::string& name = playback.animation().name();
    const fb::Facing drawn = playback.animation().source().facing;
    int facings = 0;
    for (int way = 0; way < facing_count; ++way)
        if (playback.contents()->animations.find(name, static_cast<fb::Facing>(way)) != nullptr) ++facings;

    if (button("Remove this facing", "To add a facing, pick its cells and give them this animation's name", facings > 1,
               -1))
        editor.apply(editing::remove_animation({name, drawn}));
}

} // namespace

void animations_editor(Editor& editor) {
    list_buttons(editor);
    const bool any = editor.viewer.playback.playing_anything();
    ImGui::BeginChild("list", {0, any ? -5 * ImGui::GetFrameHeightWithSpacing() : 0});
    animation_list(editor.viewer);
    if (!any) paragraph("There are no animations yet.", colors::dim);
    const bool renames = ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
                         ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
    ImGui::EndChild();
    if (!any) return;
    editor.wants_rename = editor.wants_rename || renames;
    name_row(editor);
    facing_pad(editor.viewer.playback);
    facing_row(editor);
}

std::string unused_name(const AnimationList& animations, const std::string& stem) {
    std::string name = stem;
    for (int number = 2; animations.set().contains(name); ++number) name = text(stem, number);
    return name;
}

} // namespace tool
