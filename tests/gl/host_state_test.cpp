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
    if (core) glPolygonMode(GL_FRONT_AND_BACK, GL_POINT);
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
        GL_UNPACK_IMAGE_HEIGHT, GL_UNPACK_SKIP_IMAGES, GL_ACTIVE_TEXTURE}) read(what, 0);
    // clang-format on
    if (core) read(GL_POLYGON_MODE, 0);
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
