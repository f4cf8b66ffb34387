#include "pointer_drag.hpp"

#include <utility>

#include "../viewer/fonts.hpp"
#include "editor.hpp"

namespace tool {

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
    editor.drag.reset();
    if (finish) {
        finish(editor);
    } else {
        editor.document.commit();
    }
}

void cancel_drag(Editor& editor) {
    if (!editor.drag) return;
    editor.document.cancel();
    editor.selection.picked = editor.drag->picked_before;
    editor.drag.reset();
}

void preview_drag(Editor& editor, const std::string& readout, const editing::Command& command) {
    if (std::exchange(editor.drag->readout, readout) != readout) editor.accept(editor.document.preview(command));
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
