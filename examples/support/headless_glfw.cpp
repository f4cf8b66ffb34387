// Where there is no EGL, as on Windows and macOS, a window that is never shown holds the context.
#include "headless.hpp"
#include "window.hpp"

namespace support {

flipbook::Result<Headless> Headless::make(GlVersion version) {
    auto window = Window::make({.size = {16, 16}, .version = version, .visible = false});
    if (!window) return window.error();
    return Headless(std::make_shared<Window>(std::move(*window)));
}

GlFunction Headless::get_proc_address(const char* name) {
    return Window::get_proc_address(name);
}

} // namespace support
