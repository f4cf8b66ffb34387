#include "window.hpp"

#include <GLFW/glfw3.h>

#include <chrono>
#include <cstdlib>
#include <thread>

namespace support {

namespace {

flipbook::Error window_error() {
    const char* reason = nullptr;
#ifndef __EMSCRIPTEN__ // whose GLFW is older than this call
    glfwGetError(&reason);
#endif
    return {std::string("cannot open a window: ") + (reason != nullptr ? reason : "no GL context is available")};
}

} // namespace

flipbook::Result<Window> Window::make(const WindowOptions& options) {
#if defined(GLFW_PLATFORM_X11) && !defined(__EMSCRIPTEN__)
    // From version 3.4 GLFW tries Wayland first, whose library prints an error of its own where there is no session.
    const bool may_have_wayland =
        std::getenv("XDG_RUNTIME_DIR") != nullptr || std::getenv("WAYLAND_DISPLAY") != nullptr;
    if (!may_have_wayland && glfwPlatformSupported(GLFW_PLATFORM_X11) == GLFW_TRUE)
        glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
#endif
    if (glfwInit() != GLFW_TRUE) return window_error();
#ifdef __EMSCRIPTEN__
    const bool core = false;
#else
    const bool core = options.version == GlVersion::core_3_3;
#endif
    glfwDefaultWindowHints();
    glfwWindowHint(GLFW_CLIENT_API, core ? GLFW_OPENGL_API : GLFW_OPENGL_ES_API);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, core ? 3 : 0);
    if (core) {
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE); // macOS offers nothing else
    }
    glfwWindowHint(GLFW_VISIBLE, options.visible ? GLFW_TRUE : GLFW_FALSE);
    Window window(glfwCreateWindow(options.size.x, options.size.y, options.title.c_str(), nullptr, nullptr));
    if (window.handle() == nullptr) return window_error();
    glfwMakeContextCurrent(window.handle());
#ifndef __EMSCRIPTEN__ // the browser sets the pace
    glfwSwapInterval(1);
#endif
    return window;
}

GlFunction Window::get_proc_address(const char* name) {
    return glfwGetProcAddress(name);
}

glm::ivec2 Window::pixels() const {
    glm::ivec2 size(0, 0);
    glfwGetFramebufferSize(handle(), &size.x, &size.y);
    return size;
}

bool Window::closing() const {
    return glfwWindowShouldClose(handle()) != 0;
}

void Window::present() {
    glfwSwapBuffers(handle());
#ifndef __EMSCRIPTEN__
    // A minimised window or a virtual display has no refresh to wait for, and would take a whole core.
    constexpr double shortest_frame = 1.0 / 250;
    std::this_thread::sleep_for(std::chrono::duration<double>(presented_at_ + shortest_frame - glfwGetTime()));
#endif
    presented_at_ = glfwGetTime();
}

void Window::Close::operator()(GLFWwindow* window) const {
    glfwDestroyWindow(window);
}

} // namespace support
