#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>

#include "headless.hpp"

namespace support {

namespace {

EGLDisplay open_egl_display() {
    EGLDisplay surfaceless = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
    if (eglInitialize(surfaceless, nullptr, nullptr) == EGL_TRUE) return surfaceless;
    EGLDisplay usual = eglGetDisplay(EGL_DEFAULT_DISPLAY); // a driver other than Mesa
    return eglInitialize(usual, nullptr, nullptr) == EGL_TRUE ? usual : EGL_NO_DISPLAY;
}

} // namespace

flipbook::Result<Headless> Headless::make(GlVersion version) {
    EGLDisplay display = open_egl_display();
    if (display == EGL_NO_DISPLAY) return flipbook::Error{"cannot draw without a window: EGL found no driver"};

    const bool core = version == GlVersion::core_3_3;
    // Core is EGL's default profile. A context for ES refuses any mention of one.
    const std::array<EGLint, 5> attributes{EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, core ? 3 : 0,
                                           EGL_NONE};
    eglBindAPI(core ? EGL_OPENGL_API : EGL_OPENGL_ES_API);
    EGLContext context = eglCreateContext(display, nullptr, EGL_NO_CONTEXT, attributes.data());
    const auto destroy = [display](EGLContext made) {
        if (eglGetCurrentContext() == made) eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        if (made != EGL_NO_CONTEXT) eglDestroyContext(display, made);
    };
    Headless headless({context, destroy});
    if (context == EGL_NO_CONTEXT || eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) != EGL_TRUE)
        return flipbook::Error{std::string("cannot draw without a window: the EGL driver has no ") +
                               (core ? "OpenGL 3.3" : "OpenGL ES 3.0")};
    return headless;
}

GlFunction Headless::get_proc_address(const char* name) {
    return eglGetProcAddress(name);
}

} // namespace support
