#define EGL_NO_X11
#include <EGL/egl.h>

#include <array>
#include <map>

#include "stage.hpp"

namespace {

GLuint use_host_program(bool core) {
    const GLuint program = glCreateProgram();
    for (const GLenum stage : std::array<GLenum, 2>{GL_VERTEX_SHADER, GL_FRAGMENT_SHADER}) {
        const std::array<const char*, 2> source{core ? "#version 330 core\n" : "#version 300 es\n",
                                                stage == GL_VERTEX_SHADER ? "void main() { gl_Position = vec4(0.0); }"
                                                                          : "void main() {}"};
        const GLuint shader = glCreateShader(stage);
        glShaderSource(shader, 2, source.data(), nullptr);
        glCompileShader(shader);
        glAttachShader(program, shader);
    }
    glLinkProgram(program);
    glUseProgram(program);
    return program;
}

GLuint new_object(void (*generate)(GLsizei, GLuint*)) {
    GLuint name = 0;
    generate(1, &name);
    return name;
}

constexpr std::array desktop_capabilities{GL_COLOR_LOGIC_OP,   GL_POLYGON_SMOOTH, GL_CLIP_DISTANCE0,
                                          GL_CLIP_DISTANCE7,   GL_SAMPLE_MASK,    GL_SAMPLE_ALPHA_TO_ONE,
                                          GL_PRIMITIVE_RESTART};

/// State that an engine might leave behind, each part of which would spoil a sprite.
void set_odd_state(bool core) {
    use_host_program(core);
    glBindVertexArray(new_object(glGenVertexArrays));
    glBindBuffer(GL_ARRAY_BUFFER, new_object(glGenBuffers));
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, new_object(glGenBuffers));
    for (GLuint unit = 0; unit < 6; ++unit) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_2D, new_object(glGenTextures));
        glBindTexture(GL_TEXTURE_2D_ARRAY, new_object(glGenTextures));
        glBindSampler(unit, new_object(glGenSamplers)); // by default a sampler wants mipmaps, and without reads black
    }
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, new_object(glGenBuffers));
    glPixelStorei(GL_UNPACK_ALIGNMENT, 8);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 17);
    glPixelStorei(GL_UNPACK_SKIP_PIXELS, 2);
    glPixelStorei(GL_UNPACK_SKIP_ROWS, 3);
    glPixelStorei(GL_UNPACK_IMAGE_HEIGHT, 9);
    glPixelStorei(GL_UNPACK_SKIP_IMAGES, 1);
    glBlendFuncSeparate(GL_DST_COLOR, GL_SRC_COLOR, GL_ZERO, GL_DST_ALPHA);
    glBlendEquationSeparate(GL_MIN, GL_FUNC_SUBTRACT);
    glCullFace(GL_FRONT_AND_BACK);
    glDepthFunc(GL_NEVER);
    for (const int capability : {GL_CULL_FACE, GL_DEPTH_TEST, GL_RASTERIZER_DISCARD, GL_SAMPLE_ALPHA_TO_COVERAGE})
        glEnable(static_cast<GLenum>(capability));
    glEnable(GL_SAMPLE_COVERAGE);
    glSampleCoverage(0.0f, GL_FALSE);
    if (!core) return;
    glPolygonMode(GL_FRONT_AND_BACK, GL_POINT);
    glLogicOp(GL_COPY_INVERTED);
    glPixelStorei(GL_UNPACK_SWAP_BYTES, 1);
    for (const int capability : desktop_capabilities) glEnable(static_cast<GLenum>(capability));
}

