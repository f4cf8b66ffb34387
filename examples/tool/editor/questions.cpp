// The questions that keep the user from losing work.
#include <GLFW/glfw3.h>

#include "../common/text.hpp"
#include "window_parts.hpp"

namespace tool {

namespace {

bool answer(const char* label, std::string_view tip = {}) {
    const bool clicked = button(label, tip, true, std::max(em(6), text_width(label) + em(1.5f)));
    ImGui::SameLine();
    return clicked;
}

void state_question(std::string_view heading, std::string_view detail, ImU32 color = colors::dim) {
    paragraph(heading);
    map_item("text", text(heading, " ", detail));
    paragraph(detail, color);
    ImGui::Dummy({0, em(0.4f)});
}

void ask_about_unsaved_changes(Session& session, const std::string& file, const ViewerInput& input) {
    state_question(text("Save your changes to ", file, "?"), "They will be lost if you do not.");
    if (answer("Save", "Enter") || input.pressed({GLFW_KEY_ENTER})) session.ask_to_save();
    if (answer("Don't save")) session.discard_edits();
    if (answer("Cancel", "Escape") || input.pressed({GLFW_KEY_ESCAPE})) session.cancel();
}

void ask_about_change_on_disk(Session& session, const std::string& file) {
    Editor& editor = *session.editor();
    state_question(text(file, " has changed on disk, and you have unsaved edits."),
                   "If you keep your edits, saving replaces that change. If you load the file, Undo brings them back.");
    if (answer("Keep my edits")) editor.document.keep_own_version();
    if (answer("Load the file") && editor.accept(editor.document.take_disk_version())) session.cancel();
    ImGui::NewLine();
    if (editor.status.is_error) paragraph(printable(editor.status.words), colors::error);
}

void report_failed_save(Session& session, const std::string& file, const ViewerInput& input) {
    state_question(text(file, " could not be saved. Your edits are still here."), printable(session.error()),
                   colors::error);
    if (answer("Try again")) session.ask_to_save();
    if (answer("Copy the JSON", "Puts the file's text on the clipboard")) {
        ImGui::SetClipboardText(session.editor()->document.text().c_str());
        session.editor()->say("The file's text is on the clipboard.");
        session.cancel();
    }
    if (answer("Cancel", "Escape") || input.pressed({GLFW_KEY_ESCAPE})) session.cancel();
}

} // namespace

void ask_question(Session& session, const ViewerInput& input) {
    const Question question = session.question();
    if (question != Question::none && !ImGui::IsPopupOpen("question")) ImGui::OpenPopup("question");
    ImGui::SetNextWindowPos(to_imgui(to_glm(ImGui::GetIO().DisplaySize) / 2.0f), ImGuiCond_Always, {0.5f, 0.6f});
    ImGui::SetNextWindowSize({em(30), 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(), em()});
    const bool open =
        ImGui::BeginPopupModal("question", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
    if (!open) return;
    map_panel("question");
    const std::string file = session.editor() ? printable(text(session.editor()->document.path().filename())) : "";
    switch (question) {
    case Question::none: ImGui::CloseCurrentPopup(); break;
    case Question::failed_save: report_failed_save(session, file, input); break;
    case Question::changed_on_disk: ask_about_change_on_disk(session, file); break;
    case Question::unsaved_changes: ask_about_unsaved_changes(session, file, input); break;
    }
    ImGui::EndPopup();
}

} // namespace tool
