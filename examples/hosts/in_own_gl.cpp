// How do I animate in an OpenGL engine of my own, whose sprite shader takes uvOffset and uvSize? Two heroes walk, the
// second mirrored. Given a file name, it saves its 21st tick there and ends.
#include <GL/glew.h>

#include <GLFW/glfw3.h>
#include <flipbook/flipbook.hpp>
#include <flipbook/image.hpp>
#include <stb_image_write.h>

namespace fb = flipbook;

// This part is the engine, which knows nothing of flipbook.

static const char* const vertex_shader = R"(#version 330 core
uniform vec4 area;
uniform vec2 uvOffset, uvSize;
out vec2 uv;
void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    uv = uvOffset + corner * uvSize;
    gl_Position = vec4((area.xy + corner * area.zw) / vec2(192, -96) + vec2(-1, 1), 0, 1);
})";

static const char* const fragment_shader = R"(#version 330 core
uniform sampler2D art;
in vec2 uv;
out vec4 color;
void main() { color = texture(art, uv); })";

static GLuint start_engine(const void* pixels, int width, int height) {
    const GLuint program = glCreateProgram();
    for (const GLenum stage : {GLenum{GL_VERTEX_SHADER}, GLenum{GL_FRAGMENT_SHADER}}) {
        const GLuint shader = glCreateShader(stage);
        glShaderSource(shader, 1, stage == GL_VERTEX_SHADER ? &vertex_shader : &fragment_shader, nullptr);
        glCompileShader(shader);
        glAttachShader(program, shader);
    }
    glLinkProgram(program);
    glUseProgram(program);

    GLuint name = 0;
    glGenVertexArrays(1, &name);
    glBindVertexArray(name);
    glGenTextures(1, &name);
    glBindTexture(GL_TEXTURE_2D, name);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE);
    glClearColor(40.0f / 255, 44.0f / 255, 62.0f / 255, 1);
    return program;
}

// This part connects flipbook to the engine.

static void draw_sprite(GLuint program, const fb::Animator<>& sprite, const fb::Placement& at) {
    const fb::UvRect uv = sprite.uv(); // already mirrored, inside its own cell
    const fb::Rect area = sprite.quad(at).bounds();
    glUniform2f(glGetUniformLocation(program, "uvOffset"), uv.offset().x, uv.offset().y);
    glUniform2f(glGetUniformLocation(program, "uvSize"), uv.size().x, uv.size().y);
    glUniform4f(glGetUniformLocation(program, "area"), area.x, area.y, area.width, area.height);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

int main(int argc, char** argv) {
    if (!glfwInit()) return 1;
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    GLFWwindow* window = glfwCreateWindow(384, 192, "flipbook in an engine", nullptr, nullptr);
    glfwMakeContextCurrent(window);
    if (!window || glewInit() != GLEW_OK) return 1;
    glfwSwapInterval(1);

    const fb::Image image = fb::load_image(FLIPBOOK_ART_DIR "/hero.png").value();
    const GLuint program = start_engine(image.pixels.data(), image.size.x, image.size.y);

    const auto sheet = fb::Sheet::grid({.image = image.size, .frame = {48, 48}, .pivot = {0.5f, 0.75f}}).value();
    const auto clips =
        fb::AnimationSet<>::make(sheet, {{"walk", {.frames = sheet.row(4, 6), .each = fb::ms(100)}}}).value();
    fb::Animator east{clips, "walk"};
    fb::Animator west{clips, "walk"};
    west.face(fb::Facing::left);

    const char* screenshot = argc > 1 ? argv[1] : nullptr;
    double before = glfwGetTime();
    for (int tick = 1; !glfwWindowShouldClose(window); ++tick) {
        const double now = glfwGetTime();
        const fb::Time dt = screenshot ? fb::fps(60) : fb::seconds(now - before);
        before = now;
        east.update(dt);
        west.update(dt);

        glClear(GL_COLOR_BUFFER_BIT);
        draw_sprite(program, east, {.position = {96, 144}, .scale = {4, 4}});
        draw_sprite(program, west, {.position = {288, 144}, .scale = {4, 4}});
        if (screenshot && tick == 21) break;
        glfwSwapBuffers(window);
        glfwPollEvents();
    }

    fb::Image shot = fb::Image::filled({384, 192});
    glReadPixels(0, 0, 384, 192, GL_RGBA, GL_UNSIGNED_BYTE, shot.pixels.data());
    glfwTerminate();
    stbi_flip_vertically_on_write(1);
    return !screenshot || stbi_write_png(screenshot, 384, 192, 4, shot.pixels.data(), 0) ? 0 : 1;
}