std::map<std::pair<int, GLuint>, std::array<GLint, 4>> read_state(bool core) {
    std::map<std::pair<int, GLuint>, std::array<GLint, 4>> state;
    const auto read = [&](int what, GLuint unit) {
        glGetIntegerv(static_cast<GLenum>(what), state[{what, unit}].data());
    };
    // clang-format off
    for (const int what : {
        GL_CURRENT_PROGRAM, GL_VERTEX_ARRAY_BINDING, GL_ARRAY_BUFFER_BINDING, GL_ELEMENT_ARRAY_BUFFER_BINDING,
        GL_PIXEL_UNPACK_BUFFER_BINDING, GL_UNPACK_ALIGNMENT, GL_UNPACK_ROW_LENGTH, GL_UNPACK_SKIP_PIXELS,
        GL_UNPACK_SKIP_ROWS, GL_BLEND, GL_BLEND_SRC_RGB, GL_BLEND_DST_RGB, GL_BLEND_SRC_ALPHA, GL_BLEND_DST_ALPHA,
        GL_BLEND_EQUATION_RGB, GL_BLEND_EQUATION_ALPHA, GL_CULL_FACE, GL_DEPTH_TEST, GL_DEPTH_WRITEMASK,
        GL_RASTERIZER_DISCARD, GL_SAMPLE_ALPHA_TO_COVERAGE, GL_SCISSOR_TEST, GL_VIEWPORT, GL_FRAMEBUFFER_BINDING,
        GL_UNPACK_IMAGE_HEIGHT, GL_UNPACK_SKIP_IMAGES, GL_ACTIVE_TEXTURE, GL_SAMPLE_COVERAGE}) read(what, 0);
    // clang-format on
    if (core) {
        read(GL_POLYGON_MODE, 0);
        read(GL_UNPACK_SWAP_BYTES, 0);
        for (const int capability : desktop_capabilities) read(capability, 0);
    }
    for (GLuint index = 0; index < 6; ++index) {
        glActiveTexture(GL_TEXTURE0 + index);
        read(GL_TEXTURE_BINDING_2D, index);
        read(GL_TEXTURE_BINDING_2D_ARRAY, index);
        read(GL_SAMPLER_BINDING, index);
        glGetVertexAttribiv(index, GL_VERTEX_ATTRIB_ARRAY_ENABLED,
                            state[{GL_VERTEX_ATTRIB_ARRAY_ENABLED, index}].data());
    }
    glActiveTexture(static_cast<GLenum>(state[{GL_ACTIVE_TEXTURE, 0}][0]));
    return state;
}

/// Attaches a new renderbuffer to the current framebuffer.
void attach_color(GLenum attachment, glm::ivec2 size, int samples = 0) {
    const GLuint storage = new_object(glGenRenderbuffers);
    glBindRenderbuffer(GL_RENDERBUFFER, storage);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, GL_RGBA8, size.x, size.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, storage);
}

/// The blending and colour mask of the first three draw buffers.
std::vector<std::array<GLint, 4>> read_buffer_state() {
    std::vector<std::array<GLint, 4>> state;
    for (GLuint buffer = 0; buffer < 3; ++buffer) {
        state.push_back({glIsEnabledi(GL_BLEND, buffer)});
        for (const int what : {GL_BLEND_SRC_RGB, GL_BLEND_DST_RGB, GL_BLEND_SRC_ALPHA, GL_BLEND_DST_ALPHA,
                               GL_BLEND_EQUATION_RGB, GL_BLEND_EQUATION_ALPHA, GL_COLOR_WRITEMASK})
            glGetIntegeri_v(static_cast<GLenum>(what), buffer, state.emplace_back().data());
    }
    return state;
}

/// A context with the compatibility profile, which is current for as long as this exists.
struct CompatibilityContext {
    CompatibilityContext() {
        const std::array attributes{EGL_CONTEXT_MAJOR_VERSION,
                                    3,
                                    EGL_CONTEXT_MINOR_VERSION,
                                    3,
                                    EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                    EGL_CONTEXT_OPENGL_COMPATIBILITY_PROFILE_BIT,
                                    EGL_NONE};
        context = eglCreateContext(display, nullptr, EGL_NO_CONTEXT, attributes.data());
        REQUIRE(eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_TRUE);
    }
    CompatibilityContext(const CompatibilityContext&) = delete;
    CompatibilityContext& operator=(const CompatibilityContext&) = delete;
    ~CompatibilityContext() {
        eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(display, context);
    }

    support::Headless opens_the_display = support::Headless::make().value();
    EGLDisplay display = eglGetCurrentDisplay();
    EGLContext context = EGL_NO_CONTEXT;
};

} // namespace

