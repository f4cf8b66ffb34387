// Hands out a window's events a few at a time, so that none is lost or misplaced when frames are slow. Otherwise a
// press and the drag after it, or a click on a field and the typing after it, would seem to happen at once.
#pragma once
#include <cstdint>
#include <deque>
#include <filesystem>
#include <glm/vec2.hpp>
#include <optional>
#include <vector>

struct GLFWwindow;

namespace tool {

/// One call from GLFW. `redraw` stands for any other reason to draw the window again.
struct InputEvent {
    enum class Kind : std::uint8_t { move, button, wheel, key, character, redraw };

    Kind kind = Kind::redraw;
    /// The button, the key or the character.
    int code = 0;
    bool down = false;
    /// GLFW's bits for the modifier keys.
    int modifiers = 0;
    /// The pointer's new place, or how far the wheel turned.
    glm::vec2 amount{0.0f, 0.0f};
};

class InputQueue {
public:
    /// Sets the window's callbacks. No events may be polled once the queue is gone.
    explicit InputQueue(GLFWwindow* window);
    InputQueue(const InputQueue&) = delete;
    InputQueue& operator=(const InputQueue&) = delete;

    [[nodiscard]] bool empty() const { return events_.empty(); }
    /// Takes one frame's events: a change of one button, or of one key with what it typed, or any number of moves.
    [[nodiscard]] std::vector<InputEvent> take_frame();
    /// Takes the file that was last dropped on the window.
    [[nodiscard]] std::optional<std::filesystem::path> take_dropped();

private:
    static InputQueue& of(GLFWwindow* window);

    std::deque<InputEvent> events_;
    std::optional<std::filesystem::path> dropped_;
};

} // namespace tool
