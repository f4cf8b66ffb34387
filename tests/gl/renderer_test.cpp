#include <array>
#include <string_view>

#include "stage.hpp"

namespace {

/// The real functions, but with draw calls counted and one function replaceable.
struct Spy {
    static inline int draws = 0;

    std::string_view name{};
    support::GlFunction stand_in = nullptr;

    static void count_draw(GLenum mode, GLint first, GLsizei count, GLsizei instances) {
        ++draws;
        glDrawArraysInstanced(mode, first, count, instances);
    }

    void* operator()(const char* wanted) const { // an object pointer, as SDL gives
        if (wanted == name) return reinterpret_cast<void*>(stand_in);
        if (wanted == std::string_view("glDrawArraysInstanced")) return reinterpret_cast<void*>(&count_draw);
        return reinterpret_cast<void*>(support::Headless::get_proc_address(wanted));
    }
};

template <class Function>
std::string error_with(std::string_view name, Function* stand_in) {
    return fb::gl::Renderer::make(Spy{name, reinterpret_cast<support::GlFunction>(stand_in)}).error().message;
}

fb::Image dot(fb::Rgba color) {
    return fb::Image::filled({1, 1}, color);
}

} // namespace

TEST_CASE("each run of one texture is one draw call, and later sprites lie on top") {
    Stage stage({4, 1});
    stage.renderer = fb::gl::Renderer::make(Spy{}).value();
    const fb::gl::Texture red = stage.texture(dot(opaque_red));
    const fb::gl::Texture swapped = stage.texture(dot(opaque_red), {.palettes = {{{opaque_red, opaque_blue}}}});
    Spy::draws = 0;
    for (int i = 0; i < 70'000; ++i) stage.renderer.draw(red, whole_texture, {-5, 0, 1, 1}); // past a 16-bit index
    stage.renderer.draw(red, whole_texture, {0, 0, 4, 1});
    stage.renderer.draw(swapped, whole_texture, {1, 0, 2, 1}, {.palette = 1});
    stage.renderer.draw(swapped, whole_texture, {3, 0, 1, 1}, {.palette = 1});
    stage.renderer.draw(red, whole_texture, {2, 0, 1, 1});
    CHECK(Spy::draws == 0);
    CHECK(stage.shot().pixels == std::vector{opaque_red, opaque_blue, opaque_red, opaque_blue});
    CHECK(stage.calls == 3);
    CHECK(Spy::draws == 3);

    CHECK(stage.shot() == fb::Image::filled({4, 1}));
    CHECK(Spy::draws == 3);
}

TEST_CASE("a quad is drawn from its own page, and from none if that page is missing") {
    Stage stage({3, 1});
    const std::array pages{stage.texture(dot(opaque_red)), stage.texture(dot(opaque_green))};
    for (int page = 0; page < 3; ++page) {
        const fb::Frame frame{.rect = {0, 0, 1, 1}, .page = page, .size = {1, 1}, .uv = whole_texture};
        stage.renderer.draw(pages, frame.quad({.position = {static_cast<float>(page) + 0.5f, 0.5f}}));
    }
    CHECK(stage.shot().pixels == std::vector<fb::Rgba>{opaque_red, opaque_green, {}});
}

TEST_CASE("raw bytes make the same texture as an image") {
    Stage stage({2, 1});
    const std::array<unsigned char, 8> bytes{255, 0, 0, 255, 0, 0, 255, 255};
    const fb::gl::Texture texture = stage.renderer.make_texture(bytes, {2, 1}).value();
    stage.renderer.draw(texture, whole_texture, {0, 0, 2, 1});
    CHECK(stage.shot().pixels == std::vector{opaque_red, opaque_blue});
    REQUIRE(stage.renderer.upload(texture, std::span(bytes).last(4), {1, 1}));
    stage.renderer.draw(texture, whole_texture, {0, 0, 2, 1});
    CHECK(stage.shot().pixels == std::vector{opaque_blue, opaque_blue});
}

TEST_CASE("bad pixels are an error that leaves the texture as it was") {
    Stage stage({1, 1});
    const fb::gl::Texture texture = stage.texture(dot(opaque_red));
    const std::array<unsigned char, 8> bytes{};
    CHECK(stage.renderer.upload(texture, bytes, {2, 2}).error().message ==
          "texture: expected 4 pixels for a size of 2x2, found 2");
    CHECK(stage.renderer.upload(texture, std::span(bytes).first(3), {1, 1}).error().message ==
          "texture: expected four bytes for each pixel, found 3 bytes");
    CHECK(stage.renderer.upload(texture, fb::Image{}).error().message.ends_with("pixels a side, found 0x0"));
    CHECK(stage.renderer.upload(texture, fb::Image::filled({100'000, 1})).error().message.ends_with("found 100000x1"));
    stage.renderer.draw(texture, whole_texture, {0, 0, 1, 1});
    CHECK(stage.shot() == dot(opaque_red));
}

TEST_CASE("a destroyed texture's handle draws nothing, even once its place is reused") {
    Stage stage({1, 1});
    const fb::gl::Texture old = stage.texture(dot(opaque_red));
    const GLuint name = stage.renderer.native_handle(old);
    CHECK(glIsTexture(name) == GL_TRUE);
    stage.renderer.draw(old, whole_texture, {0, 0, 1, 1});
    stage.renderer.destroy(old);
    CHECK(glIsTexture(name) == GL_FALSE);

    const fb::gl::Texture fresh = stage.texture(dot(opaque_green));
    stage.renderer.destroy(old);
    stage.renderer.draw(fb::gl::Texture{}, whole_texture, {0, 0, 1, 1});
    CHECK(stage.shot() == dot({}));
    CHECK(stage.calls == 0);
    CHECK_FALSE(stage.renderer.upload(old, dot(opaque_blue)));
    stage.renderer.draw(fresh, whole_texture, {0, 0, 1, 1});
    CHECK(stage.shot() == dot(opaque_green));
}

TEST_CASE("a context that will not do is refused by name") {
    CHECK(fb::gl::Renderer::make(Spy{}).error().message == "renderer: expected a current GL context, found none");
    CHECK(fb::gl::Renderer::make([](const char*) -> void* { return nullptr; }).error().message ==
          "renderer: expected the GL function glGetString, found no address for it; is a GL context current?");

    const Stage stage({1, 1});
    CHECK(error_with<void()>("glBindSampler", nullptr) ==
          "renderer: expected the GL function glBindSampler, found no address for it");
    CHECK(error_with(
              "glGetString", +[](GLenum) { return reinterpret_cast<const GLubyte*>("3.2.0 Old"); }) ==
          "renderer: expected OpenGL 3.3 or OpenGL ES 3.0, found \"3.2.0 Old\"");
    CHECK(error_with(
              "glGetString", +[](GLenum) { return reinterpret_cast<const GLubyte*>("OpenGL ES 2.0"); })
              .ends_with("found \"OpenGL ES 2.0\""));
    const auto garble = +[](GLuint shader, GLsizei, const GLchar* const* parts, const GLint*) {
        const std::array<const GLchar*, 2> broken{parts[0], "nonsense"};
        glShaderSource(shader, 2, broken.data(), nullptr);
    };
    const std::string refusal = error_with("glShaderSource", garble);
    CHECK(refusal.starts_with("renderer: the driver refused a shader: "));
    CHECK(refusal.find("syntax error") != std::string::npos);
}

TEST_CASE("after a lost context the same handles draw again in a new one") {
    const support::GlVersion version = each_gl_version();
    fb::gl::Renderer renderer;
    fb::gl::Texture texture;
    {
        Stage lost({1, 1}, version);
        texture = lost.texture(dot(opaque_red));
        renderer = std::move(lost.renderer);
    }
    Stage stage({1, 1}, version);
    const fb::gl::Texture hosts = stage.texture(dot(opaque_green));
    REQUIRE(stage.renderer.native_handle(hosts) == renderer.native_handle(texture)); // GL has reused the name
    CHECK_FALSE(renderer.recreate(Spy{}));

    renderer.forget();
    renderer.draw(texture, whole_texture, {0, 0, 1, 1});
    CHECK(renderer.flush(stage.canvas.matrix()) == 0);
    CHECK_FALSE(renderer.make_texture(dot(opaque_red)));

    REQUIRE(renderer.recreate(Spy{}));
    renderer.draw(texture, whole_texture, {0, 0, 1, 1});
    CHECK(renderer.flush(stage.canvas.matrix()) == 0);
    REQUIRE(renderer.upload(texture, dot(opaque_blue)));
    renderer.draw(texture, whole_texture, {0, 0, 1, 1});
    CHECK(renderer.flush(stage.canvas.matrix()) == 1);
    CHECK(stage.canvas.read() == dot(opaque_blue));

    stage.renderer.draw(hosts, whole_texture, {0, 0, 1, 1});
    CHECK(stage.shot() == dot(opaque_green));
}

TEST_CASE("release and the destructor leave no GL object behind") {
    Stage stage({1, 1});
    const auto objects = [] {
        int count = 0;
        for (GLuint name = 1; name < 64; ++name)
            count +=
                glIsTexture(name) + glIsBuffer(name) + glIsVertexArray(name) + glIsProgram(name) + glIsShader(name);
        return count;
    };
    stage.renderer.release();
    CHECK(objects() == 0);
    REQUIRE(stage.renderer.recreate(Spy{}));
    stage.renderer.draw(stage.texture(dot(opaque_red), {.palettes = {{}}}), whole_texture, {0, 0, 1, 1});
    CHECK(stage.shot() == dot(opaque_red));
    CHECK(objects() > 0);
    { const fb::gl::Renderer moved = std::move(stage.renderer); }
    CHECK(objects() == 0);
}
