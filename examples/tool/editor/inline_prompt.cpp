#include "inline_prompt.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <cstdint>
#include <glm/common.hpp>
#include <utility>

#include "../viewer/fonts.hpp"
#include "editor.hpp"

namespace tool {

namespace {

enum class PromptOutcome : std::uint8_t { waiting, taken, dismissed };

/// With `EnterReturnsTrue`, only a callback sees what has been typed so far.
int note_typing(ImGuiInputTextCallbackData* field) {
    auto& prompt = *static_cast<InlinePrompt*>(field->UserData);
    if (prompt.words != field->Buf) prompt.was_edited = true;
    prompt.words = field->Buf;
    return 0;
}

PromptOutcome prompt_contents(InlinePrompt& prompt) {
    ImGui::TextDisabled("%s", prompt.title.c_str());
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(std::max(em(12), text_width(prompt.title)));
    need_glyphs(prompt.words);
    constexpr ImGuiInputTextFlags flags =
        ImGuiInputTextFlags_AutoSelectAll | ImGuiInputTextFlags_CallbackAlways | ImGuiInputTextFlags_EnterReturnsTrue;
    std::string buffer = prompt.words + std::string(256, '\0');
    const bool entered = ImGui::InputText("##prompt", buffer.data(), buffer.size(), flags, note_typing, &prompt);
    map_item("prompt", prompt.words);
    if (entered) {
        prompt.words = buffer.substr(0, buffer.find('\0'));
        return PromptOutcome::taken;
    }
    for (const std::string& suggestion : prompt.suggestions) {
        if (!list_row("suggestion", suggestion, false)) continue;
        prompt.words = suggestion;
        return PromptOutcome::taken;
    }
    return PromptOutcome::waiting;
}

} // namespace

bool begin_menu(const Editor& editor, const char* name) {
    if (!ImGui::BeginPopup(name)) return false;
    if (editor.all_input.pressed({GLFW_KEY_ESCAPE})) ImGui::CloseCurrentPopup();
    return true;
}

void draw_prompt(Editor& editor) {
    if (!editor.prompt) return;
    InlinePrompt& prompt = *editor.prompt;
    if (!std::exchange(prompt.is_open, true)) ImGui::OpenPopup("prompt");
    const glm::vec2 size(em(14), em(4) + static_cast<float>(prompt.suggestions.size()) * em(1.4f));
    const glm::vec2 last_place = to_glm(ImGui::GetIO().DisplaySize) - size;
    ImGui::SetNextWindowPos(to_imgui(glm::floor(glm::max(glm::min(prompt.place, last_place), 0.0f))));
    PromptOutcome outcome = prompt.was_edited ? PromptOutcome::taken : PromptOutcome::dismissed;
    if (ImGui::BeginPopup("prompt")) {
        outcome = prompt_contents(prompt);
        if (editor.all_input.pressed({GLFW_KEY_ESCAPE})) outcome = PromptOutcome::dismissed;
        if (outcome != PromptOutcome::waiting) ImGui::CloseCurrentPopup();
        ImGui::EndPopup();
    }
    if (outcome == PromptOutcome::waiting) return;
    const InlinePrompt closed = *std::exchange(editor.prompt, std::nullopt);
    if (outcome == PromptOutcome::taken && !closed.words.empty()) closed.take(editor, closed.words);
    editor.document.commit();
}

} // namespace tool
