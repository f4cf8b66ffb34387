#include "canvas.hpp"

#include <algorithm>

namespace support {

namespace {

// The GL constants of the same names.
constexpr unsigned int color_attachment0 = 0x8CE0;
constexpr unsigned int color_buffer_bit = 0x4000;
constexpr unsigned int framebuffer = 0x8D40;
constexpr unsigned int nearest = 0x2600;
constexpr unsigned int read_framebuffer = 0x8CA8;
constexpr unsigned int renderbuffer = 0x8D41;
constexpr unsigned int rgba = 0x1908;
constexpr unsigned int rgba8 = 0x8058;
constexpr unsigned int unsigned_byte = 0x1401;

void bind_and_clear(GlCalls gl, unsigned int target, glm::ivec2 size, flipbook::Rgba color) {
    const auto unit = [](std::uint8_t value) { return static_cast<float>(value) / 255; };
    gl("glBindFramebuffer", framebuffer, target);
    gl("glViewport", 0, 0, size.x, size.y);
    gl("glClearColor", unit(color.r), unit(color.g), unit(color.b), unit(color.a));
    gl("glClear", color_buffer_bit);
}

} // namespace

glm::mat4 pixel_matrix(glm::ivec2 size) {
    glm::mat4 matrix(1.0f);
    matrix[0].x = 2.0f / static_cast<float>(size.x);
    matrix[1].y = -2.0f / static_cast<float>(size.y);
    matrix[3] = glm::vec4(-1.0f, 1.0f, 0.0f, 1.0f);
    return matrix;
}

Canvas::Canvas(ProcAddress get_proc_address, glm::ivec2 size) : gl_{get_proc_address}, size_(size) {
    gl_("glGenRenderbuffers", 1, &storage_);
    gl_("glBindRenderbuffer", renderbuffer, storage_);
    gl_("glRenderbufferStorage", renderbuffer, rgba8, size.x, size.y);
    gl_("glGenFramebuffers", 1, &framebuffer_);
    gl_("glBindFramebuffer", framebuffer, framebuffer_);
    gl_("glFramebufferRenderbuffer", framebuffer, color_attachment0, renderbuffer, storage_);
    clear();
}

Canvas::~Canvas() {
    gl_("glDeleteFramebuffers", 1, static_cast<const unsigned int*>(&framebuffer_));
    gl_("glDeleteRenderbuffers", 1, static_cast<const unsigned int*>(&storage_));
}

void Canvas::clear(flipbook::Rgba color) const {
    bind_and_clear(gl_, framebuffer_, size_, color);
}

flipbook::Image Canvas::read() const {
    auto image = flipbook::Image::filled(size_);
    gl_("glBindFramebuffer", read_framebuffer, framebuffer_);
    gl_("glReadPixels", 0, 0, size_.x, size_.y, rgba, unsigned_byte, static_cast<void*>(image.pixels.data()));
    for (int y = 0; y < size_.y / 2; ++y) // GL's first row is the bottom one
        std::swap_ranges(&image.at(0, y), &image.at(0, y) + size_.x, &image.at(0, size_.y - 1 - y));
    return image;
}

void Canvas::show(glm::ivec2 window) const {
    const glm::ivec2 shown = size_ * std::max(1, std::min(window.x / size_.x, window.y / size_.y));
    const glm::ivec2 corner = (window - shown) / 2;
    bind_and_clear(gl_, 0, window, {0, 0, 0, 255});
    gl_("glBindFramebuffer", read_framebuffer, framebuffer_);
    gl_("glBlitFramebuffer", 0, 0, size_.x, size_.y, corner.x, corner.y, corner.x + shown.x, corner.y + shown.y,
        color_buffer_bit, nearest);
}

void clear_window(ProcAddress get_proc_address, glm::ivec2 size, flipbook::Rgba color) {
    bind_and_clear({get_proc_address}, 0, size, color);
}

} // namespace support
