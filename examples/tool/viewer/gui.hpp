// A window with Dear ImGui in it, which is drawn only when it may have changed. It works with Dear ImGui 1.86 to 1.92.
#pragma once
#include <glm/vec2.hpp>
#include <string>

#include "input.hpp"
#include "input_queue.hpp"
#include "support/window.hpp"

namespace tool {

/// Owns the window and the ImGui context.
class Gui {
public:
    /// `size` is for a screen of ordinary density. Throws `Failure` if there can be no window, with `advice` appended.
    Gui(glm::ivec2 size, const std::string& advice);
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();

    /// Sleeps until there is input, but only briefly, so that the caller can look at its files. Returns true if a frame
    /// should be drawn. `moving` says that the picture changes by itself.
    [[nodiscard]] bool wait(bool moving);
    /// Makes `wait` return true for long enough to show a change that did not come from input.
    void wake();
    /// Returns the time in seconds.
    [[nodiscard]] static double now();

    /// Starts a frame, in which the current ImGui window fills the screen, and returns its input.
    [[nodiscard]] ViewerInput begin_frame();
    /// Returns the time since the last frame, but not the time for which the window slept.
    [[nodiscard]] flipbook::Time frame_time() const { return frame_time_; }
    /// Returns true if a text field, a menu or a question has the keyboard.
    [[nodiscard]] static bool keyboard_is_taken();
    /// Shows the frame.
    void end_frame(const std::string& title);

    /// Returns true once for each time that the user asks to close the window.
    [[nodiscard]] bool take_close_request();

private:
    void apply_scale();

    support::Window window_;
    InputQueue queue_;
    std::string title_;
    float scale_ = 0;
    /// ImGui lays some things out a frame or two after their cause.
    int frames_owed_ = 0;
    double last_frame_ = 0;
    double last_input_ = 0;
    flipbook::Time frame_time_;
    int pause_taps_ = 0;
};

} // namespace tool
