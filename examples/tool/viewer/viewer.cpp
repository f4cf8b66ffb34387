#include "viewer.hpp"

#include <GLFW/glfw3.h>
#include <backends/imgui_impl_glfw.h>
#include <backends/imgui_impl_opengl3.h>
#include <flipbook/files/file.hpp>

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "../text.hpp"
#include "panels.hpp"
#include "support/canvas.hpp"
#include "support/files.hpp"
#include "support/window.hpp"

namespace tool {

namespace {

/// What the window has received since the last frame. ImGui samples keys once a frame, and would miss a quick tap.
struct Inbox {
    std::vector<int> keys;
    std::vector<unsigned int> characters;
    std::optional<std::filesystem::path> dropped;

    /// Call this before ImGui installs its own callbacks, which pass everything on.
    void listen_to(GLFWwindow* window) {
        glfwSetWindowUserPointer(window, this);
        glfwSetKeyCallback(window, [](GLFWwindow* source, int key, int, int action, int) {
            if (action != GLFW_RELEASE) of(source).keys.push_back(key);
        });
        glfwSetCharCallback(window,
                            [](GLFWwindow* source, unsigned int code) { of(source).characters.push_back(code); });
        glfwSetDropCallback(window, [](GLFWwindow* source, int count, const char** paths) {
            if (count > 0) of(source).dropped = fb::detail::path_from_utf8(paths[0]);
        });
    }

private:
    static Inbox& of(GLFWwindow* window) { return *static_cast<Inbox*>(glfwGetWindowUserPointer(window)); }
};

/// Dear ImGui, for as long as this lives.
struct Gui {
    explicit Gui(GLFWwindow* window) {
        ImGui::CreateContext();
        ImGui::GetIO().IniFilename = nullptr; // leave no file in the artist's folder
        float density = 1;
#ifndef __APPLE__ // where window coordinates already allow for it
        glfwGetWindowContentScale(window, &density, nullptr);
#endif
        density = std::max(1.0f, std::round(density)); // the font is pixel art too
        glfwSetWindowSize(window, static_cast<int>(1200 * density), static_cast<int>(700 * density));
        ImFontConfig font;
        font.SizePixels = 13 * density;
        font.OversampleH = 1;
        font.PixelSnapH = true;
        ImGui::GetIO().Fonts->AddFontDefault(&font);
        ImGuiStyle& style = ImGui::GetStyle();
        style.WindowBorderSize = 0;
        style.FrameRounding = style.GrabRounding = 3;
        style.Colors[ImGuiCol_SliderGrab].w = 0.5f; // it lies behind the slider's text
        style.ScaleAllSizes(density);
        ImGui_ImplGlfw_InitForOpenGL(window, true);
        ImGui_ImplOpenGL3_Init("#version 330 core");
    }

    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;

    /// ImGui sees the keys in `pressed` as down for this frame, even if they have already been let go.
    static void new_frame(GLFWwindow* window, const std::vector<int>& pressed) {
        ImGuiIO& io = ImGui::GetIO();
        for (int key = GLFW_KEY_SPACE; key <= GLFW_KEY_LAST; ++key)
            io.KeysDown[key] =
                glfwGetKey(window, key) == GLFW_PRESS || std::count(pressed.begin(), pressed.end(), key) > 0;
        ImGui_ImplOpenGL3_NewFrame();
        ImGui_ImplGlfw_NewFrame();
        ImGui::NewFrame();
    }

