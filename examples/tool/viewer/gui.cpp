#include "gui.hpp"

#include <GLFW/glfw3.h>
#include <imgui.h>

#include <algorithm>
#include <glm/common.hpp>
#include <utility>

#include "../common/text.hpp"
#include "fonts.hpp"
#include "imgui_backends.hpp"
#include "support/canvas.hpp"
#include "theme.hpp"
#include "widgets.hpp"

namespace tool {

namespace {

constexpr int frames_to_settle = 4;

support::Window open_window(glm::ivec2 size, const std::string& advice) {
    fb::Result<support::Window> opened = support::Window::make({.size = size});
    if (!opened) throw Failure(opened.error().message + advice);
    return std::move(*opened);
}

/// Returns the number of real pixels in a unit of the window's coordinates. It is above 1 on macOS and Wayland.
float pixel_density(const support::Window& window) {
    int width = 0;
    glfwGetWindowSize(window.handle(), &width, nullptr);
    return width > 0 ? std::max(1.0f, static_cast<float>(window.pixels().x) / static_cast<float>(width)) : 1.0f;
}

/// Returns how much to enlarge the interface for the screen that the window is on.
float interface_scale(const support::Window& window) {
    float scale = 1;
    glfwGetWindowContentScale(window.handle(), &scale, nullptr);
    return std::clamp(scale / pixel_density(window), 1.0f, 8.0f);
}

glm::ivec2 fitted_to_screen(glm::ivec2 size) {
    glm::ivec2 room(0, 0);
    if (GLFWmonitor* monitor = glfwGetPrimaryMonitor())
        glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &room.x, &room.y);
    return room.x > 0 && room.y > 0 ? glm::min(size, room) : size;
}

KeyPress key_press_of(const InputEvent& event) {
    // GLFW names a key for its place on an American keyboard.
    const bool printable_key = event.code >= GLFW_KEY_APOSTROPHE && event.code <= GLFW_KEY_GRAVE_ACCENT;
    const char* name = printable_key ? glfwGetKeyName(event.code, 0) : nullptr;
    const bool letter = name != nullptr && name[0] >= 'a' && name[0] <= 'z';
    return {letter ? GLFW_KEY_A + (name[0] - 'a') : event.code,
            (event.modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) != 0, (event.modifiers & GLFW_MOD_SHIFT) != 0};
}

} // namespace

Gui::Gui(glm::ivec2 size, const std::string& advice) : window_(open_window(size, advice)), queue_(window_.handle()) {
    const glm::ivec2 scaled = fitted_to_screen(glm::ivec2(glm::vec2(size) * interface_scale(window_)));
    glfwSetWindowSize(window_.handle(), scaled.x, scaled.y);
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr; // leave no file in the artist's folder
    start_imgui_backends(window_.handle());
    wake();
}

Gui::~Gui() {
    stop_imgui_backends();
    ImGui::DestroyContext();
}

bool Gui::wait(bool moving) {
    const bool hidden = glfwGetWindowAttrib(window_.handle(), GLFW_ICONIFIED) != 0;
    if ((moving && !hidden) || frames_owed_ > 0 || !queue_.empty()) {
        glfwPollEvents();
        return true;
    }
    glfwWaitEventsTimeout(0.1);
    last_frame_ = now();
    // A tooltip may be about to show, or a text cursor to blink.
    return !queue_.empty() || now() < last_input_ + 1.5 || ImGui::GetIO().WantTextInput || ImGui::IsAnyMouseDown();
}

void Gui::wake() {
    frames_owed_ = frames_to_settle;
}

double Gui::now() {
    return glfwGetTime();
}

void Gui::apply_scale() {
    const float scale = interface_scale(window_);
    if (update_fonts(scale, pixel_density(window_))) renew_font_texture();
    if (std::exchange(scale_, scale) != scale) set_theme(scale);
}

ViewerInput Gui::begin_frame() {
    frames_owed_ = queue_.empty() ? std::max(frames_owed_ - 1, 0) : frames_to_settle;
    const double time = now();
    if (!queue_.empty()) last_input_ = time;
    frame_time_ = fb::limit_spike(time - std::exchange(last_frame_, time), fb::ms(250));

    ViewerInput input{.dropped = queue_.take_dropped()};
    const std::vector<InputEvent> events = queue_.take_frame();
    for (const InputEvent& event : events) {
        if (event.kind == InputEvent::Kind::character) input.characters.push_back(static_cast<unsigned>(event.code));
        if (event.kind == InputEvent::Kind::key && event.down) input.keys.push_back(key_press_of(event));
        if (event.kind == InputEvent::Kind::key && !event.down && event.code == GLFW_KEY_PAUSE) ++pause_taps_;
    }

    apply_scale();
    new_imgui_frame(events);
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
    ImGui::Begin("flipbook", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBackground |
                     ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoBringToFrontOnFocus);
    return input;
}

bool Gui::keyboard_is_taken() {
    return ImGui::GetIO().WantTextInput || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
}

void Gui::end_frame(const std::string& title) {
    ImGui::End();
    support::clear_window(&support::Window::get_proc_address, window_.pixels(), {30, 32, 44, 255});
    render_imgui_frame();
    window_.present();
    if (title != title_) glfwSetWindowTitle(window_.handle(), title.c_str());
    title_ = title;
    if (glyphs_are_wanted()) wake();

    map_panel("window");
    map_area("caught up", {0, 0}, to_glm(ImGui::GetIO().DisplaySize), text(pause_taps_));
    map_area("typing", {0, 0}, {0, 0}, ImGui::GetIO().WantTextInput ? "on" : "off");
    write_widget_map();
}

bool Gui::take_close_request() {
    const bool asked = window_.closing();
    glfwSetWindowShouldClose(window_.handle(), GLFW_FALSE);
    return asked;
}

} // namespace tool
