// The row under the sheet, which turns the picked frames into an animation.
#include <GLFW/glfw3.h>

#include <utility>

#include "../common/text.hpp"
#include "../editing/animation_commands.hpp"
#include "animations_panel.hpp"
#include "editor.hpp"

namespace tool {

namespace {

void forget_picked(SheetEditor& state) {
    state.picked.clear();
    state.name.clear();
    state.facing = fb::Facing::right;
}

void make_animation(Editor& editor, const std::string& name) {
    SheetEditor& state = editor.sheet;
    state.focus_name = !editor.apply(editing::add_animation(name, state.picked, state.facing));
    if (state.focus_name) return;
    editor.next_choice = Choice{name, state.facing};
    editor.viewer.playback.paused = false;
    forget_picked(state);
}

void append_to_current(Editor& editor) {
    const UnrolledAnimation& current = editor.viewer.playback.animation();
    const editing::Target target{current.name(), current.source().facing};
    if (editor.apply(editing::insert_steps(target, count_of(current.source().frames), editor.sheet.picked)))
        forget_picked(editor.sheet);
}

} // namespace

void picked_frames_row(Editor& editor) {
    SheetEditor& state = editor.sheet;
    if (state.picked.empty()) {
        ImGui::AlignTextToFramePadding();
        ImGui::TextColored(ImGui::ColorConvertU32ToFloat4(colors::dim),
                           "Click or drag across cells to make an animation.");
        return;
    }
    const Playback& playback = editor.viewer.playback;
    const AnimationList& animations = playback.contents()->animations;
    const std::string name = state.name.empty() ? unused_name(animations, "animation") : state.name;

    if (std::exchange(state.focus_name, false)) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(std::max(em(5), ImGui::GetContentRegionAvail().x - em(24)));
    bool make = prompt_field("##name", state.name, "name");
    const bool escaped = ImGui::IsItemDeactivated() && editor.all_input.pressed({GLFW_KEY_ESCAPE});
    ImGui::SameLine();
    ImGui::SetNextItemWidth(em(6));
    state.facing = facing_field("##facing", state.facing).value_or(state.facing);
    tooltip("The way that this art faces");
    ImGui::SameLine();
    const bool exists = animations.set().contains(name);
    const std::string frames = counted(count_of(state.picked), "frame");
    make =
        button(exists ? "Add facing###Create" : "Create###Create",
               text(exists ? "Add a facing to " : "Make the animation ", in_quotes(name), " from ", frames, " (Enter)"),
               true, em(5.5f)) ||
        make;
    ImGui::SameLine();
    const bool playing = playback.playing_anything();
    if (button("Append",
               playing ? text("Add ", frames, " to the end of ", in_quotes(playback.animation().name()),
                              ". Or drag them to a place on the timeline")
                       : "",
               playing))
        append_to_current(editor);
    ImGui::SameLine();
    const bool has_keys = editor.focus == Panel::sheet;
    if (button("Clear", "Pick no frames (Escape)") || escaped ||
        (has_keys && editor.viewer.input.pressed({GLFW_KEY_ESCAPE})))
        forget_picked(state);
    else if (make || (has_keys && editor.viewer.input.pressed({GLFW_KEY_ENTER})))
        make_animation(editor, name);
}

} // namespace tool
