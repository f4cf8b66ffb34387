#include "gui.hpp"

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
#include <cmath>
#include <utility>

#include "../common/pixel_font.hpp"
#include "support/arguments.hpp"
#include "widget_map.hpp"

namespace tool {

namespace {

ViewerInput& input_of(GLFWwindow* window) {
    return *static_cast<ViewerInput*>(glfwGetWindowUserPointer(window));
}

void collect_input(GLFWwindow* window, ViewerInput& input) {
    glfwSetWindowUserPointer(window, &input);
    glfwSetKeyCallback(window, [](GLFWwindow* source, int key, int, int action, int mods) {
        if (action != GLFW_RELEASE)
            input_of(source).keys.push_back({key, (mods & GLFW_MOD_CONTROL) != 0, (mods & GLFW_MOD_SHIFT) != 0});
    });
    glfwSetCharCallback(window,
                        [](GLFWwindow* source, unsigned int code) { input_of(source).characters.push_back(code); });
    glfwSetDropCallback(window, [](GLFWwindow* source, int count, const char** paths) {
        if (count > 0) input_of(source).dropped = support::path_from_utf8(paths[0]);
    });
}

/// Returns how much to enlarge the interface for a dense screen. It is a whole number, because the font is pixel art.
float interface_scale([[maybe_unused]] GLFWwindow* window) {
    float density = 1;
#ifndef __APPLE__ // there, window coordinates already allow for the density
    glfwGetWindowContentScale(window, &density, nullptr);
#endif
    return std::max(1.0f, std::round(density));
}

void set_font_and_style(float scale) {
    ImFontConfig font;
    font.SizePixels = 13 * scale;
    font.OversampleH = 1;
    font.PixelSnapH = true;
    add_pixel_font(*ImGui::GetIO().Fonts, &font);
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowBorderSize = 0;
    style.FrameRounding = style.GrabRounding = 3;
    style.Colors[ImGuiCol_SliderGrab].w = 0.5f; // the grab lies behind the slider's text
    style.ScaleAllSizes(scale);
}

} // namespace

Gui::Gui(GLFWwindow* window) : window_(window) {
    collect_input(window_, input_); // ImGui installs its own callbacks below, and they pass everything on to these
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr; // leave no file in the artist's folder
    const float scale = interface_scale(window);
    glfwSetWindowSize(window, static_cast<int>(1200 * scale), static_cast<int>(700 * scale));
    set_font_and_style(scale);
    ImGui_ImplGlfw_InitForOpenGL(window, true);
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

Gui::~Gui() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
}

ViewerInput Gui::take_input() {
    return std::exchange(input_, {});
}

void Gui::new_frame([[maybe_unused]] const ViewerInput& input) const {
#if IMGUI_VERSION_NUM < 18700
    // ImGui has no queue of key events before 1.87. Hold each tapped key down for this frame, or it would be missed.
    for (int key = GLFW_KEY_SPACE; key <= GLFW_KEY_LAST; ++key)
        ImGui::GetIO().KeysDown[key] = glfwGetKey(window_, key) == GLFW_PRESS || input.pressed({key});
#endif
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
    ImGui::NewFrame();
}

void Gui::render() {
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    write_widget_map();
}

} // namespace tool
