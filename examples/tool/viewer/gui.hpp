// Connects Dear ImGui to a GLFW window, and collects the window's input. It works with Dear ImGui 1.86 to 1.92.
#pragma once
#include "input.hpp"

struct GLFWwindow;

namespace tool {

/// Owns the ImGui context. The window must outlive it.
class Gui {
public:
    explicit Gui(GLFWwindow* window);
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();

    /// Returns the input that has arrived since the last call.
    [[nodiscard]] ViewerInput take_input();
    /// Starts a frame of ImGui's widgets.
    void new_frame(const ViewerInput& input) const;
    /// Ends the frame and draws it.
    static void render();

private:
    GLFWwindow* window_;
    ViewerInput input_;
};

} // namespace tool
