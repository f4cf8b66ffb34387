#include "imgui_backends.hpp"

#include <GLFW/glfw3.h>
#include <imgui.h>
// Some packages put the backends' headers beside imgui.h, and others keep them in their own folder.
#if __has_include(<imgui_impl_glfw.h>)
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>
#else
#include <backends/imgui_impl_glfw.h>
#include <backends/imgui_impl_opengl3.h>
#endif

#include <algorithm>
#include <array>
#include <cmath>

namespace tool {

namespace {

/// Later versions have a queue of their own, and get each event straight from GLFW.
constexpr bool imgui_has_queue = IMGUI_VERSION_NUM >= 18700;

#if IMGUI_VERSION_NUM < 18700
void pass_on(const InputEvent& event, ImGuiIO& io) {
    switch (event.kind) {
    case InputEvent::Kind::move: io.MousePos = {std::floor(event.amount.x), std::floor(event.amount.y)}; break;
    case InputEvent::Kind::button:
        if (event.code < ImGuiMouseButton_COUNT) io.MouseDown[event.code] = event.down;
        break;
    case InputEvent::Kind::wheel:
        io.MouseWheelH += event.amount.x;
        io.MouseWheel += event.amount.y;
        break;
    case InputEvent::Kind::key:
        if (event.code >= 0) io.KeysDown[event.code] = event.down;
        break;
    case InputEvent::Kind::character: io.AddInputCharacter(static_cast<unsigned int>(event.code)); break;
    case InputEvent::Kind::redraw: break;
    }
}

void start_backend_frame(const std::vector<InputEvent>& events) {
    // The backend reads the mouse as it is now, which may be ahead of the queue.
    ImGuiIO& io = ImGui::GetIO();
    const ImVec2 place = io.MousePos;
    std::array<bool, ImGuiMouseButton_COUNT> buttons{};
    std::copy_n(io.MouseDown, buttons.size(), buttons.begin());
    ImGui_ImplGlfw_NewFrame();
    io.MousePos = place;
    std::copy(buttons.begin(), buttons.end(), io.MouseDown);

    for (const InputEvent& event : events) pass_on(event, io);
    io.KeyCtrl = io.KeysDown[GLFW_KEY_LEFT_CONTROL] || io.KeysDown[GLFW_KEY_RIGHT_CONTROL];
    io.KeyShift = io.KeysDown[GLFW_KEY_LEFT_SHIFT] || io.KeysDown[GLFW_KEY_RIGHT_SHIFT];
    io.KeyAlt = io.KeysDown[GLFW_KEY_LEFT_ALT] || io.KeysDown[GLFW_KEY_RIGHT_ALT];
    io.KeySuper = io.KeysDown[GLFW_KEY_LEFT_SUPER] || io.KeysDown[GLFW_KEY_RIGHT_SUPER];
    io.DeltaTime = std::min(io.DeltaTime, 0.1f); // or one slow frame would make a tapped key repeat
}
#else
void start_backend_frame(const std::vector<InputEvent>& /*events*/) {
    ImGui_ImplGlfw_NewFrame();
}
#endif

} // namespace

void start_imgui_backends(GLFWwindow* window) {
    ImGui_ImplGlfw_InitForOpenGL(window, imgui_has_queue); // its callbacks call the queue's too
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

void stop_imgui_backends() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
}

void renew_font_texture() {
#if IMGUI_VERSION_NUM < 19200     // from then on, the backend keeps its textures up to date
    ImGui_ImplOpenGL3_NewFrame(); // its first call makes the backend's objects, a texture among them
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
#endif
}

void new_imgui_frame(const std::vector<InputEvent>& events) {
    ImGui_ImplOpenGL3_NewFrame();
    start_backend_frame(events);
    ImGui::NewFrame();
}

void render_imgui_frame() {
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

} // namespace tool
