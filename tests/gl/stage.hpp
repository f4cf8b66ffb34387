// A real GL context with a canvas and a renderer, and pictures to compare what it draws with.
#pragma once
#include <doctest/doctest.h>
#include <flipbook/flipbook.hpp>
#include <flipbook/gl.hpp>

#define GL_GLEXT_PROTOTYPES
#include <GL/glcorearb.h>

#include <algorithm>
#include <cstdlib>

#include "support/canvas.hpp"
#include "support/files.hpp"
#include "support/headless.hpp"

namespace fb = flipbook;

inline constexpr fb::Rgba opaque_black{0, 0, 0, 255};
inline constexpr fb::Rgba opaque_white{255, 255, 255, 255};
inline constexpr fb::Rgba opaque_red{255, 0, 0, 255};
inline constexpr fb::Rgba opaque_green{0, 255, 0, 255};
inline constexpr fb::Rgba opaque_blue{0, 0, 255, 255};
inline const fb::UvRect whole_texture{{0.0f, 0.0f}, {1.0f, 1.0f}};

/// A test case that calls this runs twice, once for each kind of GL.
inline support::GlVersion each_gl_version() {
    auto version = support::GlVersion::core_3_3;
    SUBCASE("OpenGL 3.3 core") {}
    SUBCASE("OpenGL ES 3.0") {
        version = support::GlVersion::es_3_0;
    }
    return version;
}

struct Stage {
    explicit Stage(glm::ivec2 size, support::GlVersion version = each_gl_version())
        : context(support::Headless::make(version).value()), canvas(&support::Headless::get_proc_address, size),
          renderer(fb::gl::Renderer::make(support::Headless::get_proc_address).value()) {}
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;
    ~Stage() { CHECK(glGetError() == GL_NO_ERROR); }

    fb::gl::Texture texture(const fb::Image& image, const fb::gl::TextureOptions& options = {}) {
        return renderer.make_texture(image, options).value();
    }

    /// What the queued sprites look like on a fresh background.
    fb::Image shot(fb::Rgba background = {}) {
        canvas.clear(background);
        calls = renderer.flush(canvas.matrix());
        return canvas.read();
    }

    support::Headless context;
    support::Canvas canvas;
    fb::gl::Renderer renderer;
    int calls = 0;
};

/// Opaque, with no two pixels alike and no green.
inline fb::Image numbered_pixels(glm::ivec2 size) {
    auto image = fb::Image::filled(size);
    for (int y = 0; y < size.y; ++y)
        for (int x = 0; x < size.x; ++x)
            image.at(x, y) = {static_cast<std::uint8_t>(10 + x * 7), 0, static_cast<std::uint8_t>(10 + y * 7), 255};
    return image;
}

inline fb::Image pasted(fb::Image onto, const fb::Image& art, glm::ivec2 corner) {
    for (int y = 0; y < art.size.y; ++y)
        for (int x = 0; x < art.size.x; ++x) onto.at(corner.x + x, corner.y + y) = art.at(x, y);
    return onto;
}

/// The largest difference in any channel.
inline int distance(fb::Rgba a, fb::Rgba b) {
    return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b), std::abs(a.a - b.a)});
}

inline int distance(const fb::Image& a, const fb::Image& b) {
    int largest = 0;
    for (std::size_t i = 0; i < a.pixels.size(); ++i)
        largest = std::max(largest, distance(a.pixels[i], b.pixels.at(i)));
    return largest;
}