TEST_CASE("the host's state changes no pixel, and no call changes the host's state") {
    const support::GlVersion version = each_gl_version();
    const bool core = version == support::GlVersion::core_3_3;
    Stage stage({5, 3}, version);
    const GLuint depth = new_object(glGenRenderbuffers);
    glBindRenderbuffer(GL_RENDERBUFFER, depth);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT16, 5, 3);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depth);
    stage.canvas.clear(opaque_blue);
    set_odd_state(core);
    const auto before = read_state(core);

    fb::Image art = numbered_pixels({5, 3});
    art.at(0, 0) = {};
    {
        auto renderer = fb::gl::Renderer::make(support::Headless::get_proc_address).value();
        CHECK(read_state(core) == before);
        const auto texture = renderer.make_texture(art, {.palettes = {{{art.at(2, 2), opaque_green}}}}).value();
        CHECK(read_state(core) == before);
        renderer.draw(texture, whole_texture, {0, 0, 5, 3}, {.palette = 1});
        renderer.flush(stage.canvas.matrix());
        CHECK(read_state(core) == before);

        const auto layers = renderer.make_texture_array(std::vector{fb::Image::filled({1, 1}, opaque_red)}).value();
        CHECK(read_state(core) == before);
        const std::array quads{fb::Sheet::grid({.image = {1, 1}, .frame = {1, 1}}).value()[0].quad()};
        const std::array indices{0};
        const std::array positions{glm::vec2(4.5f, 0.5f)};
        renderer.draw_instances(layers, {quads, indices}, positions, stage.canvas.matrix());
        CHECK(read_state(core) == before);
    }
    CHECK(read_state(core) == before);

    art.at(0, 0) = opaque_blue;
    art.at(2, 2) = opaque_green;
    art.at(4, 0) = opaque_red;
    CHECK(stage.canvas.read() == art);
}

TEST_CASE("a program that the host deleted while in use is not brought back") {
    const support::GlVersion version = each_gl_version();
    Stage stage({1, 1}, version);
    glDeleteProgram(use_host_program(version == support::GlVersion::core_3_3));
    stage.renderer.draw(stage.texture(fb::Image::filled({1, 1}, opaque_red)), whole_texture, {0, 0, 1, 1});
    CHECK(stage.shot().at(0, 0) == opaque_red);
    GLint program = -1;
    glGetIntegerv(GL_CURRENT_PROGRAM, &program);
    CHECK(program == 0);
}

TEST_CASE("the host's scissor clips sprites") {
    Stage stage({2, 1});
    glEnable(GL_SCISSOR_TEST);
    glScissor(1, 0, 1, 1);
    stage.renderer.draw(stage.texture(fb::Image::filled({1, 1}, opaque_red)), whole_texture, {0, 0, 2, 1});
    CHECK(stage.shot().pixels == std::vector<fb::Rgba>{{}, opaque_red});
}

TEST_CASE("each draw buffer keeps its own blending and colour mask, and only the first is drawn to") {
    Stage stage({1, 1});
    attach_color(GL_COLOR_ATTACHMENT1, {1, 1});
    const std::array<GLenum, 2> buffers{GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1};
    glDrawBuffers(2, buffers.data());
    const fb::gl::Texture texture = stage.texture(fb::Image::filled({1, 1}, {255, 255, 0, 51}));
    for (const bool first_blends : {false, true}) {
        glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
        stage.canvas.clear(opaque_blue);
        (first_blends ? glEnable : glDisable)(GL_BLEND);
        (first_blends ? glDisablei : glEnablei)(GL_BLEND, 1);
        glBlendFuncSeparatei(1, GL_DST_COLOR, GL_SRC_COLOR, GL_ZERO, GL_DST_ALPHA);
        glBlendEquationSeparatei(0, GL_MIN, first_blends ? GL_MIN : GL_MAX);
        glBlendEquationi(2, GL_FUNC_SUBTRACT);
        glColorMaski(0, GL_TRUE, GL_FALSE, GL_TRUE, GL_TRUE);
        glColorMaski(1, GL_TRUE, GL_TRUE, GL_FALSE, GL_TRUE);
        const auto before = read_buffer_state();

        stage.renderer.draw(texture, whole_texture, {0, 0, 1, 1});
        stage.renderer.flush(stage.canvas.matrix());
        CHECK(read_buffer_state() == before);
        glReadBuffer(GL_COLOR_ATTACHMENT0);
        CHECK(stage.canvas.read().at(0, 0) == fb::Rgba{51, 0, 204}); // a fifth of yellow, with green masked
        glReadBuffer(GL_COLOR_ATTACHMENT1);
        CHECK(stage.canvas.read().at(0, 0) == opaque_blue);
    }
}

