// The renderer in a browser's WebGL 2. .ci/matrix builds this with Emscripten, and doctest_page.py runs it in Chromium.
#include <GLES3/gl3.h>
#include <doctest/doctest.h>
#include <emscripten/html5.h>
#include <flipbook/gl.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

#include "support/canvas.cpp" // NOLINT(bugprone-suspicious-include): the program is one translation unit
#include "test_art.hpp"

namespace fb = flipbook;

namespace {

support::GlFunction find_webgl_function(const char* name) {
    return reinterpret_cast<support::GlFunction>(emscripten_webgl_get_proc_address(name));
}

/// Makes the page's context current, and returns the way to find its functions.
support::ProcAddress use_webgl() {
    if (emscripten_webgl_get_current_context() == 0) {
        EmscriptenWebGLContextAttributes attributes;
        emscripten_webgl_init_context_attributes(&attributes);
        attributes.majorVersion = 2;
        emscripten_webgl_make_context_current(emscripten_webgl_create_context("canvas", &attributes));
    }
    return find_webgl_function;
}

struct Stage {
    explicit Stage(glm::ivec2 size) : canvas(use_webgl(), size) {}
    ~Stage() { CHECK(glGetError() == GL_NO_ERROR); }

    fb::Image shot(fb::gl::Texture texture, const fb::Rect& place, const fb::UvRect& uv = whole_texture) {
        canvas.clear();
        renderer.draw(texture, uv, place);
        renderer.flush(canvas.matrix());
        return canvas.read();
    }

    /// What the canvas should hold with `art` at (`corner`, `corner`).
    [[nodiscard]] fb::Image expected(const fb::Image& art, int corner, bool mirrored = false) const {
        fb::Image image = fb::Image::filled(canvas.size());
        for (int y = 0; y < art.size.y; ++y)
            for (int x = 0; x < art.size.x; ++x)
                image.at(corner + x, corner + y) = art.at(mirrored ? art.size.x - 1 - x : x, y);
        return image;
    }

    support::Canvas canvas;
    fb::gl::Renderer renderer = fb::gl::Renderer::make(emscripten_webgl_get_proc_address).value();
};

} // namespace

TEST_CASE("a sprite on a half pixel is drawn whole, where snapping would put it") {
    Stage stage({320, 180});
    for (const int side : {16, 23, 48}) {
        const fb::Image art = distinct_pixels({side, side});
        const fb::gl::Texture texture = stage.renderer.make_texture(art).value();
        const auto size = static_cast<float>(side);
        for (int whole = 0; whole < 120; whole += 7) {
            INFO(side, " pixels at ", whole, ".5");
            const float half = static_cast<float>(whole) + 0.5f;
            CHECK(stage.shot(texture, {half, half, size, size}) == stage.expected(art, whole + 1));
            CHECK(stage.shot(texture, {half, half, size, size}, whole_texture.mirrored()) ==
                  stage.expected(art, whole + 1, true));

            const std::array position{glm::vec2(half, half)};
            stage.canvas.clear();
            stage.renderer.draw_instances(texture, {&whole_texture, 1}, position, stage.canvas.matrix(),
                                          {.pivot = {0, 0}});
            CHECK(stage.canvas.read() == stage.expected(art, whole + 1));
        }
    }
}

TEST_CASE("a sprite at any other fraction of a pixel is drawn whole too") {
    Stage stage({61, 47});
    const fb::Image art = distinct_pixels({23, 23});
    const fb::gl::Texture texture = stage.renderer.make_texture(art).value();
    for (int step = 0; step < 64; ++step) {
        CAPTURE(step);
        const float place = 5 + static_cast<float>(step) / 64;
        CHECK(stage.shot(texture, {place, place, 23, 23}) == stage.expected(art, step < 32 ? 5 : 6));
    }
}

TEST_CASE("a sprite at half size shows every second texel, evenly") {
    Stage stage({61, 47});
    const fb::Image art = distinct_pixels({46, 46});
    fb::Image halved = fb::Image::filled({23, 23});
    for (int y = 0; y < 23; ++y)
        for (int x = 0; x < 23; ++x) halved.at(x, y) = art.at(2 * x, 2 * y);
    CHECK(stage.shot(stage.renderer.make_texture(art).value(), {7, 7, 23, 23}) == stage.expected(halved, 7));
}

