// The renderer in a plain WGL context. .ci/matrix builds this for Windows and runs it under Wine, on a virtual display.
#include <doctest/doctest.h>
#include <flipbook/gl.hpp>

#ifdef _WINDOWS_
#error "flipbook must not include windows.h"
#endif
#include <windows.h>

#include <GL/gl.h>

#include <cstdint>

#include "test_art.hpp"

namespace fb = flipbook;

namespace {

constexpr int side = 16;

/// A window with a context that is current for as long as this exists.
class WglWindow {
public:
    WglWindow() {
        PIXELFORMATDESCRIPTOR format{};
        format.nSize = sizeof format;
        format.nVersion = 1;
        format.dwFlags = PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL | PFD_DOUBLEBUFFER;
        format.cColorBits = 24;
        REQUIRE(SetPixelFormat(device_, ChoosePixelFormat(device_, &format), &format));
        context_ = wglCreateContext(device_);
        REQUIRE(wglMakeCurrent(device_, context_));
        glViewport(0, 0, side, side);
    }
    WglWindow(const WglWindow&) = delete;
    WglWindow& operator=(const WglWindow&) = delete;
    ~WglWindow() {
        wglMakeCurrent(nullptr, nullptr);
        wglDeleteContext(context_);
        DestroyWindow(window_);
    }

private:
    HWND window_ =
        CreateWindowA("STATIC", "", WS_POPUP | WS_VISIBLE, 0, 0, side, side, nullptr, nullptr, nullptr, nullptr);
    HDC device_ = GetDC(window_);
    HGLRC context_ = nullptr;
};

void check_draws(fb::Result<fb::gl::Renderer> renderer) {
    INFO((renderer ? "" : renderer.error().message));
    REQUIRE(renderer);
    const fb::Image art = distinct_pixels({side, side});
    glClear(GL_COLOR_BUFFER_BIT);
    // The whole of clip space, with the art's first row at the bottom, where GL starts to read.
    renderer->draw(renderer->make_texture(art).value(), whole_texture, {-1, -1, 2, 2});
    CHECK(renderer->flush(glm::mat4(1.0f)) == 1);
    fb::Image shot = fb::Image::filled({side, side});
    glReadPixels(0, 0, side, side, GL_RGBA, GL_UNSIGNED_BYTE, shot.pixels.data());
    CHECK(shot == art);
    CHECK(glGetError() == GL_NO_ERROR);
}

} // namespace

TEST_CASE("wglGetProcAddress is enough, though it finds no OpenGL 1.1 function") {
    const WglWindow window;
    REQUIRE(!wglGetProcAddress("glGetString"));
    check_draws(fb::gl::Renderer::make(wglGetProcAddress));
}

TEST_CASE("a driver may report a missing function as 1, 2, 3 or -1") {
    const WglWindow window;
    for (const std::intptr_t missing : {1, 2, 3, -1})
        check_draws(fb::gl::Renderer::make([missing](const char* name) {
            const PROC address = wglGetProcAddress(name);
            // NOLINTNEXTLINE(performance-no-int-to-ptr): some drivers give a small number for a missing function
            return address != nullptr ? address : reinterpret_cast<PROC>(missing);
        }));
}

TEST_CASE("with no current context, the error says so") {
    CHECK(fb::gl::Renderer::make(wglGetProcAddress).error().message ==
          "renderer: expected a current GL context, found none");
}