    ~Gui() {
        ImGui_ImplOpenGL3_Shutdown();
        ImGui_ImplGlfw_Shutdown();
        ImGui::DestroyContext();
    }
};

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

/// These go by the character typed, so that they are the same on every keyboard layout.
void on_character(Viewer& viewer, unsigned int code) {
    Playback& playback = viewer.playback;
    Overlays& overlays = viewer.overlays;
    const int quarter_turned = (static_cast<int>(playback.reel().facing) / 2 + 1) % 4 * 2;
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

void lay_out(Viewer& viewer) {
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
    ImGui::Begin("flipbook", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBackground);
    const Playback& playback = viewer.playback;
    for (const std::string* error : {&viewer.document.error(), &viewer.painter.error(), &playback.error()})
        if (!error->empty()) paragraph(*error, ink::error);
    if (!playback.contents()) {
        paragraph(viewer.document.error().empty() ? "Drop a sprite file here."
                                                  : "Save it again, or drop another file here.",
                  ink::dim);
        ImGui::End();
        return;
    }
    const auto panel = [&](const char* name, ImVec2 size, void (*draw)(Viewer&), bool needs_animation) {
        constexpr ImGuiWindowFlags fixed = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
        if (ImGui::BeginChild(name, size, false, needs_animation ? fixed : 0) &&
            (!needs_animation || playback.playing_anything()))
            draw(viewer);
        ImGui::EndChild();
    };
    const float height = ImGui::GetContentRegionAvail().y;
    panel("list", {em(19), 0}, list_panel, false);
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

/// `walk left, paused on step 2 - hero.png - flipbook`.
std::string window_title(const Viewer& viewer) {
    const Playback& playback = viewer.playback;
    std::string title;
    if (playback.playing_anything()) {
        title = title_of(playback.reel(), playback.contents()->entries);
        title += playback.paused ? text(", paused on step ", playback.animator().step(), " - ") : " - ";
    }
    const std::filesystem::path& path = viewer.document.source().path;
    if (!path.empty())
        title += text(printable(support::text_of((path.has_filename() ? path : path.parent_path()).filename())),
                      viewer.document.error().empty() ? "" : " (does not load)", " - ");
    return title + "flipbook";
}

/// The grid and layers that were asked for describe the old file, so the new one does not inherit them.
void open_dropped(Viewer& viewer, const std::filesystem::path& path) {
    const fb::LoadOptions& old = viewer.document.source().options;
    viewer.document = Document({path, {.each = old.each, .root = old.root}});
    viewer.playback = {};
    viewer.zoom.reset();
}

} // namespace

void run_viewer(const Source& source, const Choice& choice) {
    fb::Result<support::Window> opened = support::Window::make({.size = {1200, 700}});
    if (!opened) throw Failure(opened.error().message + "; `flipbook gif` needs none");
    support::Window& window = *opened;
    Inbox inbox;
    inbox.listen_to(window.handle());
    Viewer viewer{Document(source)};
    const Gui gui(window.handle());
    std::optional<Choice> first_choice = choice;
    std::string title;

    for (double then = glfwGetTime(); !window.closing();) {
        // A paused picture changes only with input or a save, so there is no need to draw it at full rate.
        glfwWaitEventsTimeout(viewer.playback.paused || !viewer.playback.playing_anything() ? 0.05 : 0.001);
        const double now = glfwGetTime();
        const Inbox input = std::exchange(inbox, {});
        if (input.dropped) open_dropped(viewer, *input.dropped);
        viewer.document.poll(now);
        if (const auto& contents = viewer.document.contents(); contents != viewer.playback.contents()) {
            viewer.playback.show(contents);
            viewer.painter.upload(contents->asset);
            if (first_choice) viewer.playback.choose(*std::exchange(first_choice, std::nullopt));
        }
        viewer.playback.advance(fb::limit_spike(now - std::exchange(then, now), fb::ms(250)));

        Gui::new_frame(window.handle(), input.keys);
        if (!ImGui::GetIO().WantTextInput) {
            for (const int key : input.keys) on_key(viewer, key, window.handle());
            for (const unsigned int code : input.characters) on_character(viewer, code);
        }
        viewer.painter.new_frame();
        lay_out(viewer);
        ImGui::Render();
        support::clear_window(&support::Window::get_proc_address, window.pixels(), {30, 32, 44, 255});
        ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
        window.present();
        if (std::string next = window_title(viewer); next != title) {
            title = std::move(next);
            glfwSetWindowTitle(window.handle(), title.c_str());
        }
    }
}

} // namespace tool
