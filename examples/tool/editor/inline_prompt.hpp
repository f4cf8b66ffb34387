// A small field that opens next to the thing that it names or changes.
#pragma once
#include <functional>
#include <glm/vec2.hpp>
#include <string>
#include <vector>

namespace tool {

struct Editor;

/// Asks for one line of text. Enter takes it, and so does a click elsewhere after typing. Escape does not.
struct InlinePrompt {
    std::string title{};
    /// The text to start from.
    std::string words{};
    /// Where its top left corner would like to be on the screen.
    glm::vec2 place{0, 0};
    /// Answers that one click gives.
    std::vector<std::string> suggestions{};
    /// Takes the answer, which is not empty.
    std::function<void(Editor&, const std::string&)> take{};

    bool is_open = false;
    bool was_edited = false;
};

/// Is `ImGui::BeginPopup` for a menu that Escape closes.
[[nodiscard]] bool begin_menu(const Editor& editor, const char* name);

/// Draws `editor.prompt`, if there is one. When it closes, any edit that is being previewed is kept.
void draw_prompt(Editor& editor);

} // namespace tool
