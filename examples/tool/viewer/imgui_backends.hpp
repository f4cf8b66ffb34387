// Connects Dear ImGui to GLFW and OpenGL. Its way of taking input changed in version 1.87.
#pragma once
#include <vector>

#include "input_queue.hpp"

namespace tool {

/// Starts the GLFW and OpenGL backends, after the `InputQueue` has set its callbacks.
void start_imgui_backends(GLFWwindow* window);
void stop_imgui_backends();
/// Uploads the fonts again, after they have changed.
void renew_font_texture();

/// Starts a frame of ImGui with these events.
void new_imgui_frame(const std::vector<InputEvent>& events);
/// Ends the frame and draws it.
void render_imgui_frame();

} // namespace tool
