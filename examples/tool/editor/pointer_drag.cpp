#include "pointer_drag.hpp"

#include <chrono>
#include <utility>

#include "../viewer/fonts.hpp"
#include "editor.hpp"

namespace tool {

namespace {

/// Returns true if the command was put off until the drag ends.
bool preview_or_defer(Editor& editor, const std::string& readout, const editing::Command& command) {
    if (!editor.selection.loads_slowly) {
        preview_drag(editor, readout, command);
        return false;
    }
    editor.drag->readout = readout;
    editor.drag->deferred = command;
    return true;
}

} // namespace

void start_drag(Editor& editor, PointerDrag drag) {
    drag.picked_before = editor.selection.picked;
    editor.drag = std::move(drag);
}

void continue_drag(Editor& editor) {
    if (!editor.drag) return;
    PointerDrag& drag = *editor.drag;
    if (ImGui::IsMouseDragging(ImGuiMouseButton_Left, 3)) drag.has_moved = true;
    if (drag.has_moved && drag.move && ImGui::IsMousePosValid()) drag.move(editor);
    if (ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        ImGui::SetMouseCursor(drag.cursor);
        if (!drag.readout.empty()) pointer_tip(drag.readout);
        return;
    }
    const std::function<void(Editor&)> finish = drag.has_moved ? drag.drop : drag.click;
    commit_drag(editor);
    if (finish) finish(editor);
}

void commit_drag(Editor& editor) {
    const std::optional<editing::Command> deferred = std::exchange(editor.drag, std::nullopt)->deferred;
    if (deferred && !editor.accept(editor.document.preview(*deferred))) editor.selection.is_stale = true;
    editor.document.commit();
}

void cancel_drag(Editor& editor) {
    editor.document.cancel();
    editor.selection.picked = editor.drag->picked_before;
    editor.selection.is_stale = true;
    editor.drag.reset();
}

void preview_drag(Editor& editor, const std::string& readout, const editing::Command& command) {
    if (std::exchange(editor.drag->readout, readout) == readout) return;
    const auto start = std::chrono::steady_clock::now();
    if (!editor.accept(editor.document.preview(command))) editor.selection.is_stale = true;
    editor.selection.loads_slowly = std::chrono::steady_clock::now() - start > std::chrono::milliseconds(20);
}

void preview_drag(Editor& editor, const std::string& readout, const editing::Command& command, StepTimes times) {
    if (preview_or_defer(editor, readout, command)) editor.selection.times = std::move(times);
}

void preview_drag(Editor& editor, const std::string& readout, const editing::Command& command,
                  std::vector<Shape> shapes) {
    if (!preview_or_defer(editor, readout, command)) return;
    editor.selection.rows = shape_rows(shapes);
    editor.selection.shapes = std::move(shapes);
}

void pointer_tip(const std::string& words) {
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(em(30));
    need_glyphs(words);
    ImGui::TextUnformatted(words.c_str());
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

} // namespace tool
