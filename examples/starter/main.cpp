// The window, the keyboard and the loop. The arrows walk, Space attacks, and Escape leaves.
// `slimes --screenshot FILE.ppm` plays seven seconds by itself and saves the last picture, for tests.
#include <GLFW/glfw3.h>
#include <flipbook/gl.hpp>
#include <flipbook/project.hpp>

#include <algorithm>
#include <cstdio>
#include <fstream>
#include <glm/ext/matrix_clip_space.hpp>
#include <string>
#include <vector>

#include "art.hpp"
#include "game.hpp"

namespace {

/// Draws quads with a texture for each page of the art.
class Screen {
public:
    Screen(GLFWwindow* window, const fb::Project& art) : window_(window) { upload(art); }

    void upload(const fb::Project& art) {
        for (const fb::gl::Texture texture : pages_) renderer_.destroy(texture);
        pages_.clear();
        for (std::size_t page = 0; page < art.pages().size(); ++page)
            pages_.push_back(renderer_.make_texture(pixels_of(art, page)).value());
    }

    /// Shows the field in the middle of the window, at the largest whole scale that fits.
    void draw(const std::vector<fb::Quad>& quads) {
        const glm::ivec2 room = size();
        const glm::ivec2 shown = field_size * std::max(1, std::min(room.x / field_size.x, room.y / field_size.y));
        glViewport((room.x - shown.x) / 2, (room.y - shown.y) / 2, shown.x, shown.y);
        glClear(GL_COLOR_BUFFER_BIT);
        for (const fb::Quad& quad : quads) renderer_.draw(pages_, quad);
        renderer_.flush(glm::ortho(0.0f, static_cast<float>(field_size.x), static_cast<float>(field_size.y), 0.0f));
    }

    /// Writes what was last drawn as a PPM picture, and returns whether it could.
    [[nodiscard]] bool save(const char* path) const {
        const glm::ivec2 room = size();
        std::ofstream file(path, std::ios::binary);
        file << "P6 " << room.x << ' ' << room.y << " 255\n";
        std::string row(static_cast<std::size_t>(room.x) * 3, '\0');
        for (int y = room.y - 1; y >= 0; --y) {
            glReadPixels(0, y, room.x, 1, GL_RGB, GL_UNSIGNED_BYTE, row.data());
            file << row;
        }
        return file.flush().good();
    }

private:
    [[nodiscard]] glm::ivec2 size() const {
        glm::ivec2 pixels(0);
        glfwGetFramebufferSize(window_, &pixels.x, &pixels.y);
        return pixels;
    }

    GLFWwindow* window_;
    fb::gl::Renderer renderer_ = fb::gl::Renderer::make(glfwGetProcAddress).value();
    std::vector<fb::gl::Texture> pages_;
};

GLFWwindow* open_window() {
    glfwSetErrorCallback([](int /*code*/, const char* message) { std::fprintf(stderr, "%s\n", message); });
    if (!glfwInit()) return nullptr;
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE); // macOS has no other kind
    GLFWwindow* window = glfwCreateWindow(field_size.x * 4, field_size.y * 4, "Slimes", nullptr, nullptr);
    if (!window) return nullptr;
    glfwMakeContextCurrent(window);
    glfwSwapInterval(1);
    glfwSetInputMode(window, GLFW_STICKY_KEYS, GLFW_TRUE); // so that a tap between two ticks is seen
    return window;
}

Input read_keyboard(GLFWwindow* window) {
    const auto held = [window](int key) { return glfwGetKey(window, key) == GLFW_PRESS ? 1.0f : 0.0f; };
    if (held(GLFW_KEY_ESCAPE) > 0) glfwSetWindowShouldClose(window, GLFW_TRUE);
    return {.direction = {held(GLFW_KEY_RIGHT) - held(GLFW_KEY_LEFT), held(GLFW_KEY_DOWN) - held(GLFW_KEY_UP)},
            .attack = held(GLFW_KEY_SPACE) > 0};
}

/// Prints a line if it differs from the last one of its kind. Returns whether it did.
bool print_if_new(const std::string& line, std::string& last) {
    if (line == last) return false;
    last = line;
    if (!line.empty()) std::puts(line.c_str());
    std::fflush(stdout);
    return true;
}

std::string status_of(const Game& game) {
    return "Slimes: wave " + std::to_string(game.wave()) + ", score " + std::to_string(game.score()) +
           (game.over() ? ". Press Space to play again" : "");
}

void play(GLFWwindow* window, fb::Project& art) {
    Screen screen(window, art);
    Game game(art);
    std::string status;
    std::string error;
    for (double before = glfwGetTime(); !glfwWindowShouldClose(window);) {
        if (art.poll()) screen.upload(art); // the characters carry on by themselves
        print_if_new(art.error() ? art.error()->message : "", error);

        const double now = glfwGetTime();
        const Input input = read_keyboard(window);
        if (game.over() && input.attack) game = Game(art);
        game.update(fb::limit_spike(fb::seconds(now - before), fb::ms(100)), input);
        before = now;

        if (print_if_new(status_of(game), status)) glfwSetWindowTitle(window, status.c_str());
        screen.draw(game.quads());
        glfwSwapBuffers(window);
        glfwPollEvents();
    }
}

/// Takes one step to the right and then swings the sword for seven seconds. Returns whether the picture was saved.
bool take_screenshot(GLFWwindow* window, const fb::Project& art, const char* path) {
    Game game(art);
    for (int tick = 0; tick < 7 * 60; ++tick)
        game.update(fb::fps(60), {.direction = {tick < 10 ? 1.0f : 0.0f, 0.0f}, .attack = tick >= 10});
    std::puts(status_of(game).c_str());
    Screen screen(window, art);
    screen.draw(game.quads());
    return screen.save(path);
}

} // namespace

int main(int argc, char** argv) {
    const bool screenshot = argc == 3 && std::string(argv[1]) == "--screenshot";
    if (argc > 1 && !screenshot) {
        std::fputs("usage: slimes [--screenshot FILE.ppm]\n", stderr);
        return 2;
    }
    fb::Result<fb::Project> art = open_art();
    if (!art) {
        std::fprintf(stderr, "%s\n", art.error().message.c_str());
        return 1;
    }
    GLFWwindow* window = open_window();
    if (!window) return 1;

    int status = 0;
    if (!screenshot) {
        play(window, *art);
    } else if (!take_screenshot(window, *art, argv[2])) {
        std::fprintf(stderr, "%s: could not write the picture\n", argv[2]);
        status = 1;
    }
    glfwTerminate();
    return status;
}
