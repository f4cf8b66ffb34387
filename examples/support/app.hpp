// Runs an example: it draws into a low-resolution canvas, which is shown in a window or recorded under a script.
#pragma once
#include <flipbook/image.hpp>

#include <functional>
#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <memory>
#include <string>
#include <vector>

#include "gl_calls.hpp"
#include "keys.hpp"

namespace support {

struct AppOptions {
    std::string title = "flipbook";
    /// The size of the canvas, in pixels.
    glm::ivec2 size{320, 180};
    flipbook::Rgba background{40, 44, 62, 255};
    /// What to press when nobody is at the keyboard.
    std::vector<Press> script{};
    /// How long a run without a window lasts.
    flipbook::Time length = flipbook::seconds(2);
};

struct Tick {
    /// The time since the last tick. It is exactly 1/60 s under a script, and otherwise real time with no upper limit.
    flipbook::Time dt{};
    /// The sum of every earlier `dt`.
    flipbook::Time now{};
    Keys keys{};
};

/// Owns the GL context, the canvas and the main loop. Declare it before anything that holds GL objects, so that it is
/// destroyed after them.
class App {
public:
    /// Reads the options that every example shares (see `--help`) and makes a GL context current. If it cannot, it says
    /// why and ends the program.
    App(int argc, char** argv, const AppOptions& options);
    App(const App&) = delete;
    App& operator=(const App&) = delete;
    ~App();

    [[nodiscard]] ProcAddress get_proc_address() const;
    /// Returns the matrix that takes the canvas's pixels, from its top left with y down, to clip space.
    [[nodiscard]] glm::mat4 matrix() const;
    /// Returns true if the keys come from the script.
    [[nodiscard]] bool scripted() const;
    /// Returns the folder that holds the art, in UTF-8: examples/art, or the copy that `--art` names.
    [[nodiscard]] std::string art_folder() const;
    /// Returns what the last tick drew.
    [[nodiscard]] flipbook::Image screenshot() const;

    /// Calls `tick` with the canvas cleared and current, until Escape, the window's closing or the end of the run.
    /// Returns the program's exit status. In a browser it never returns, and the caller's variables live on.
    int run(const std::function<void(const Tick&)>& tick);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace support
