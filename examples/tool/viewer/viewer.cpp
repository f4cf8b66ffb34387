#include "viewer.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "../common/text.hpp"
#include "gui.hpp"
#include "panels.hpp"
#include "support/canvas.hpp"
#include "support/window.hpp"

namespace tool {

namespace {

void on_key(Viewer& viewer, int key, GLFWwindow* window) {
    Playback& playback = viewer.playback;
    switch (key) {
    case GLFW_KEY_ESCAPE: glfwSetWindowShouldClose(window, GLFW_TRUE); break;
    case GLFW_KEY_SPACE: playback.paused = !playback.paused; break;
    case GLFW_KEY_LEFT: playback.step(-1); break;
    case GLFW_KEY_RIGHT: playback.step(1); break;
    case GLFW_KEY_HOME: playback.scrub({}); break;
    case GLFW_KEY_UP: playback.choose_neighbour(-1); break;
    case GLFW_KEY_DOWN: playback.choose_neighbour(1); break;
    default: break;
    }
}

/// Handles the shortcuts that go by the character typed, so that they are the same on every keyboard layout.
void on_character(Viewer& viewer, unsigned int code) {
    Playback& playback = viewer.playback;
    Overlays& overlays = viewer.overlays;
    const int quarter_turned = (static_cast<int>(playback.animator().facing()) / 2 + 1) % 4 * 2;
    switch (code >= 'A' && code <= 'Z' ? code - 'A' + 'a' : code) {
    case 'f': playback.choose({.facing = static_cast<fb::Facing>(quarter_turned)}); break;
    case '[': playback.speed = std::max(playback.speed / 2, 0.0625f); break;
    case ']': playback.speed = std::min(playback.speed * 2, 4.0f); break;
    case '1': playback.speed = 1; break;
    case '-': viewer.zoom_by(-1); break;
    case '+':
    case '=': viewer.zoom_by(1); break;
    case '0': viewer.zoom.reset(); break;
    case 'o': overlays.onion = !overlays.onion; break;
    case 'p': overlays.pivot = !overlays.pivot; break;
    case 'b': overlays.boxes = !overlays.boxes; break;
    case 't': overlays.points = !overlays.points; break;
    case 'g': overlays.ground = !overlays.ground; break;
    default: break;
    }
}

void lay_out(Viewer& viewer, Document& document) {
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
    ImGui::Begin("flipbook", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBackground);
    const Playback& playback = viewer.playback;
    for (const std::string* error : {&document.error(), &viewer.painter.error(), &playback.error()})
        if (!error->empty()) paragraph(*error, colors::error);
    if (!playback.contents()) {
        paragraph(document.error().empty() ? "Drop a sprite file here." : "Save it again, or drop another file here.",
                  colors::dim);
        ImGui::End();
        return;
    }
    const auto panel = [&](const char* name, ImVec2 size, const auto& draw, bool needs_animation) {
        constexpr ImGuiWindowFlags fixed = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
        if (ImGui::BeginChild(name, size, {}, needs_animation ? fixed : 0) &&
            (!needs_animation || playback.playing_anything()))
            draw(viewer);
        ImGui::EndChild();
    };
    const float height = ImGui::GetContentRegionAvail().y;
    panel(
        "list", {em(19), 0}, [&](Viewer&) { list_panel(viewer, document); }, false);
    ImGui::SameLine();
    ImGui::BeginGroup();
    panel("stage", {-em(26), -em(8)}, stage_panel, true);
    panel("timeline", {-em(26), 0}, timeline_panel, true);
    ImGui::EndGroup();
    ImGui::SameLine();
    ImGui::BeginGroup();
    panel("sheet", {0, std::floor(height * 0.55f)}, sheet_panel, true);
    panel("notes", {0, 0}, notes_panel, false);
    ImGui::EndGroup();
    ImGui::End();
}

/// Returns a title such as `walk left, paused on step 2 - hero.png - flipbook`.
std::string window_title(const Viewer& viewer, const Document& document) {
    const Playback& playback = viewer.playback;
    std::string title;
    if (playback.playing_anything()) {
        title = playback.contents()->animations.title_of(playback.animation());
        title += playback.paused ? text(", paused on step ", playback.animator().step(), " - ") : " - ";
    }
    const std::filesystem::path& path = document.source().path;
    if (!path.empty())
        title += text(printable(text((path.has_filename() ? path : path.parent_path()).filename())),
                      document.error().empty() ? "" : " (does not load)", " - ");
    return title + "flipbook";
}

/// Opens a file that was dropped on the window. The grid, layers and colour key that were asked for describe the old
/// file, so the new one does not inherit them.
void open_dropped(Viewer& viewer, Document& document, const std::filesystem::path& path) {
    fb::LoadOptions options = document.source().options;
    options.grid = {};
    options.layers.clear();
    options.color_key.reset();
    document = Document({path, options});
    viewer.playback = {};
    viewer.zoom.reset();
}

} // namespace

void run_viewer(const Source& source, const Choice& choice) {
    fb::Result<support::Window> opened = support::Window::make({.size = {1200, 700}});
    if (!opened) throw Failure(opened.error().message + "; `flipbook gif` needs none");
    support::Window& window = *opened;
    Viewer viewer;
    Document document(source);
    Gui gui(window.handle());
    std::optional<Choice> first_choice = choice;
    std::string title;

    for (double then = glfwGetTime(); !window.closing();) {
        // A paused picture changes only with input or a save, so there is no need to draw it at full rate.
        glfwWaitEventsTimeout(viewer.playback.paused || !viewer.playback.playing_anything() ? 0.05 : 0.001);
        const double now = glfwGetTime();
        const ViewerInput input = gui.take_input();
        if (input.dropped) open_dropped(viewer, document, *input.dropped);
        document.poll(now);
        if (viewer.show(document.contents()) && first_choice)
            viewer.playback.choose(*std::exchange(first_choice, std::nullopt));
        viewer.show(document.findings());
        viewer.playback.advance(fb::limit_spike(now - std::exchange(then, now), fb::ms(250)));

        gui.new_frame(input);
        if (!ImGui::GetIO().WantTextInput) {
            for (const KeyPress press : input.keys) on_key(viewer, press.key, window.handle());
            for (const unsigned int code : input.characters) on_character(viewer, code);
        }
        viewer.painter.new_frame();
        lay_out(viewer, document);
        support::clear_window(&support::Window::get_proc_address, window.pixels(), {30, 32, 44, 255});
        Gui::render();
        window.present();
        if (std::string next = window_title(viewer, document); next != title) {
            title = std::move(next);
            glfwSetWindowTitle(window.handle(), title.c_str());
        }
    }
}

} // namespace tool
