// A framebuffer of a fixed size: what the examples draw into, with or without a window.
#pragma once
#include <flipbook/image.hpp>

#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>

#include "gl_calls.hpp"

namespace support {

/// Returns the matrix that takes pixels, with (0, 0) at the top left and y down, to the clip space of a viewport of
/// `size`.
[[nodiscard]] glm::mat4 pixel_matrix(glm::ivec2 size);

/// An RGBA framebuffer to draw into. It must be destroyed before its GL context.
class Canvas {
public:
    Canvas(ProcAddress get_proc_address, glm::ivec2 size);
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;
    ~Canvas();

    [[nodiscard]] glm::ivec2 size() const { return size_; }
    [[nodiscard]] glm::mat4 matrix() const { return pixel_matrix(size_); }

    /// Makes this the current framebuffer and viewport, and fills it with a colour.
    void clear(flipbook::Rgba color = {}) const;

    /// Reads the pixels as they are stored, top row first. Where alpha is below 255 the colours are premultiplied.
    [[nodiscard]] flipbook::Image read() const;

    /// Copies it to the middle of a window of that many pixels, at the largest whole scale that fits.
    void show(glm::ivec2 window) const;

private:
    GlCalls gl_;
    glm::ivec2 size_;
    unsigned int framebuffer_ = 0;
    unsigned int storage_ = 0;
};

/// Makes the window's own framebuffer current, with a viewport of `size`, and fills it.
void clear_window(ProcAddress get_proc_address, glm::ivec2 size, flipbook::Rgba color);

} // namespace support
