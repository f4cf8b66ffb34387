#include "window.hpp"

#include <GLFW/glfw3.h>

#include <cmath>
#include <csignal>

#include "../common/text.hpp"
#include "../viewer/gui.hpp"
#include "../viewer/shortcuts.hpp"
#include "window_parts.hpp"

namespace tool {

namespace {

volatile std::sig_atomic_t was_interrupted = 0;

/// Makes Ctrl-C in the terminal ask about unsaved changes, as the close button does. A second one ends the program.
void catch_one_interrupt() {
    std::signal(SIGINT, [](int) {
        was_interrupted = 1;
        std::signal(SIGINT, SIG_DFL);
    });
}

/// Returns a title such as `walk left, paused on step 2 - hero.json (unsaved) - flipbook edit`.
std::string editor_title(const Session& session) {
    const Editor* editor = session.editor();
    if (editor == nullptr && session.source().path.empty()) return "flipbook edit";
    const std::filesystem::path& path = editor != nullptr ? editor->document.path() : session.source().path;
    const bool loads = editor != nullptr && editor->document.error().empty();
    return text(editor != nullptr ? playback_title(editor->viewer.playback) : "", printable(text(path.filename())),
                editor != nullptr && editor->document.has_unsaved_changes() ? " (unsaved)" : "",
                loads ? "" : " (does not load)", " - flipbook edit");
}

void pass_keys(Editor& editor) {
    if (editor.view == View::graph) return;
    for (const KeyPress press : editor.viewer.input.keys)
        if (!stage_and_timeline_key(editor, press) && !press.control) playback_key(editor.viewer, press);
    for (const unsigned int code : editor.viewer.input.characters)
        if (!stage_and_timeline_character(editor, code)) playback_character(editor.viewer, code);
}

bool is_moving(const Editor* editor) {
    if (editor == nullptr) return false;
    return editor->view == View::graph ? editor->viewer.animating : editor->viewer.is_moving();
}

} // namespace

void run_editor(const Inputs& inputs, const Choice& choice) {
    Gui gui({1280, 800}, "; `flipbook init` needs none");
    Session session(inputs, choice);
    PanelSizes sizes;
    FileChooser chooser;

    catch_one_interrupt();

    for (;;) {
        if (was_interrupted != 0) {
            was_interrupted = 0;
            session.ask_to_close();
        }
        if (session.update(Gui::now())) gui.wake();
        if (session.finished()) return;
        if (!gui.wait(is_moving(session.editor()))) continue;

        const ViewerInput input = gui.begin_frame();
        const bool asking = session.question() != Question::none;
        const bool closing = gui.take_close_request();
        const bool saves_or_leaves =
            closing || input.dropped || input.pressed({GLFW_KEY_S, true}) || input.pressed({GLFW_KEY_Q, true});
        if (Editor* editor = session.editor()) {
            editor->all_input = input;
            editor->viewer.begin_frame(Gui::keyboard_is_taken() ? ViewerInput{} : input, gui.frame_time());
            pass_keys(*editor);
        }
        if (saves_or_leaves && ImGui::GetIO().WantTextInput) ImGui::SetWindowFocus(nullptr); // what was typed counts

        ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {std::floor(em(0.4f)), std::floor(em(0.22f))});
        toolbar(session, chooser, asking ? ViewerInput{} : input);
        lay_out_editor(session, sizes);
        ask_question(session, input);
        ImGui::PopStyleVar();
        gui.end_frame(editor_title(session));

        if (input.dropped) session.ask_to_open(*input.dropped);
        if (closing) session.ask_to_close();
    }
}

} // namespace tool
