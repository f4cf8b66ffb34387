#include "app.hpp"

#include <GLFW/glfw3.h>
#ifdef __EMSCRIPTEN__
#include <emscripten.h>
#endif

#include <algorithm>
#include <cstdio>
#include <optional>

#include "arguments.hpp"
#include "canvas.hpp"
#include "command_line.hpp"
#include "headless.hpp"
#include "scripted_run.hpp"
#include "window.hpp"

namespace support {

namespace {

template <class T>
T value_or_exit(flipbook::Result<T> result, int status, const char* advice = "") {
    if (result) return std::move(*result);
    std::fprintf(stderr, "%s%s\n", result.error().message.c_str(), advice);
    std::exit(status);
}

} // namespace

struct App::State {
    AppOptions options;
    CommandLine line;
    std::optional<Window> window;
    std::optional<Headless> headless;
    ProcAddress lookup = nullptr;
    std::optional<Canvas> canvas;

    std::function<void(const Tick&)> callback;
    Tick tick;
    /// When the last frame began, in seconds of real time.
    double clock = 0;
    /// The real time that the script has not yet played.
    flipbook::Time pending;

    void open_window() {
        const int scale = line.scale.value_or(std::max(1, std::min(1280 / options.size.x, 720 / options.size.y)));
        window = value_or_exit(Window::make({.title = options.title, .size = options.size * scale}), 1,
                               " (--gif FILE records the example instead)");
        lookup = &Window::get_proc_address;
        glfwSetWindowUserPointer(window->handle(), this);
        glfwSetKeyCallback(window->handle(), [](GLFWwindow* source, int code, int, int action, int) {
            State& state = *static_cast<State*>(glfwGetWindowUserPointer(source));
            const Key key = code == GLFW_KEY_RIGHT_SHIFT ? Key::shift : static_cast<Key>(code);
            if (key == Key::escape) glfwSetWindowShouldClose(source, GLFW_TRUE);
            if (!state.line.demo) state.tick.keys.set(key, action != GLFW_RELEASE);
        });
    }

    void draw_tick(flipbook::Time dt) {
        tick.dt = dt;
        canvas->clear(options.background);
        callback(tick);
        tick.now += dt;
        tick.keys.end_tick();
    }

    void draw_scripted_tick() {
        const flipbook::Time now = tick.now;
        const auto end_of = [](const Press& press) { return press.at + press.length; };
        // Releases come first, so that a key can go up and down again on one tick.
        for (const Press& press : options.script)
            if (end_of(press) <= now && now < end_of(press) + scripted_dt) tick.keys.set(press.key, false);
        for (const Press& press : options.script) {
            if (press.at <= now && now < press.at + scripted_dt) tick.keys.set(press.key, true);
            if (press.at > now - scripted_dt && end_of(press) <= now) tick.keys.set(press.key, false); // a brief tap
        }
        draw_tick(scripted_dt);
    }

    void show_frame() {
        glfwPollEvents();
        const double started = glfwGetTime();
        const flipbook::Time dt = flipbook::seconds(started - clock);
        clock = started;
        if (line.demo) {
            pending = std::min(pending + dt, scripted_dt * 8); // a slow machine plays the same script, slower
            for (; pending >= scripted_dt; pending -= scripted_dt) draw_scripted_tick();
        } else {
            draw_tick(dt);
        }
        canvas->show(window->pixels());
        window->present();
    }
};

App::App(int argc, char** argv, const AppOptions& options) : state_(std::make_unique<State>()) {
    State& state = *state_;
    state.options = options;
    print_as_utf8();
    state.line = value_or_exit(CommandLine::parse(utf8_arguments(argc, argv)), 2);
    if (state.line.help) {
        std::printf("%s\n%s", options.title.c_str(), usage);
        std::exit(0);
    }
#ifndef __EMSCRIPTEN__
    if (state.line.headless) {
        state.headless = value_or_exit(Headless::make(), 1);
        state.lookup = &Headless::get_proc_address;
    }
#endif
    if (!state.headless) state.open_window();
    state.canvas.emplace(state.lookup, options.size);
}

App::~App() = default;

ProcAddress App::get_proc_address() const {
    return state_->lookup;
}

glm::mat4 App::matrix() const {
    return state_->canvas->matrix();
}

bool App::scripted() const {
    return state_->line.headless || state_->line.demo;
}

std::string App::art_folder() const {
    return state_->line.art.empty() ? FLIPBOOK_ART_DIR : state_->line.art;
}

flipbook::Image App::screenshot() const {
    return state_->canvas->read();
}

int App::run(const std::function<void(const Tick&)>& tick) {
    State& state = *state_;
    state.callback = tick;
    if (state.window) state.clock = glfwGetTime();
#ifdef __EMSCRIPTEN__
    emscripten_set_main_loop_arg([](void* self) { static_cast<State*>(self)->show_frame(); }, &state, 0, 1);
    return 0;
#else
    const std::optional<flipbook::Time> length = state.line.length;
    if (state.window) {
        while (!state.window->closing() && (!length || state.tick.now < *length)) state.show_frame();
        return 0;
    }
    const auto ran = run_scripted(state.line, length.value_or(state.options.length), *state.canvas,
                                  [&state] { state.draw_scripted_tick(); });
    if (!ran) std::fprintf(stderr, "%s\n", ran.error().message.c_str());
    return ran ? 0 : 1;
#endif
}

} // namespace support
