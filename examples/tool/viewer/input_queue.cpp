#include "input_queue.hpp"

#include <GLFW/glfw3.h>

#include <cfloat>
#include <utility>

#include "support/arguments.hpp"

namespace tool {

InputQueue::InputQueue(GLFWwindow* window) {
    using enum InputEvent::Kind;
    glfwSetWindowUserPointer(window, this);
    glfwSetCursorPosCallback(window, [](GLFWwindow* source, double x, double y) {
        of(source).events_.push_back({.kind = move, .amount = glm::vec2(glm::dvec2(x, y))});
    });
    glfwSetCursorEnterCallback(window, [](GLFWwindow* source, int entered) {
        bool dragging = false;
        for (int index = 0; index < 3; ++index) dragging = dragging || glfwGetMouseButton(source, index) == GLFW_PRESS;
        if (entered != 0 || dragging) return;                                         // a move says where it is
        of(source).events_.push_back({.kind = move, .amount = {-FLT_MAX, -FLT_MAX}}); // ImGui's nowhere
    });
    glfwSetMouseButtonCallback(window, [](GLFWwindow* source, int code, int action, int modifiers) {
        of(source).events_.push_back({button, code, action == GLFW_PRESS, modifiers});
    });
    glfwSetScrollCallback(window, [](GLFWwindow* source, double x, double y) {
        of(source).events_.push_back({.kind = wheel, .amount = glm::vec2(glm::dvec2(x, y))});
    });
    glfwSetKeyCallback(window, [](GLFWwindow* source, int code, int, int action, int modifiers) {
        // A held key repeats faster than slow frames could follow, and must stop when it is let go.
        if (action == GLFW_REPEAT && !of(source).empty()) return;
        of(source).events_.push_back({key, code, action != GLFW_RELEASE, modifiers});
    });
    glfwSetCharCallback(window, [](GLFWwindow* source, unsigned int code) {
        of(source).events_.push_back({character, static_cast<int>(code)});
    });
    glfwSetDropCallback(window, [](GLFWwindow* source, int count, const char** paths) {
        if (count > 0) of(source).dropped_ = support::path_from_utf8(paths[0]);
        of(source).events_.emplace_back();
    });
    glfwSetWindowRefreshCallback(window, [](GLFWwindow* source) { of(source).events_.emplace_back(); });
    glfwSetWindowCloseCallback(window, [](GLFWwindow* source) { of(source).events_.emplace_back(); });
    glfwSetFramebufferSizeCallback(window, [](GLFWwindow* source, int, int) { of(source).events_.emplace_back(); });
}

InputQueue& InputQueue::of(GLFWwindow* window) {
    return *static_cast<InputQueue*>(glfwGetWindowUserPointer(window));
}

std::vector<InputEvent> InputQueue::take_frame() {
    using enum InputEvent::Kind;
    std::vector<InputEvent> taken;
    for (; !events_.empty(); events_.pop_front()) {
        const InputEvent::Kind next = events_.front().kind;
        if (next == redraw) continue;
        if (!taken.empty()) {
            const InputEvent::Kind last = taken.back().kind;
            const bool joins =
                next == character ? last == key || last == character : next == last && (next == move || next == wheel);
            if (!joins) break;
        }
        taken.push_back(events_.front());
    }
    return taken;
}

std::optional<std::filesystem::path> InputQueue::take_dropped() {
    return std::exchange(dropped_, std::nullopt);
}

} // namespace tool
