// A GLFW window whose GL context is current.
#pragma once
#include <flipbook/flipbook.hpp>

#include <glm/vec2.hpp>
#include <memory>
#include <string>

#include "gl_calls.hpp"
#include "headless.hpp"

struct GLFWwindow;

namespace support {

struct WindowOptions {
    std::string title = "flipbook";
    glm::ivec2 size{960, 540};
    /// The kind of GL context. In a browser it is always WebGL 2.
    GlVersion version = GlVersion::core_3_3;
    bool visible = true;
};

class Window {
public:
    /// Opens a window and makes its GL context current. It is an error if there is no display.
    static flipbook::Result<Window> make(const WindowOptions& options);

    [[nodiscard]] static GlFunction get_proc_address(const char* name);
    [[nodiscard]] GLFWwindow* handle() const { return window_.get(); }
    /// Returns the size in real pixels. On a dense screen it is larger than `WindowOptions::size`.
    [[nodiscard]] glm::ivec2 pixels() const;
    [[nodiscard]] bool closing() const;

    /// Shows what was drawn, and waits for the display.
    void present();

private:
    struct Close {
        void operator()(GLFWwindow* window) const;
    };

    explicit Window(GLFWwindow* window) : window_(window) {}

    std::unique_ptr<GLFWwindow, Close> window_;
    double presented_at_ = 0;
};

} // namespace support
