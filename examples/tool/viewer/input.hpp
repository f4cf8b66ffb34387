// What the window has received since the last frame. Asking ImGui once a frame would miss a quick tap.
#pragma once
#include <algorithm>
#include <filesystem>
#include <optional>
#include <vector>

namespace tool {

/// A key that went down or repeated, with the modifiers that were held.
struct KeyPress {
    /// GLFW's code. A letter has the code of what is printed on the key, whatever the keyboard's layout.
    int key = 0;
    /// Ctrl, or Command on a Mac.
    bool control = false;
    bool shift = false;

    friend bool operator==(const KeyPress&, const KeyPress&) = default;
};

/// The input of one frame.
struct ViewerInput {
    std::vector<KeyPress> keys{};
    /// The Unicode characters that were typed.
    std::vector<unsigned int> characters{};
    /// A file that was dropped on the window.
    std::optional<std::filesystem::path> dropped{};

    [[nodiscard]] bool pressed(KeyPress press) const { return std::count(keys.begin(), keys.end(), press) > 0; }
    [[nodiscard]] bool typed(unsigned int code) const {
        return std::count(characters.begin(), characters.end(), code) > 0;
    }
};

} // namespace tool