TEST_CASE("WebGL's unpack flags change no pixel, and are restored") {
    constexpr std::array<GLenum, 2> flip_and_premultiply{0x9240, 0x9241};
    Stage stage({2, 2});
    for (const GLenum flag : flip_and_premultiply) glPixelStorei(flag, 1);
    const fb::Image art{{2, 2}, {{255, 0, 0}, {0, 255, 0}, {0, 0, 255}, {255, 255, 255, 51}}};
    fb::Image premultiplied = art;
    premultiplied.at(1, 1) = {51, 51, 51, 51};
    CHECK(stage.shot(stage.renderer.make_texture(art).value(), {0, 0, 2, 2}) == premultiplied);
    CHECK(stage.shot(stage.renderer.make_texture_array({&art, 1}).value(), {0, 0, 2, 2}) == premultiplied);
    for (const GLenum flag : flip_and_premultiply) {
        GLint value = 0;
        glGetIntegerv(flag, &value);
        CHECK(value == 1);
        glPixelStorei(flag, 0);
    }
}

TEST_CASE("an sRGB texture keeps its grey in an sRGB target") {
    Stage stage({1, 1});
    glRenderbufferStorage(GL_RENDERBUFFER, GL_SRGB8_ALPHA8, 1, 1); // the canvas's own is still bound
    const fb::Image grey = fb::Image::filled({1, 1}, {128, 128, 128});
    CHECK(stage.shot(stage.renderer.make_texture(grey, {.srgb = true}).value(), {0, 0, 1, 1}) == grey);
    CHECK(stage.shot(stage.renderer.make_texture_array({&grey, 1}, {.srgb = true}).value(), {0, 0, 1, 1}) == grey);
}

TEST_CASE("sorted instances with looks of their own draw what each draws alone, across pages") {
    Stage stage({40, 32});
    const fb::Image art = distinct_pixels({6, 6});
    const fb::gl::TextureOptions options{.palettes = {{{art.at(2, 2), {0, 255, 0}}}}};
    const std::array pages{stage.renderer.make_texture(art, options).value(),
                           stage.renderer.make_texture(art, options).value()};
    const fb::Sheet sheet =
        fb::Sheet::make({art.size, art.size}, {{.rect = {0, 0, 6, 6}}, {.rect = {1, 1, 5, 4}, .page = 1}}).value();
    const std::array quads{sheet[0].quad(), sheet[1].quad()};
    const std::array indices{0, 1, 0};
    const std::array<glm::vec2, 3> positions{{{16.25f, 18}, {19, 15.75f}, {22, 13}}};
    const std::array<fb::Rgba, 3> flashes{{{}, {255, 0, 0, 51}, {}}};
    const std::array<std::uint8_t, 3> palettes{1, 0, 1};
    const std::array<glm::vec2, 3> scales{{{2, 2}, {-3, 1.5f}, {1, 2}}};
    const std::array rotations{0.0f, 0.7f, -8.0f};

    stage.canvas.clear();
    for (const std::size_t i : {2U, 1U, 0U})
        stage.renderer.draw(
            pages, sheet[indices[i]].quad({.position = positions[i], .scale = scales[i], .rotation = rotations[i]}),
            {.flash = {1, 0, 0, static_cast<float>(flashes[i].a) / 255}, .palette = palettes[i]});
    stage.renderer.flush(stage.canvas.matrix());
    const fb::Image alone = stage.canvas.read();

    fb::DepthSorter sorter;
    stage.canvas.clear();
    CHECK(stage.renderer.draw_instances(pages, {quads, indices}, positions, stage.canvas.matrix(),
                                        {.flashes = flashes,
                                         .palettes = palettes,
                                         .scales = scales,
                                         .rotations = rotations,
                                         .order = sorter.by_y(positions)}) == 3);
    CHECK(stage.canvas.read() == alone);
    // WebGL would refuse this call if the arrays of the last one were still read.
    const std::array<glm::vec2, 8> more{};
    CHECK(stage.renderer.draw_instances(pages[0], std::array<fb::UvRect, 8>{}, more, stage.canvas.matrix()) == 1);
}
