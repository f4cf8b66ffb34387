#include "input_queue.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <cfloat>
#include <utility>

#include "support/arguments.hpp"

namespace tool {

namespace {

bool may_share_a_frame(const InputEvent& earlier, const InputEvent& later) {
    using enum InputEvent::Kind;
    if (earlier.kind == key && !earlier.down) return later.kind != key || later.code != earlier.code;
    if (later.kind == character) return earlier.kind == key || earlier.kind == character;
    return later.kind == earlier.kind && (later.kind == move || later.kind == wheel);
}

} // namespace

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
    std::vector<InputEvent> taken;
    for (; !events_.empty(); events_.pop_front()) {
        const InputEvent& next = events_.front();
        if (next.kind == InputEvent::Kind::redraw) continue;
        const auto may_share = [&next](const InputEvent& earlier) { return may_share_a_frame(earlier, next); };
        if (!std::all_of(taken.begin(), taken.end(), may_share)) break;
        taken.push_back(next);
    }
    return taken;
}

std::optional<std::filesystem::path> InputQueue::take_dropped() {
    return std::exchange(dropped_, std::nullopt);
}

} // namespace tool