TEST_CASE("an advanced blend equation is restored") {
    constexpr GLint multiply = GL_MULTIPLY_KHR;
    Stage stage({1, 1});
    glBlendEquation(multiply);
    stage.renderer.draw(stage.texture(fb::Image::filled({1, 1}, opaque_red)), whole_texture, {0, 0, 1, 1});
    CHECK(stage.shot(opaque_blue).at(0, 0) == opaque_red);
    GLint equation = 0;
    glGetIntegerv(GL_BLEND_EQUATION_RGB, &equation);
    CHECK(equation == multiply);
}

TEST_CASE("the host's sample coverage and sample mask do not thin a multisampled sprite") {
    Stage stage({2, 2}, support::GlVersion::core_3_3);
    GLint canvas = 0;
    glGetIntegerv(GL_FRAMEBUFFER_BINDING, &canvas);
    glBindFramebuffer(GL_FRAMEBUFFER, new_object(glGenFramebuffers));
    attach_color(GL_COLOR_ATTACHMENT0, {2, 2}, 4);
    glClear(GL_COLOR_BUFFER_BIT);
    glEnable(GL_SAMPLE_COVERAGE);
    glSampleCoverage(0.5f, GL_FALSE);
    glEnable(GL_SAMPLE_MASK);
    glSampleMaski(0, 1);
    const fb::Image art = numbered_pixels({2, 2});
    stage.renderer.draw(stage.texture(art), whole_texture, {0, 0, 2, 2});
    stage.renderer.flush(stage.canvas.matrix());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, static_cast<GLuint>(canvas));
    glBlitFramebuffer(0, 0, 2, 2, 0, 0, 2, 2, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    CHECK(stage.canvas.read() == art);
}

TEST_CASE("the compatibility profile's state changes no pixel, and is restored") {
    constexpr GLenum alpha_test = 0x0BC0; // glcorearb.h does not have these
    constexpr GLenum polygon_stipple = 0x0B42;
    constexpr GLenum red_scale = 0x0D14;
    constexpr GLenum green_bias = 0x0D19;
    const CompatibilityContext context;
    const support::Canvas canvas(&support::Headless::get_proc_address, {5, 3});
    const support::GlCalls gl{&support::Headless::get_proc_address};
    const std::array<GLubyte, 128> no_pixels{};
    gl("glPolygonStipple", no_pixels.data());
    gl("glAlphaFunc", GLenum{GL_NEVER}, 0.0f);
    gl("glPixelTransferf", red_scale, 0.5f);
    gl("glPixelTransferf", green_bias, 0.25f);
    glEnable(alpha_test);
    glEnable(polygon_stipple);
    glPolygonMode(GL_BACK, GL_LINE);

    auto renderer = fb::gl::Renderer::make(support::Headless::get_proc_address).value();
    const fb::Image art = numbered_pixels({5, 3});
    renderer.draw(renderer.make_texture(art).value(), whole_texture, {0, 0, 5, 3});
    renderer.flush(canvas.matrix());

    std::array<GLint, 2> modes{};
    glGetIntegerv(GL_POLYGON_MODE, modes.data());
    CHECK(modes == std::array<GLint, 2>{GL_FILL, GL_LINE});
    CHECK(glIsEnabled(alpha_test) == GL_TRUE);
    CHECK(glIsEnabled(polygon_stipple) == GL_TRUE);
    std::array<float, 2> transfer{};
    glGetFloatv(red_scale, transfer.data());
    glGetFloatv(green_bias, &transfer[1]);
    CHECK(transfer == std::array{0.5f, 0.25f});
    gl("glPixelTransferf", red_scale, 1.0f); // these apply to reading pixels too
    gl("glPixelTransferf", green_bias, 0.0f);
    CHECK(canvas.read() == art);
    CHECK(glGetError() == GL_NO_ERROR);
}
